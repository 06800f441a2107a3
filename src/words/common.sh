# What make-english.sh and make-hungarian.sh share. Their first argument is the folder of the frequency lists.
export LC_ALL=C.UTF-8

here=$(cd "$(dirname "$0")" && pwd)
out=$here/../main/resources/parlour/words
frequencies=${1:-}
if [ ! -f "$frequencies/en_50k.txt" ] || [ ! -f "$frequencies/hu_50k.txt" ]; then
  echo "Usage: $0 FOLDER, where FOLDER holds en_50k.txt and hu_50k.txt from FrequencyWords." >&2
  exit 2
fi

# list NAME: the words of one of the lists beside this script, one a line.
list() {
  sed '/^#/d' "$here/$1.txt" | tr -s ' ' '\n' | if [[ $1 == *-rot13 ]]; then tr a-z n-za-m; else cat; fi
}

# spoken LANGUAGE RANK: that many of the subtitles' most frequent tokens.
spoken() { head -n "$2" "$frequencies/$1_50k.txt" | cut -d ' ' -f 1; }

# among COMMAND... and except COMMAND...: filter words by whether the command prints them.
among() { grep -Fxf <("$@"); }
except() { grep -vFxf <("$@"); }

graded() { sed "s/\$/\t$1/"; }

# publish NAME: merges the graded lines into NAME.tsv, unless that would drop a word that it accepts now.
publish() {
  local made lost
  made=$(awk -F '\t' -f "$here/grade.awk" | LC_ALL=C sort)
  lost=$(LC_ALL=C comm -23 <(cut -f 1 "$out/$1.tsv") <(cut -f 1 <<< "$made"))
  if [ -n "$lost" ]; then
    printf 'Nothing was written, since these words would no longer be accepted:\n%s\n' "$lost" >&2
    return 1
  fi
  printf '%s\n' "$made" > "$out/$1.tsv"
}

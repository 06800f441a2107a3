#!/usr/bin/env bash
# Makes the built-in English dictionary from Debian's scowl package (2020.12.07-2).
#
# Each line is a word of 3 to 8 letters, a tab and a grade:
#   familiar  SCOWL's English and American words up to size 20
#   common    the same up to size 35
#   rare      any other word up to size 80, in any spelling, and those in odd-forms.txt
#   blocked   those in blocked-rot13.txt: a player may type them, but the bot never offers them
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
scowl=${SCOWL:-/usr/share/dict/scowl}
out=$here/../main/resources/parlour/words
[ -d "$scowl" ] || { echo "No word lists in $scowl. Install Debian's scowl package." >&2; exit 2; }

# words PATTERN SIZE: the words of the matching lists up to that size, without accents.
words() {
  for list in "$scowl"/$1-words.*; do
    if [ "${list##*.}" -le "$2" ]; then cat "$list"; fi
  done | perl -CS -MUnicode::Normalize -ne '$_ = NFD($_); s/\pM//g; print if /^[a-z]{3,8}$/'
}

graded() { sed "/^#/d; s/\$/\t$1/"; }

{
  words '*' 80 | graded rare
  echo
  { words english 35; words american 35; } | graded common
  { words english 20; words american 20; } | graded familiar
  graded rare < "$here/odd-forms.txt"
  sed '/^#/d' "$here/blocked-rot13.txt" | tr a-z n-za-m | graded blocked
} | awk -F '\t' -f "$here/grade.awk" | LC_ALL=C sort > "$out/english.tsv"

cp "${SCOWL_COPYRIGHT:-/usr/share/doc/scowl/copyright}" "$out/english-copyright.txt"

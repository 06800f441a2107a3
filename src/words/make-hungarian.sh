#!/usr/bin/env bash
# Makes the built-in Hungarian dictionary from Debian's hunspell-hu (1:7.5.0-1). It needs hunspell too.
#
# The lines are as in make-english.sh. Hunspell has no frequencies, so the grades come from two lists:
#   familiar  those in hungarian-everyday.txt
#   blocked   those in hungarian-blocked-rot13.txt, and those that Hunspell would never suggest
#   rare      all others
set -euo pipefail
export LC_ALL=C.UTF-8

here=$(cd "$(dirname "$0")" && pwd)
hunspell=${HUNSPELL:-/usr/share/hunspell/hu_HU}
out=$here/../main/resources/parlour/words
[ -f "$hunspell.dic" ] || { echo "No $hunspell.dic. Install Debian's hunspell-hu package." >&2; exit 2; }

# Entries name their flags (AF) and tags (AM) by number. Left out: those that need an affix (u), are forbidden (w),
# occur only in compounds (|) or are substandard (&), and inflected forms and abbreviations.
entries() {
  perl -e '
    my (@flags, @tags);
    open my $aff, "<", "$ARGV[0].aff" or die $!;
    while (<$aff>) { push @flags, $1 if /^AF ([^ \n]+)/; push @tags, $1 if /^AM (.*)/ }
    open my $dic, "<", "$ARGV[0].dic" or die $!;
    while (<$dic>) {
      my ($word, $flag, $tag) = m{^([^/\t\n]+)(?:/(\d+))?(?:\t(\d+))?$} or next;
      utf8::decode(my $letters = $word);
      next unless $letters =~ /^[a-z\xE1\xE9\xED\xF3\xF6\x{151}\xFA\xFC\x{171}]{3,8}$/;
      my ($has, $is) = ($flag ? $flags[$flag] : "", $tag ? $tags[$tag] : "");
      next if $has =~ /[uw|&]/ or $is =~ /\b(st:|is:|po:abr)/;
      print $word, "\t", $has =~ /=/ ? "blocked" : "rare", "\n";
    }' "$hunspell"
}

graded() { sed '/^#/d' | tr -s ' ' '\n' | sed "s/\$/\t$1/"; }

{
  entries | cut -f1 | hunspell -i utf-8 -d "$hunspell" -G | graded rare
  echo
  graded familiar < "$here/hungarian-everyday.txt"
  entries | grep 'blocked$'
  sed '/^#/d' "$here/hungarian-blocked-rot13.txt" | tr a-z n-za-m | graded blocked
} | awk -F '\t' -f "$here/grade.awk" | LC_ALL=C sort > "$out/hungarian.tsv"

cat "$here/hungarian-notice.txt" "${MPL:-/usr/share/common-licenses/MPL-2.0}" > "$out/hungarian-copyright.txt"

#!/usr/bin/env bash
# Makes the built-in Hungarian dictionary from Debian's hunspell-hu (1:7.5.0-1).
# It needs hunspell too, and the subtitles' frequencies. The lines are as in make-english.sh.
set -euo pipefail
source "$(dirname "$0")/common.sh"

hunspell=${HUNSPELL:-/usr/share/hunspell/hu_HU}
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

used() { spoken hu "$1" | except list hungarian-odd-forms; }

{
  entries | cut -f1 | hunspell -i utf-8 -d "$hunspell" -G | graded rare
  echo
  # Hungarian spreads a word's use over its many inflected forms, so the subtitles miss plain nouns such as "juh".
  { used 50000; list hungarian-everyday; } | graded common
  used 40000 | except list hungarian-not-ends-rot13 | graded familiar
  entries | grep 'blocked$'
  list hungarian-blocked-rot13 | graded blocked
} | publish hungarian

cat "$here/hungarian-notice.txt" "${MPL:-/usr/share/common-licenses/MPL-2.0}" > "$out/hungarian-copyright.txt"

# Reads lines of a word and a grade. After the first empty line, a word can change its grade but none is added.
NF == 0 { closed = 1; next }
!closed || $1 in grade { grade[$1] = $2 }
END { for (word in grade) print word "\t" grade[word] }

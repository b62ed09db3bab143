#!/bin/sh
# Times Puzzlepress and Typst on the same class set, as whole processes, and
# then Puzzlepress on large classes. Needs Go, Typst 0.15, hyperfine and GNU time.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
(cd "$here/../.." && go build -o "$work/puzzlepress" ./cmd/puzzlepress)
cp -r "$here/." "$work"
cd "$work"

ours="./puzzlepress make worksheet.md --language de --quiet --out ours"
typst="typst compile --ignore-system-fonts --root ."
peak() { command time -f "%e s, %M kB: $*" "$@"; }
compare() {
	# Unchanged files are not written again, so every run starts with none.
	hyperfine --shell none --warmup 3 --runs 30 --prepare "sh -c 'rm -rf ours theirs && mkdir theirs'" "$1" "$2"
	rm -rf ours
	peak $1
	peak $2
	for side in ours theirs; do
		echo "$side: $(find $side -name '*.pdf' -exec cat {} + | wc -c) bytes of PDF"
	done
}
compare "$ours --pupils class.csv" "$typst typst/main.typ theirs/class.pdf"
compare "$ours --pupils class.csv --split" "$typst --features bundle --format bundle typst/bundle.typ theirs" 2>&1 | grep -v -e '^ = hint' -e '^warning'

for count in 300 1000 3000; do
	seq -f 'Pupil Number%g' $count >$count.txt
done
for flags in "300.txt" "3000.txt" "1000.txt --split"; do
	for _ in 1 2 3; do
		rm -rf ours
		peak $ours --pupils $flags
	done
done

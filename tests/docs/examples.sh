#!/bin/sh
# Runs each example in the README, the pages of doc/ and the manual, and compares its output with
# what is printed there. An example is a line "$ COMMAND" in a console block, or between .EX and .EE.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/examples" "$work/run"

awk -v folder="$work/examples" '
/^```console$/ || /^\.EX$/ { inside = 1; next }
/^```$/ || /^\.EE$/ { inside = 0 }
!inside { next }
FILENAME ~ /\.in$/ { gsub(/\\-/, "-") }
/^\$ / {
    close(expected)
    name = sprintf("%s/%03d", folder, ++count)
    expected = name ".expected"
    print substr($0, 3) > name
    close(name)
    printf "" > expected
    next
}
{ print > expected }
' "$CHOMP3_SOURCE/README" "$CHOMP3_SOURCE"/doc/*.md "$CHOMP3_SOURCE/doc/chomp3.1.in"

PATH=$(dirname "$CHOMP3"):$PATH
cd "$work/run"
passed=0 failed=0
for example in "$work"/examples/???; do
    sh "$example" </dev/null >"$example.actual" 2>&1 || true
    if diff -u "$example.expected" "$example.actual" >"$example.diff"; then
        passed=$((passed + 1))
    elif ! grep -q '^#define HAVE_CAIRO' "$(dirname "$CHOMP3")/config.h" &&
        grep -q cairo "$example.actual"; then
        echo "skipped in a build without cairo: $(cat "$example")"
    else
        failed=$((failed + 1))
        cat "$example" "$example.diff"
    fi
done
echo "examples: $passed passed, $failed failed"
[ "$passed" -gt 0 ] && [ "$failed" -eq 0 ]

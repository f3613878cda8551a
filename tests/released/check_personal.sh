#!/usr/bin/env bash
# usage: check_personal.sh RELEASE_FOLDER COMMAND
# The database in personal/ has a conversation under personal keys only, a routed item, a shared
# copy and a delegation. Ada's key was that of test.words, and is now that of new.words.
set -euo pipefail

install -m 600 "$1"/personal/* "$1"/test.{key,words} .
tacenda=$2
keyed=(--db sealed.db --key test.key)

"$tacenda" audit verify --head "$(<sealed.db.head)" "${keyed[@]}"
echo '{"op":"key_wraps","agent":"aide","conversation":"diary","author":"ada"}' |
  "$tacenda" run --strict "${keyed[@]}" >wraps.json
if "$tacenda" keys unwrap wraps.json --words-file test.words; then
  echo "the replaced key still opens a wrap" >&2
  exit 1
fi
keys=$("$tacenda" keys unwrap wraps.json --words-file new.words | tr -d ' \n' | grep -o '\[.*\]')
sed "s/\"KEYS\"/$keys/" expected.jsonl |
  "$tacenda" run --strict "${keyed[@]}" --routing routing.yaml >/dev/null
"$tacenda" keys verify "${keyed[@]}"

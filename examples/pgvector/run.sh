#!/usr/bin/env bash
# usage: run.sh PROGRAM
# Gives the program the URL of a throwaway PostgreSQL, from the folder that TACENDA_PGVECTOR names.
set -euo pipefail

if [[ -z ${TACENDA_PGVECTOR:-} ]]; then
  echo "name the programs of a PostgreSQL with pgvector in TACENDA_PGVECTOR" >&2
  exit 77
fi
program=$(realpath "$1")
home=$(mktemp --directory)
as_owner=()
if ((EUID == 0)); then # which PostgreSQL refuses
  chown nobody "$home"
  as_owner=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
fi
cd "$home"
control() { "${as_owner[@]}" "$TACENDA_PGVECTOR/pg_ctl" --silent --pgdata=data "$@"; }
trap 'control stop --mode=immediate || true; rm -rf "$home"' EXIT

control initdb --options='--no-sync --auth=trust --username=host'
control start --log=log --options="-k $home -h ''"
"$program" "postgresql:///postgres?user=host&host=$home"

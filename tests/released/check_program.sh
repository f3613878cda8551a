#!/usr/bin/env bash
# usage: check_program.sh RELEASE_FOLDER BROAD_PROGRAM
# The program reads what it wrote when it was built with the release, and what it writes today.
# To see whether a change alters any stored byte, compare its `write` with programs/broad.dump.
set -euo pipefail

"$2" read "$1/programs/broad.dump"
"$2" write first.dump
"$2" write second.dump
cmp first.dump second.dump
"$2" read first.dump

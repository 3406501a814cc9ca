#!/bin/sh
# Writes each exercise for a Kattis-format judge, for Dodona, or for students:
# cases/export.sh [--dodona | --starter] FOLDER [PROGRAM...]
start='import sys; sys.path[0] = sys.argv.pop(1); from kit.export import main; sys.exit(main())'
exec python3 -B -c "$start" "$(cd "$(dirname "$0")" >/dev/null && pwd)" "$@"

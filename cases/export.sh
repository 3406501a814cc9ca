#!/bin/sh
# Writes each exercise for a Kattis-format judge or Dodona: cases/export.sh [--dodona] FOLDER [PROGRAM...]
start='import sys; sys.path[0] = sys.argv.pop(1); from kit.export import main; sys.exit(main())'
exec python3 -B -c "$start" "$(cd "$(dirname "$0")" >/dev/null && pwd)" "$@"

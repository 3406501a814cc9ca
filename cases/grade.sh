#!/bin/sh
# Grades a class: cases/grade.sh [OPTIONS] PROGRAM FOLDER; --help lists the options
# With `python3 -m`, a student's file in the current folder could be imported in place of a module.
start='import sys; sys.path[0] = sys.argv.pop(1); from kit.grade import main; sys.exit(main())'
exec python3 -B -X utf8 -c "$start" "$(cd "$(dirname "$0")" >/dev/null && pwd)" "$@"

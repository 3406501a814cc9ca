#!/bin/sh
# Grades a class: cases/grade.sh [OPTIONS] PROGRAM FOLDER; --help lists the options
exec python3 -B -X utf8 "$(dirname "$0")/kit/grade.py" "$@"

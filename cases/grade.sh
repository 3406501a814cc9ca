#!/bin/sh
# Grades a class: cases/grade.sh [OPTIONS] PROGRAM FOLDER; --help lists the options
exec python3 -B "$(dirname "$0")/kit/grade.py" "$@"

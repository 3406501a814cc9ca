#!/bin/sh
# Grades a class: cases/grade.sh [--time-limit SECONDS] [--jobs N] [--each] PROGRAM FOLDER
exec python3 -B "$(dirname "$0")/kit/grade.py" "$@"

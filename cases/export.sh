#!/bin/sh
# Writes each exercise for a Kattis-format judge or Dodona: cases/export.sh [--dodona] FOLDER [PROGRAM...]
exec python3 -B "$(dirname "$0")/kit/export.py" "$@"

#!/usr/bin/env bash
# Writes a Kattis problem package for each exercise: cases/export.sh FOLDER [PROGRAM...]
#
# A package holds a copy of the program that PATH finds, as its validator and its checker.
set -euo pipefail

cases=$(cd "$(dirname "$0")" && pwd)

fail() {
    echo "export.sh: $1" >&2
    exit 2
}

# write_tool FOLDER PROGRAM VERB: a validator folder that runs `PROGRAM VERB --kattis`.
write_tool() {
    local folder=$1 program=$2 verb=$3
    mkdir -p "$folder"
    cp "$(command -v "$program")" "$folder/$program"
    printf '#!/bin/sh\n' >"$folder/build"
    cat >"$folder/run" <<END
#!/bin/sh
exec "\$(dirname "\$0")/$program" $verb --kattis "\$@"
END
    chmod +x "$folder/build" "$folder/run"
}

write_data() {
    local folder=$1 program=$2 input name group
    mkdir -p "$folder/sample" "$folder/secret"
    for input in "$cases/$program"/*.in; do
        name=$(basename "$input" .in)
        group=secret
        [[ $name == example ]] && group=sample
        cp "$input" "$folder/$group/$name.in"
        cp "${input%.in}.out" "$folder/$group/$name.ans"
    done
}

write_package() {
    local package=$1 program=$2
    mkdir -p "$package/problem_statement"
    cp "$cases/statements/$program.tex" "$package/problem_statement/problem.en.tex"
    printf 'name: %s\nvalidation: custom\n' "$(sed -n 's/^\\problemname{\(.*\)}$/\1/p' "$cases/statements/$program.tex")" \
        >"$package/problem.yaml"
    write_data "$package/data" "$program"
    write_tool "$package/input_validators/validate" "$program" validate
    write_tool "$package/output_validators/check" "$program" check
    cp -R "$cases/solutions/$program" "$package/submissions"
}

[[ $# -gt 0 && $1 != -* ]] || fail "usage: cases/export.sh FOLDER [takuzu] [mines] [manhattan]"
folder=$1
shift
[[ $# -gt 0 ]] || set -- takuzu mines manhattan

for program; do
    [[ -f $cases/statements/$program.tex ]] || fail "there is no exercise '$program'"
    command -v "$program" >/dev/null || fail "'$program' is not on PATH; run 'cargo install --path .' first"
    [[ ! -e $folder/$program ]] || fail "'$folder/$program' exists; remove it first"
done
for program; do
    write_package "$folder/$program" "$program"
    echo "$folder/$program"
done

#!/bin/sh
# Prints the way from one folder to another, once links are followed. Both must exist.
# Usage: relative-path.sh FROM TO
set -eu
from=$(cd "$1" && pwd -P)
to=$(cd "$2" && pwd -P)
from=${from%/}/
to=${to%/}/

way=
while [ "${to#"$from"}" = "$to" ]; do
    from=${from%/*/}/
    way=../$way
done
way=$way${to#"$from"}
way=${way%/}
printf '%s\n' "${way:-.}"

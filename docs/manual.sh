#!/bin/sh
# Prints the man page: manual.sh FLOODSTEP SCDOC SOURCE
#
# A line "; list ARGUMENTS" of the source stands for what floodstep prints with those arguments:
# headings, and under them lines of the form "  term  meaning".
set -eu

# Of a --help, this keeps the options alone.
as_scdoc() {
    awk '
        function escaped(text) {
            gsub(/[\\*_+]/, "\\\\&", text)
            sub(/^[-.|[;#]/, "**&", text) # so that it starts no list, table or comment
            return text
        }
        NR == 1 && /^Usage:/ { is_help = skipping = 1 }
        is_help && /^[^ ]/ { skipping = $0 != "Options:"; next }
        skipping || /^$/ { next }
        /^[^ ]/ { print "\n## " escaped($0); next }
        {
            is_new = /^  [^ ]/
            sub(/^ +/, "")
            if (is_new && match($0, /  +/)) {
                print "\n*" escaped(substr($0, 1, RSTART - 1)) "*"
                $0 = substr($0, RSTART + RLENGTH)
                terms++
            }
            print "\t" escaped($0)
        }
        END { exit !terms }
    '
}

expand_lists() {
    while IFS= read -r line; do
        case $line in
        '; list '*)
            # shellcheck disable=SC2086 # one word for each argument
            list=$("$1" ${line#'; list '} --lang en </dev/null) || return 1
            printf '%s\n' "$list" | as_scdoc || return 1
            ;;
        *) printf '%s\n' "$line" ;;
        esac
    done
}

page=$(expand_lists "$1" <"$3")
printf '%s\n' "$page" | "$2"

#!/bin/sh
# Builds the reader's fuzzer with ASan and UBSan, and runs it. Arguments go to libFuzzer:
#
#     tests/fuzz/run.sh -max_total_time=600
#
# An input that fails is left in build-fuzz.
set -eu
cd "$(dirname "$0")/../.."

[ -f build-fuzz/build.ninja ] ||
    CC=clang meson setup build-fuzz -Dbuildtype=debugoptimized -Db_lundef=false \
        -Db_sanitize=address,undefined -Dc_args=-fsanitize=fuzzer-no-link >/dev/null
ninja -C build-fuzz tests/fuzz_reader | tail -n 20
UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 exec build-fuzz/tests/fuzz_reader \
    -dict=tests/fuzz/reader.dict -max_len=600 -timeout=60 -artifact_prefix=build-fuzz/ "$@"

#!/usr/bin/env bash
# Runs clang-format, shellcheck and clang-tidy on all the code.
# starter_code/ is left out: it is the solutions, with holes.
set -euo pipefail
cd "$(dirname "$0")/.."

sources() {
  git ls-files -z --cached --others --exclude-standard -- "$@" ':!starter_code'
}

echo "clang-format"
sources '*.cpp' '*.hpp' '*.h' '*.cu' '*.cuh' '*.cl' | xargs -0 clang-format --dry-run --Werror

echo "shellcheck"
sources '*.sh' .ci/run | xargs -0 shellcheck

# clang cannot read g++'s precompiled headers, so it gets compile commands of its own. Without the
# CUDA Toolkit, they leave out the files that need its headers.
echo "clang-tidy"
cmake -S . -B build/lint --log-level=WARNING -DHPCLAB_TESTS=ON -DHPCLAB_LINT=ON \
  -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build/lint/compile_commands.json | sort -u |
  xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy -p build/lint --quiet 2>&1 |
  { grep --line-buffered -v ' generated\.$' || true; }

#!/usr/bin/env bash
# Usage: stress_loop.sh CASES GENERATOR_ARGUMENT...
# Stress testing by hand, with ./generator, ./reference-program and ./solution already compiled.
set -euo pipefail

for ((seed = 1; seed <= $1; seed++)); do
  ./generator "${@:2}" "$seed" >input.txt
  ./reference-program <input.txt >answer.txt
  ./solution <input.txt >output.txt
  diff -b output.txt answer.txt
done

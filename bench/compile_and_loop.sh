#!/usr/bin/env bash
# Usage: compile_and_loop.sh SOURCE TESTS_FOLDER
# Judging without a judge: the same compiler flags, no sandbox, one test at a time.
set -euo pipefail

g++ "$1" -o Main -O2 -Wall -lm -static -std=gnu++20 -DONLINE_JUDGE -DBOJ
for input in "$2"/{sample,secret}/*.in; do
  timeout 2 ./Main <"$input" >output.txt
  diff -b output.txt "${input%.in}.ans"
done

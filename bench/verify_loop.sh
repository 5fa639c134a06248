#!/usr/bin/env bash
# Usage: verify_loop.sh SOLUTIONS_FOLDER TESTS_FOLDER
# Compiles every solution, and runs it on every test until its third timeout. Unlike judge verify,
# it neither generates nor validates the tests.
set -euo pipefail

for source in "$1"/*/*; do
  case $source in
    *.cpp) g++ "$source" -o Main -O2 -w -static -std=gnu++20 && program=(./Main) ;;
    *.java) cp "$source" Main.java && javac Main.java && program=(java -XX:+UseSerialGC -cp . Main) ;;
    *.py) program=("$(python3 -c 'import sys; print(sys.executable)')" "$source") ;;
    *) exit 1 ;;
  esac
  timeouts=0
  for input in "$2"/{sample,secret}/*.in; do
    status=0
    timeout 2 "${program[@]}" <"$input" >output.txt 2>&1 || status=$?
    diff -b output.txt "${input%.in}.ans" >/dev/null || true
    if ((status == 124 && ++timeouts == 3)); then break; fi
  done
done

# The languages that judge knows. docs/languages.md explains the keys, and how to add your own.
version: 1

languages:
  c:
    name: C11
    extensions: .c
    icpc_code: c
    syntax: c
    entry_marks: [main(]
    tool: gcc
    package: gcc
    witnesses:
      - "{prefix}/lib/gcc/*/*/cc1"
      - "{prefix}/libexec/gcc/*/*/cc1"
      - /usr/lib/*-linux-*/libc.a
      - /usr/lib64/libc.a
      - /usr/lib/libc.a
      - /usr/bin/as
    probe: "#include <stdio.h>\nint main(void) { return 0; }\n"
    flags: -O2 -Wall -std=gnu11 -DONLINE_JUDGE -DBOJ
    quiet_flags: -Wp,-w
    compile: "{tool} {flags} {speedups} -x c {sources} -o Main -lm -static"
    artifacts: Main
    run: "{files}/Main"
    standalone: true
    local_headers: .h .hpp .hh .hxx
    fast_linker: gold
    sanitize: >
      -O0 -g1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all
      -fno-sanitize=vptr -U_FORTIFY_SOURCE -D_GLIBCXX_ASSERTIONS
    retries:
      # Warnings until GCC 13. Older ones would complain about the flag.
      - when: ["[-Wimplicit-function-declaration]", "[-Wimplicit-int]", "[-Wint-conversion]",
               "[-Wincompatible-pointer-types]", "[-Wreturn-mismatch]",
               "[-Wdeclaration-missing-parameter-type]"]
        flags: -fpermissive
    hints:
      - when: [undeclared, unknown type name, implicit declaration]
        headers:
          stdio.h: printf scanf stdin stdout stderr EOF FILE
          stdlib.h: malloc calloc qsort
          string.h: memset memcpy strlen strcmp
          stdbool.h: bool true false
          stdint.h: int64_t uint64_t int32_t uint32_t
          limits.h: INT_MAX INT_MIN LLONG_MAX LLONG_MIN
        text: &add_includes "add {includes} at the top of the file"
      - &huge_globals
        when: [relocation truncated to fit, relocation overflow]
        text: the global arrays take over 2 GiB, far more than the memory limit; make them smaller
      - &secure_functions
        when: [scanf_s', printf_s', gets_s', strcpy_s', strcat_s', fopen_s', freopen_s']
        text: scanf_s and the other _s functions exist only in Visual Studio; use scanf and its likes
      - &windows_headers
        when: ["stdafx.h: No such", "StdAfx.h: No such", "pch.h: No such", "indows.h: No such",
               "conio.h: No such", "tchar.h: No such"]
        text: stdafx.h, pch.h, windows.h and conio.h exist only in Visual Studio; remove the include
      - &missing_header
        when: [": No such file or directory", "' file not found"]
        unless_source_has: ['#include "stdafx.h"', '#include "StdAfx.h"', '#include "pch.h"',
                            "#include <windows.h>", "#include <Windows.h>", "#include <conio.h>",
                            "#include <tchar.h>"]
        text: if the header is from a library of yours, give judge its folder with --include DIR
      - &no_main
        when: ["undefined reference to `main'", "undefined reference to 'main'",
               "`main` function not found", function main is undeclared]
        text: &only_a_function nothing calls a function such as solution() here; write a main
          program that reads standard input and prints the answer
      - &pasted_spaces
        when: ["extended character \u00a0", "stray '\\302'", U+00A0, "'\\u00a0'", "\\u{a0}"]
        text: the source has non-breaking spaces (U+00A0), as text pasted from a web page does;
          replace them with plain spaces
    notes:
      - source_has: ['freopen("']
        unless_source_has: ['freopen("/dev/']
        text: freopen is left in, but tests use standard input and output; remove it, or put it
          between "#ifndef ONLINE_JUDGE" and "#endif"
      - source_has: ['system("pause")', 'system("PAUSE")', 'system("Pause")']
        text: system("pause") is for Windows, and other judges may count it as an error; remove it

  cpp:
    like: c
    name: C++20
    extensions: .cpp .cc .cxx .c++
    exact_extensions: .C
    aliases: c++ cpp20
    icpc_code: cpp
    signs: ["#include", int main(]
    tool: g++
    package: g++
    witnesses:
      - "{prefix}/lib/gcc/*/*/cc1plus"
      - "{prefix}/libexec/gcc/*/*/cc1plus"
      - "{prefix}/lib/gcc/*/*/libstdc++.a"
      - /usr/lib/*-linux-*/libc.a
      - /usr/lib64/libc.a
      - /usr/lib/libc.a
      - /usr/bin/as
    probe: "#include <cstdio>\nint main() {}\n"
    flags: -O2 -Wall -std=gnu++20 -DONLINE_JUDGE -DBOJ
    compile: "{tool} {flags} {speedups} -x c++ {sources} -o Main -lm -static"
    out_of_memory: ["terminate called after throwing an instance of 'std::bad_alloc'"]
    precompile: "{tool} {flags} -x c++-header {main} -o {main}.gch"
    standard_headers: >
      bits/stdc++.h algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat
      charconv chrono cinttypes climits clocale cmath compare complex concepts condition_variable
      csetjmp csignal cstdarg cstdbool cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype
      deque exception filesystem format forward_list fstream functional future initializer_list
      iomanip ios iosfwd iostream istream iterator limits list locale map memory mutex new numbers
      numeric optional ostream print queue random ranges ratio regex set span sstream stack
      stdexcept streambuf string string_view system_error thread tuple type_traits typeinfo
      unordered_map unordered_set utility valarray variant vector
      assert.h ctype.h errno.h float.h inttypes.h limits.h malloc.h math.h memory.h stdarg.h
      stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h unistd.h
    retries:
      # Until GCC 12, these headers brought <cstdint> along.
      - &lost_cstdint
        when: &undeclared
          - was not declared
          - has not been declared
          - does not name a
          - is not a member of 'std'
          - incomplete type
        names: >
          int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t
          intmax_t uintmax_t int_fast8_t int_fast16_t int_fast32_t int_fast64_t uint_fast8_t
          uint_fast16_t uint_fast32_t uint_fast64_t int_least32_t int_least64_t uint_least32_t
          uint_least64_t INT8_MAX INT8_MIN INT16_MAX INT16_MIN INT32_MAX INT32_MIN INT64_MAX
          INT64_MIN UINT8_MAX UINT16_MAX UINT32_MAX UINT64_MAX INTMAX_MAX SIZE_MAX INT64_C UINT64_C
        source_has: [<bitset>, <complex>, <fstream>, <iomanip>, <ios>, <iostream>, <istream>,
                     <iterator>, <locale>, <ostream>, <regex>, <sstream>, <stdexcept>, <string>,
                     <string_view>]
        flags: -include cstdint
      # From GCC 13 on, the allocator cannot be defined below #pragma GCC target.
      - &target_pragma
        when: ["'always_inline' 'constexpr std::allocator<", "'always_inline' 'std::allocator<"]
        flags: -include bits/allocator.h
      # Until GCC 12, <functional> brought most of <algorithm> along, from C++17 on.
      - when: *undeclared
        names: >
          sort stable_sort partial_sort nth_element reverse rotate unique upper_bound equal_range
          binary_search next_permutation prev_permutation min_element max_element minmax_element
          minmax clamp count count_if find find_if all_of any_of none_of for_each transform remove
          remove_if replace merge inplace_merge set_union set_intersection set_difference is_sorted
          shuffle random_shuffle partition make_heap push_heap pop_heap
        source_has: [<functional>]
        flags: -include algorithm
    hints:
      - when: *undeclared
        headers: &library
          iostream: cin cout cerr endl ios ios_base
          algorithm: sort stable_sort reverse min max fill lower_bound upper_bound unique
            next_permutation min_element max_element
          array: array
          bitset: bitset
          deque: deque
          functional: function greater
          iomanip: setprecision setw
          map: map multimap
          numeric: accumulate iota
          queue: queue priority_queue
          set: set multiset
          sstream: stringstream istringstream ostringstream
          stack: stack
          string: string getline to_string stoi
          tuple: tuple make_tuple tie
          unordered_map: unordered_map
          unordered_set: unordered_set
          utility: pair make_pair swap
          vector: vector
        unless_source_has: &everything ["#include <bits/stdc++.h>"]
        text: *add_includes
      - when: *undeclared
        headers:
          cassert: assert
          climits: INT_MAX INT_MIN LLONG_MAX LLONG_MIN
          cmath: sqrt pow floor ceil fabs
          cstdint: int64_t uint64_t int32_t uint32_t uint8_t
          cstdio: printf scanf puts getchar putchar
          cstdlib: abs malloc exit
          cstring: memset memcpy strlen strcmp strcpy
        unless_source_has: *everything
        text: *add_includes
      - when: [was not declared, has not been declared, does not name a type]
        headers: *library
        unless_source_has: [using namespace std]
        text: "add \"using namespace std;\" below the includes, or write std:: before {names}"
      - when: [reference to 'visit' is ambiguous]
        text: the global named visit clashes with std::visit, which came with C++17; rename it
      - when: [is ambiguous]
        headers:
          std: array begin byte count data distance empty end hash left list map max min move next
            prev queue rank right set size sort stack
        text: the global named {names} clashes with a name in namespace std; rename it
      - *huge_globals
      - *secure_functions
      - *windows_headers
      - *missing_header
      - *no_main
      - *pasted_spaces

  cpp14:
    like: cpp
    name: C++14
    flags: -O2 -Wall -std=gnu++14 -DONLINE_JUDGE -DBOJ
    retries: [*lost_cstdint, *target_pragma]

  cpp17:
    like: cpp
    name: C++17
    flags: -O2 -Wall -std=gnu++17 -DONLINE_JUDGE -DBOJ

  cpp23:
    like: cpp
    name: C++23
    flags: -O2 -Wall -std=gnu++23 -DONLINE_JUDGE -DBOJ

  java:
    name: Java
    extensions: .java
    icpc_code: java
    syntax: java
    entry_marks: [void main(]
    signs: [void main(]
    strict_names: true
    refused_encodings: bom cp949
    tool: javac
    runtime: java
    package: default-jdk-headless
    needs: ["{prefix}/conf", "{prefix}/jre", "{prefix}/release", /etc/java, /etc/java-*-openjdk]
    witnesses: "{prefix}/lib/modules"
    probe: "class Main {}"
    compile: >
      {tool} -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Xmx1024m -J-Xss64m
      -J-Dfile.encoding=UTF-8 -encoding UTF-8 -proc:none -d . {sources}
    artifacts: "*.class"
    flags: &jvm_flags >
      -XX:+UseSerialGC -XX:-UsePerfData -Xss512m -Dfile.encoding=UTF-8 -Djava.io.tmpdir=.
      -DONLINE_JUDGE=1 -DBOJ=1
    run: "{runtime} {flags} -Xms{heap_mib}m -Xmx{heap_mib}m -Xmn{young_mib}m -cp {files} {entry}"
    runtime_memory: 48
    out_of_memory: &jvm_out_of_memory [java.lang.OutOfMemoryError]
    baekjoon_allowance: &jvm_allowance
      {time_factor: 2, extra_time: 1, memory_factor: 2, extra_memory: 16}
    hints:
      - when: [":   class Scanner", ":   class BufferedReader", ":   class StringTokenizer",
               ":   class ArrayList", ":   class Queue", ":   class IOException"]
        text: an import is missing; java.util.* and java.io.* cover the usual classes
      - *pasted_spaces
    notes:
      - source_has: ['new FileInputStream("', 'new FileReader("', 'new Scanner(new File("']
        unless_source_has: [ONLINE_JUDGE, /dev/stdin]
        text: &reads_a_file the program opens a file, but tests come on standard input
      - &lone_solution {source_has: [solution(], unless_source_has: [main(], text: *only_a_function}

  kotlin:
    name: Kotlin
    extensions: .kt
    icpc_code: kotlin
    syntax: slashes
    entry_marks: [fun main(]
    signs: [fun main(]
    strict_names: true
    tool: kotlinc
    runtime: java
    package: kotlin
    needs: ["{prefix}/build.txt", "{prefix}/conf", "{prefix}/jre", "{prefix}/release", /etc/java,
            /etc/java-*-openjdk, /usr/share/java, /usr/share/kotlin]
    witnesses: "{prefix}/lib/kotlin-compiler.jar"
    probe: "fun main() {}"
    compile: >
      {tool} -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Xmx1024m -J-Xss64m
      -J-XX:-PrintWarnings -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -include-runtime -d Main.jar
      {sources}
    artifacts: Main.jar
    flags: *jvm_flags
    run: "{runtime} {flags} -Xms{heap_mib}m -Xmx{heap_mib}m -Xmn{young_mib}m -jar {files}/Main.jar"
    run_entry: >
      {runtime} {flags} -Xms{heap_mib}m -Xmx{heap_mib}m -Xmn{young_mib}m -cp {files}/Main.jar {entry}
    runtime_memory: 48
    out_of_memory: *jvm_out_of_memory
    baekjoon_allowance: *jvm_allowance
    notes: [*lone_solution]

  rust:
    name: Rust
    extensions: .rs
    icpc_code: rust
    syntax: slashes
    entry_marks: [fn main(]
    signs: [fn main(]
    refused_encodings: cp949
    tool: rustc
    package: rustc
    probe: "fn main() {}"
    flags: --edition 2021 -O
    quiet_flags: -A warnings
    compile: >
      {tool} {flags} --crate-name main --crate-type bin -C target-feature=+crt-static
      -C strip=debuginfo -o Main {main}
    artifacts: Main
    run: "{files}/Main"
    standalone: true
    out_of_memory: ["\nmemory allocation of "]
    baekjoon_allowance: {extra_memory: 16}
    hints: [*no_main, *pasted_spaces]

  go:
    name: Go
    extensions: .go
    aliases: golang
    icpc_code: go
    syntax: slashes
    entry_marks: [func main(]
    signs: [func main(]
    strict_names: true
    refused_encodings: cp949
    tool: go
    package: golang-go
    needs: ["{prefix}/src", "{prefix}/pkg", "{prefix}/pkg/include", "{prefix}/VERSION",
            "{prefix}/go.env"]
    probe: "package main\nfunc main() {}\n"
    # From Go 1.20 on, the standard library comes as source.
    warm_up: |
      package main
      import (
        _ "bufio"; _ "bytes"; _ "container/heap"; _ "container/list"; _ "fmt"; _ "math"
        _ "math/big"; _ "math/bits"; _ "math/rand"; _ "os"; _ "sort"; _ "strconv"; _ "strings"
      )
      func main() {}
    warm_up_files: .cache/go-build/*
    # The last keeps go from starting its telemetry process.
    environment: CGO_ENABLED=0 GO111MODULE=off GOTOOLCHAIN=local GOMAXPROCS=2 GO_TELEMETRY_CHILD=2
    compile: "{tool} build {flags} -buildmode=exe -o Main {sources}"
    flags: [-ldflags=-s -w]
    artifacts: Main
    run: "{files}/Main"
    # On a thread of its own, the collector falls behind whenever the machine is busy.
    run_environment: GOMAXPROCS=1 GOMEMLIMIT={heap_mib}MiB
    runtime_memory: 16
    standalone: true
    out_of_memory: ["\nfatal error: out of memory", "\nfatal error: runtime: out of memory",
                    "\nfatal error: runtime: cannot allocate memory"]
    baekjoon_allowance: {extra_time: 2, extra_memory: 512}
    hints: [*no_main, *pasted_spaces]

  javascript:
    name: JavaScript
    extensions: .js .cjs .mjs
    aliases: js node nodejs node.js
    icpc_code: javascript
    syntax: slashes
    signs: [require(, console.log(, process.stdin]
    tool: node
    package: nodejs
    needs: /usr/share/nodejs
    probe: ";"
    environment: OPENSSL_CONF=/dev/null
    check: "{tool} --check {main}"
    flags: --stack-size=65536 --max-semi-space-size=8
    run: "{tool} {flags} --max-old-space-size={heap_mib} {files}/{main}"
    runtime_memory: 56
    out_of_memory: [JavaScript heap out of memory, "RangeError: Array buffer allocation failed",
                    Fatal JavaScript out of memory, Fatal javascript OOM]
    baekjoon_allowance: {time_factor: 3, extra_time: 2, memory_factor: 2}
    notes:
      - source_has: [function solution(]
        unless_source_has: [stdin, readFileSync, solution()]
        text: *only_a_function

  python:
    name: Python 3
    extensions: .py .py3
    aliases: py cpython
    icpc_code: python3
    syntax: python
    entry_marks: [__main__]
    signs: [print(, input(, sys.stdin, sys.stdout]
    refused_encodings: cp949
    tool: python3
    package: python3
    probe: pass
    check:
      - "{tool}"
      - -ISWignore
      - -c
      - |
        import sys
        sys.tracebacklimit = 0
        for name in sys.argv[1:]:
            compile(open(name, "rb").read(), name, "exec")
      - "{sources}"
    flags: -B -W ignore -X utf8
    # Or else a solution saved as heapq.py would import itself.
    single_file_flags: -I
    run: "{tool} {flags} {files}/{main}"
    out_of_memory: ["\nMemoryError"]
    baekjoon_allowance: {time_factor: 3, extra_time: 2, memory_factor: 2, extra_memory: 32}
    hints: [*pasted_spaces]
    notes:
      - source_has: ['sys.stdin = open("', "sys.stdin = open('"]
        unless_source_has: [/dev/stdin]
        text: *reads_a_file
      - source_has: [def solution(]
        unless_source_has: [input, stdin, open(, read(, solution()]
        text: *only_a_function

  pypy:
    like: python
    name: PyPy 3
    aliases: pypy3
    tool: pypy3
    package: pypy3
    # PyPy would size it by the processor's cache, and memory use would differ between machines.
    environment: PYPY_GC_NURSERY=4MB
    # Its own defaults follow the machine's memory, and let garbage pile up during a collection.
    run_environment: PYPY_GC_MAX_DELTA={young_mib}MB PYPY_GC_INCREMENT_STEP=4GB
    baekjoon_allowance: {time_factor: 3, extra_time: 2, memory_factor: 2, extra_memory: 128}

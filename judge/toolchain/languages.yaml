# The languages that judge knows. docs/languages.md explains the keys, and how to add your own.
version: 1

languages:
  c:
    name: C11
    extensions: .c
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
    compile: "{tool} {flags} {speedups} -x c {sources} -o Main -lm -static"
    artifacts: Main
    run: "{files}/Main"
    standalone: true
    local_headers: .h .hpp
    fast_linker: gold
    sanitize: >
      -O0 -g1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all
      -fno-sanitize=vptr -U_FORTIFY_SOURCE -D_GLIBCXX_ASSERTIONS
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

  cpp:
    like: c
    name: C++20
    extensions: .cpp .cc .cxx .c++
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
    hints:
      - when: &undeclared
          - was not declared
          - has not been declared
          - does not name a
          - is not a member of 'std'
          - incomplete type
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
      - *huge_globals

  cpp14:
    like: cpp
    name: C++14
    flags: -O2 -Wall -std=gnu++14 -DONLINE_JUDGE -DBOJ

  cpp17:
    like: cpp
    name: C++17
    flags: -O2 -Wall -std=gnu++17 -DONLINE_JUDGE -DBOJ

  cpp23:
    like: cpp
    name: C++23
    flags: -O2 -Wall -std=gnu++23 -DONLINE_JUDGE -DBOJ

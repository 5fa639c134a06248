version: 1
languages:
  c:
    flags: -O1 -std=gnu11 -DGREETING=7
  c99:
    like: c
    name: Old C
    extensions: .c99
    aliases: [oldc]
    flags: -std=c99 -DGREETING=99 -x c
  shell:
    name: POSIX shell
    extensions: .sh
    syntax: python
    tool: sh
    environment: [GREETING=hello]
    check: "{tool} -n {main}"
    run: "{tool} {files}/{main}"
    baekjoon_allowance: {time_factor: 2, extra_time: 3}
    notes:
      - {source_has: "set -x", text: tracing slows a script down}

problem_format_version: 2025-09
type: pass-fail
name:
  en: Marble Escape 2
  ko: 구슬 탈출 2
uuid: 42a57039-173c-4d49-b142-16e423e28410
source:
  name: Baekjoon Online Judge, problem 13460
  url: https://www.acmicpc.net/problem/13460
limits:
  time_limit: 2
  memory: 512
  time_multipliers:
    time_limit_to_tle: 2

problem_format_version: 2025-09
type: pass-fail
name:
  en: Robot
  ko: 로봇
uuid: ce63343f-f302-402f-8b35-d7d60458c0f1
source:
  name: Baekjoon Online Judge, problem 1726
  url: https://www.acmicpc.net/problem/1726
limits:
  time_limit: 2
  memory: 128
  time_multipliers:
    time_limit_to_tle: 2

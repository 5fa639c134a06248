problem_format_version: 2025-09
type: pass-fail
name: "@ID@"
uuid: "@UUID@"
limits:
  time_limit: 2  # seconds
  memory: 256  # MiB
languages: [cpp]  # those for which include/ has a grader

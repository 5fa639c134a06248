problem_format_version: 2025-09
type: scoring
name: "@ID@"
uuid: "@UUID@"
limits:
  time_limit: 2  # seconds
  memory: 256  # MiB
# The statement, the plan and submissions.yaml take these from here.
constants:
  small_n: 1000
  max_n: 1000000
  small_points: 30
  full_points: 70

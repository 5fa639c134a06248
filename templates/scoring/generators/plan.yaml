# judge generate makes the tests from this plan.
version: 2
validator_args: ["max_n={{max_n}}"]
sample:
  - {name: 1, input: "4\n"}
secret:
  - group: small
    points: "{{small_points}}"
    validator_args: ["max_n={{small_n}}"]
    tests:
      - {name: smallest, input: "1\n"}
      - {name: largest, input: "{{small_n}}\n"}
      - {name: random, run: "random n=5..{{small_n}}", count: 2}
  - group: full
    points: "{{full_points}}"
    include: [small]
    tests:
      - {name: largest, input: "{{max_n}}\n"}
      - {name: random, run: "random n={{small_n}}..{{max_n}}", count: 3}
invalid_input:
  - {name: zero, input: "0\n"}
stress:
  - random n=1..20
  - random n=1..{{max_n}}

# judge generate makes the tests from this plan.
version: 2
sample:
  - {name: 1, input: "4\n"}
secret:
  - {name: smallest, input: "1\n"}
  - {name: largest, input: "1000000\n"}
  - {name: random, run: random n=5..999999, count: 3}
invalid_input:
  - {name: zero, input: "0\n"}
stress:
  - random n=1..20
  - random

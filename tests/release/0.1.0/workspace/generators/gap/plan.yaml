version: 1
sample:
  - {name: 1, input: "9 4\n", answer: "5\n"}
secret:
  - {name: rising, input: "0 1000\n"}
  - {name: falling, input: "1000 0\n"}
  - {name: random, run: pair, count: 2}
  - {name: indexed, run: "pair max={index}00 {seed}"}
invalid_input:
  - {name: too-far, input: "0 1001\n"}
stress:
  - pair max=3

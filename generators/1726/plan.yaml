version: 1

sample:
  - name: 1
    input: |
      5 6
      0 0 0 0 0 0
      0 1 1 0 1 0
      0 1 0 0 0 0
      0 0 1 1 1 0
      1 0 0 0 0 0
      4 2 3
      2 4 1
    answer: |
      9

secret:
  - name: already-there
    input: |
      1 1
      0
      1 1 1
      1 1 1
  - name: one-turn
    input: |
      1 1
      0
      1 1 4
      1 1 1
  - name: about-turn
    input: |
      1 1
      0
      1 1 3
      1 1 4
  - name: three-cells
    input: |
      1 4
      0 0 0 0
      1 1 1
      1 4 1
  - name: four-cells
    input: |
      5 1
      0
      0
      0
      0
      0
      5 1 4
      1 1 4
  - name: no-reversing
    input: |
      1 2
      0 0
      1 2 1
      1 1 1
  - name: no-jumping
    input: |
      2 3
      0 1 0
      0 0 0
      1 1 1
      1 3 1
  - {name: tiny, run: random rows=3..4 cols=3..5 walls=10..30, count: 6}
  - {name: small, run: random rows=5..8 cols=5..8 walls=15..35, count: 10}
  - {name: one-row, run: random rows=1 cols=100 walls=0, count: 2}
  - {name: one-column, run: random rows=100 cols=1 walls=0, count: 2}
  - {name: medium, run: random rows=10..25 cols=10..25 walls=15..40, count: 10}
  - {name: wide, run: random rows=3..6 cols=100 walls=10..20, count: 3}
  - {name: tall, run: random rows=100 cols=3..6 walls=10..20, count: 3}
  - {name: large, run: random rows=40..90 cols=40..90 walls=15..40, count: 5}
  - {name: largest-open, run: random rows=100 cols=100 walls=0, count: 2}
  - {name: largest-sparse, run: random rows=100 cols=100 walls=3..12, count: 3}
  - {name: largest, run: random rows=100 cols=100 walls=20..33, count: 3}
  - {name: largest-dense, run: random rows=100 cols=100 walls=37..41, count: 4}
  - {name: largest-in-pieces, run: random rows=100 cols=100 walls=50..60}

# Each breaks one rule. Most are small edits of "2 2\n0 0\n1 0\n1 1 1\n2 2 3\n".
invalid_input:
  - {name: empty, input: ""}
  - {name: crlf, input: "2 2\r\n0 0\r\n1 0\r\n1 1 1\r\n2 2 3\r\n"}
  - {name: no-final-newline, input: "2 2\n0 0\n1 0\n1 1 1\n2 2 3"}
  - {name: blank-last-line, input: "2 2\n0 0\n1 0\n1 1 1\n2 2 3\n\n"}
  - {name: leading-space, input: " 2 2\n0 0\n1 0\n1 1 1\n2 2 3\n"}
  - {name: two-spaces, input: "2 2\n0  0\n1 0\n1 1 1\n2 2 3\n"}
  - {name: tab, input: "2 2\n0\t0\n1 0\n1 1 1\n2 2 3\n"}
  - {name: trailing-space, input: "2 2\n0 0 \n1 0\n1 1 1\n2 2 3\n"}
  - {name: leading-zero, input: "02 2\n0 0\n1 0\n1 1 1\n2 2 3\n"}
  - {name: plus-sign, input: "2 +2\n0 0\n1 0\n1 1 1\n2 2 3\n"}
  - {name: minus-zero, input: "2 2\n0 -0\n1 0\n1 1 1\n2 2 3\n"}
  - {name: size-not-a-number, input: "2 x\n0 0\n1 0\n1 1 1\n2 2 3\n"}
  - {name: no-rows, input: "0 1\n1 1 1\n1 1 1\n"}
  - {name: no-columns, input: "1 0\n\n1 1 1\n1 1 1\n"}
  - name: too-many-rows
    input: "101 1\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n\
      0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n\
      0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n\
      0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n1 1 1\n1 1 1\n"
  - name: too-many-columns
    input: "1 101\n0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 \
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 \
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n1 1 1\n1 1 1\n"
  - {name: short-row, input: "2 2\n0\n1 0\n1 1 1\n2 2 3\n"}
  - {name: long-row, input: "2 2\n0 0 0\n1 0\n1 1 1\n2 2 3\n"}
  - {name: cells-not-separated, input: "2 2\n0 0\n10\n1 1 1\n2 2 3\n"}
  - {name: cell-2, input: "2 2\n0 0\n2 0\n1 1 1\n2 2 3\n"}
  - {name: cell-negative, input: "2 2\n0 0\n-1 0\n1 1 1\n2 2 3\n"}
  - {name: start-row-0, input: "2 2\n0 0\n1 0\n0 1 1\n2 2 3\n"}
  - {name: start-row-outside, input: "2 2\n0 0\n1 0\n3 1 1\n2 2 3\n"}
  - {name: start-column-0, input: "2 2\n0 0\n1 0\n1 0 1\n2 2 3\n"}
  - {name: start-column-outside, input: "2 2\n0 0\n1 0\n1 3 1\n2 2 3\n"}
  - {name: start-heading-0, input: "2 2\n0 0\n1 0\n1 1 0\n2 2 3\n"}
  - {name: start-heading-5, input: "2 2\n0 0\n1 0\n1 1 5\n2 2 3\n"}
  - {name: goal-row-0, input: "2 2\n0 0\n1 0\n1 1 1\n0 2 3\n"}
  - {name: goal-row-outside, input: "2 2\n0 0\n1 0\n1 1 1\n3 2 3\n"}
  - {name: goal-column-0, input: "2 2\n0 0\n1 0\n1 1 1\n2 0 3\n"}
  - {name: goal-column-outside, input: "2 2\n0 0\n1 0\n1 1 1\n2 3 3\n"}
  - {name: goal-heading-0, input: "2 2\n0 0\n1 0\n1 1 1\n2 2 0\n"}
  - {name: goal-heading-5, input: "2 2\n0 0\n1 0\n1 1 1\n2 2 5\n"}
  - {name: no-goal, input: "2 2\n0 0\n1 0\n1 1 1\n"}
  - {name: start-blocked, input: "2 2\n0 0\n1 0\n2 1 1\n2 2 3\n"}
  - {name: goal-blocked, input: "2 2\n0 0\n1 0\n1 1 1\n2 1 3\n"}
  - {name: goal-only-diagonal, input: "2 2\n0 1\n1 0\n1 1 1\n2 2 3\n"}
  - {name: goal-behind-a-wall, input: "1 3\n0 1 0\n1 1 1\n1 3 1\n"}

stress:
  - random rows=1..4 cols=1..4 walls=0..35
  - random rows=3..6 cols=3..6 walls=10..35
  - random rows=5..12 cols=5..12 walls=10..40
  - random rows=10..40 cols=10..40 walls=5..42
  - random rows=90..100 cols=90..100 walls=0..42

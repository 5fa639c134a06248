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
  # Turns alone, for every pair of headings.
  - {name: already-there-east, input: "1 1\n0\n1 1 1\n1 1 1\n"}
  - {name: turn-east-to-west, input: "1 1\n0\n1 1 1\n1 1 2\n"}
  - {name: turn-east-to-south, input: "1 1\n0\n1 1 1\n1 1 3\n"}
  - {name: turn-east-to-north, input: "2 2\n0 0\n0 0\n1 2 1\n1 2 4\n"}
  - {name: turn-west-to-east, input: "2 2\n0 0\n0 0\n1 1 2\n1 1 1\n"}
  - {name: already-there-west, input: "2 2\n0 0\n0 0\n1 2 2\n1 2 2\n"}
  - {name: turn-west-to-south, input: "2 2\n0 0\n0 0\n1 1 2\n1 1 3\n"}
  - {name: turn-west-to-north, input: "1 1\n0\n1 1 2\n1 1 4\n"}
  - {name: turn-south-to-east, input: "1 1\n0\n1 1 3\n1 1 1\n"}
  - {name: turn-south-to-west, input: "2 2\n0 0\n0 0\n2 2 3\n2 2 2\n"}
  - {name: already-there-south, input: "2 2\n0 0\n0 0\n2 1 3\n2 1 3\n"}
  - {name: turn-south-to-north, input: "2 2\n0 0\n0 0\n2 2 3\n2 2 4\n"}
  - {name: turn-north-to-east, input: "2 2\n0 0\n0 0\n2 1 4\n2 1 1\n"}
  - {name: turn-north-to-west, input: "1 1\n0\n1 1 4\n1 1 2\n"}
  - {name: turn-north-to-south, input: "1 1\n0\n1 1 4\n1 1 3\n"}
  - {name: already-there-north, input: "2 2\n0 0\n0 0\n2 2 4\n2 2 4\n"}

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

  # Small traps. An entry with `search` is one trap, rotated and mirrored; the others all differ.
  - name: wall-jump
    run: trap mistake=jump first=either marks=any rows=4 cols=5 search=1 symmetry={index}
    count: 4
  - name: about-turn
    run: trap mistake=about-turn first=either marks=any search=1 symmetry={index}
    count: 8
  - name: about-turn-other
    run: trap mistake=about-turn first=either marks=any rows=4..8 cols=4..8
    count: 4
  - name: about-turn-at-start
    run: trap mistake=about-turn-then-best first=either marks=push symmetry={index}
    count: 4
  - name: about-turn-late-marks
    run: trap mistake=about-turn-then-best first=turn marks=pop steps=2000 solvers=16 symmetry={index}
    count: 4
  - name: cheaper-later
    run: trap mistake=early-exit first=either marks=any symmetry={index}
    count: 4
  - name: cheaper-after-push
    run: trap mistake=heap-marks first=either marks=any symmetry={index}
    count: 3
  - name: better-heading-later
    run: trap mistake=first-arrival first=either marks=any rows=5 cols=6 search=1 symmetry={index}
    count: 8
  - name: go-past-visited
    run: trap mistake=go-stops first=go marks=push search=1 symmetry={index}
    count: 8
  - name: turn-then-go-past-visited
    run: trap mistake=go-stops first=turn marks=push search=1 symmetry={index}
    count: 8
  - name: second-turn
    run: trap mistake=turning-stops first=either marks=push symmetry={index}
    count: 4
  - name: second-turn-late-marks
    run: trap mistake=turning-stops first=either marks=pop symmetry={index}
    count: 2
  - name: fewer-legs-cost-more
    run: trap mistake=turn-with-go first=either marks=any symmetry={index}
    count: 2
  - name: heading-matters
    run: trap mistake=heap-cell-marks first=either marks=pop solvers=8 steps=3000 symmetry={index}
    count: 4
  - name: dearer-heading-wins
    run: trap mistake=cell-ties first=either marks=any symmetry={index}
    count: 4

  - {name: tiny, run: random rows=3..4 cols=3..5 walls=10..30, count: 4}
  - {name: small, run: random rows=5..8 cols=5..8 walls=15..35, count: 5}
  - {name: medium, run: random rows=10..25 cols=10..25 walls=15..40, count: 4}

  - {name: one-row-east, run: route shape=open rows=1 symmetry=1}
  - {name: one-column-south, run: route shape=open rows=1 symmetry=2}
  - {name: one-row-west, run: route shape=open rows=1 symmetry=3}
  - {name: one-column-north, run: route shape=open rows=1 symmetry=4}
  - {name: narrow, run: "route shape=scatter rows=4..6 walls=10..18 symmetry={index}", count: 4}
  - {name: large, run: random rows=40..90 cols=40..90 walls=15..40, count: 2}

  # 100 x 100. A chain of rooms sets hundreds of small puzzles in one route.
  - {name: room-chain, run: "route shape=rooms room=5..9 walls=15..30 symmetry={index}", count: 8}
  - {name: hall-chain, run: "route shape=rooms room=11..19 walls=15..30 symmetry={index}", count: 4}
  - {name: maze, run: route shape=maze walls=100}
  - {name: maze-with-loops, run: route shape=maze walls=80..95, count: 2}
  - {name: serpentine, run: "route shape=serpentine symmetry={index}", count: 2}
  - {name: spiral-clockwise, run: route shape=spiral symmetry=1}
  - {name: spiral-anticlockwise, run: route shape=spiral symmetry=5}
  - {name: answer-over-12000, run: "route shape=stairs symmetry={index}", count: 4}
  - {name: largest-in-pieces, run: random rows=100 cols=100 walls=50..60}
  - {name: largest-dense, run: route shape=scatter walls=33..40, count: 3}
  - {name: largest-sparse, run: route shape=scatter walls=3..15, count: 3}
  - {name: largest-open, run: "route shape=open symmetry={index}", count: 4}
  - {name: largest-open-inside, run: random rows=100 cols=100 walls=0}

  # Rare mistakes, in every order of commands and in each direction alone.
  - {name: skipped-turn-a, run: "drawn trip=turn-1 symmetry={index}", count: 8}
  - {name: skipped-turn-b, run: "drawn trip=turn-2 symmetry={index}", count: 8}
  - {name: skipped-turn-late-marks-a, run: "drawn trip=turn-3 symmetry={index}", count: 8}
  - {name: skipped-turn-late-marks-b, run: "drawn trip=turn-4 symmetry={index}", count: 8}
  - {name: skipped-go-late-marks, run: "drawn trip=go symmetry={index}", count: 4}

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
  - trap rows=3..5 cols=3..5 solvers=4 steps=60
  - trap rows=5..8 cols=5..8 solvers=4 steps=60
  - trap first=either marks=any solvers=4 steps=100
  - drawn
  - random rows=5..12 cols=5..12 walls=10..40
  - route rows=1..30 cols=1..30 walls=10..40
  - random rows=10..40 cols=10..40 walls=5..42
  - route shape=rooms room=4..12 walls=10..35
  - route shape=stairs rows=90..100 cols=90..100
  - route walls=0..100
  - random rows=90..100 cols=90..100 walls=0..42

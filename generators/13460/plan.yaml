version: 1

sample:
  - name: 1
    input: |
      5 5
      #####
      #..B#
      #.#.#
      #RO.#
      #####
    answer: |
      1
  - name: 2
    input: |
      7 7
      #######
      #...RB#
      #.#####
      #.....#
      #####.#
      #O....#
      #######
    answer: |
      5
  - name: 3
    input: |
      7 7
      #######
      #..R#B#
      #.#####
      #.....#
      #####.#
      #O....#
      #######
    answer: |
      5
  - name: 4
    input: |
      10 10
      ##########
      #R#...##B#
      #...#.##.#
      #####.##.#
      #......#.#
      #.######.#
      #.#....#.#
      #.#.#.#..#
      #...#.O#.#
      ##########
    answer: |
      -1
  - name: 5
    input: |
      3 7
      #######
      #R.O.B#
      #######
    answer: |
      1
  - name: 6
    input: |
      10 10
      ##########
      #R#...##B#
      #...#.##.#
      #####.##.#
      #......#.#
      #.######.#
      #.#....#.#
      #.#.##...#
      #O..#....#
      ##########
    answer: |
      7
  - name: 7
    input: |
      3 10
      ##########
      #.O....RB#
      ##########
    answer: |
      -1

secret:
  - name: smallest-row
    input: |
      3 5
      #####
      #ROB#
      #####
  - name: blue-in-the-way
    input: |
      3 5
      #####
      #RBO#
      #####
  - name: smallest-column
    input: |
      5 3
      ###
      #B#
      #O#
      #R#
      ###
  - name: smallest-square
    input: |
      4 4
      ####
      #RB#
      ##O#
      ####
  - name: blue-follows-red
    input: |
      3 6
      ######
      #O.RB#
      ######
  - name: hole-in-mid-roll
    input: |
      4 6
      ######
      #R.O.#
      ####B#
      ######
  - name: hole-walled-off
    input: |
      4 6
      ######
      #R.#O#
      #.B###
      ######
  - name: ten-moves
    input: |
      9 10
      ##########
      #R.#######
      ##..######
      ###..#####
      ####..####
      #####..###
      ######O###
      #B########
      ##########
  - name: eleven-moves
    input: |
      9 10
      ##########
      #R.#######
      ##..######
      ###..#####
      ####..####
      #####..###
      ######.O##
      #B########
      ##########

  # The rules of one tilt. A trap turns with its index, so it meets every direction.
  - name: both-drop
    run: trap mistake=both-drop-wins rows=7 cols=7 steps=8000 turn={index}
    count: 4
  - name: both-drop-blue-first
    run: trap mistake=both-drop-wins form=1 rows=7 cols=4 steps=1000 turn={index}
    count: 4
  - name: roll-over-hole
    run: trap mistake=rolls-over-hole rows=6 cols=7 turn={index}
    count: 4
  - name: blue-drops-alone
    run: trap mistake=blue-drop-forgiven rows=5 cols=6 steps=2000 turn={index}
    count: 4
  - name: blue-safe-behind-wall
    run: trap mistake=blue-in-line-loses form=0 rows=7 cols=5 turn={index}
    count: 4
  - name: blue-safe-beyond-hole
    run: trap mistake=blue-in-line-loses form=1 rows=7 cols=5 turn={index}
    count: 4
  - {name: front-marble-first, run: "trap mistake=fixed-order rows=6 cols=6 steps=2000 turn={index}", count: 4}
  - name: marbles-block
    run: trap mistake=share-a-cell rows=6 cols=7 steps=1000 turn={index}
    count: 4
  - name: rear-marble-steps-back
    run: trap mistake=wrong-one-steps-back rows=7 cols=7 steps=1500 turn={index}
    count: 4
  - name: wall-between-marbles
    run: trap mistake=collide-through-wall form=0 rows=9 cols=7 steps=3000 turn={index}
    count: 4
  - name: start-cells-are-free
    run: trap mistake=start-cell-blocks rows=6 cols=5 steps=500 turn={index}
    count: 4

  # Moves that a search must not skip.
  - name: win-beside-blue-drop
    run: trap mistake=gives-up-after-blue rows=7 cols=7 steps=8000 turn={index}
    count: 4
  - name: win-beside-double-drop
    run: trap mistake=gives-up-after-both rows=7 cols=7 steps=8000 turn={index}
    count: 4
  - name: win-across-double-drop
    run: trap mistake=gives-up-after-both form=0 rows=6 cols=6 turn={index}
    count: 4
  - name: only-one-marble-moves
    run: trap mistake=skips-if-still rows=5 cols=6 steps=1000 turn={index}
    count: 4
  - name: touching-marbles-move
    run: trap mistake=skips-if-touching rows=8 cols=7 turn={index}
    count: 4

  # The limit of ten moves. With few states, the winning one is the first of its depth.
  - name: distance-11-few-states
    run: distance goal=few-states moves=11 rows=8 cols=9 steps=15000 turn={index}
    count: 8
  - name: distance-10-few-states
    run: distance goal=few-states moves=10 rows=8 cols=8 steps=30000 turn={index}
    count: 2
  - {name: distance-1, run: distance goal=exact moves=1 rows=5 cols=6 turn=1}
  - {name: distance-2, run: distance goal=exact moves=2 rows=6 cols=7 turn=2}
  - {name: distance-3, run: distance goal=exact moves=3 rows=6 cols=7 turn=3}
  - {name: distance-4, run: distance goal=exact moves=4 rows=7 cols=8 turn=4}
  - {name: distance-5, run: distance goal=exact moves=5 rows=7 cols=8 turn=5}
  - {name: distance-6, run: distance goal=exact moves=6 rows=8 cols=9 turn=6}
  - {name: distance-7, run: distance goal=exact moves=7 rows=8 cols=9 turn=7}
  - {name: distance-8, run: distance goal=exact moves=8 rows=9 cols=10 turn=8}
  - name: distance-9
    run: distance goal=exact moves=9 rows=7 cols=9 steps=50000 turn={index}
    count: 3
  - name: distance-10
    run: distance goal=exact moves=10 rows=6 cols=10 steps=50000 turn={index}
    count: 4
  - name: distance-11
    run: distance goal=exact moves=11 rows=10 cols=7 steps=50000 turn={index}
    count: 4
  - {name: distance-12, run: distance goal=few-states moves=12 steps=30000}

  # States that a careless visited set confuses.
  - name: visited-per-marble
    run: trap mistake=marks-per-marble rows=6 cols=6 steps=500 turn={index}
    count: 3
  - name: visited-colours-swapped
    run: trap mistake=marks-ignore-colour rows=7 cols=7 steps=2000 turn={index}
    count: 3
  - name: visited-all-coordinates
    run: trap mistake=marks-lack-coordinate rows=7 cols=7 steps=500 turn={index}
    count: 2
  - {name: visited-hash-collision, run: trap mistake=marks-badly-hashed steps=2000, count: 2}
  - name: visited-row-stride
    run: trap mistake=marks-with-wrong-stride rows=6 cols=10 steps=20000 turn=0
    count: 3
  - name: visited-column-stride
    run: trap mistake=marks-with-wrong-stride rows=10 cols=6 steps=20000 turn=0

  # Shapes and sizes.
  - {name: widest, input: "3 10\n##########\n#BR.....O#\n##########\n"}
  - {name: widest-win, input: "3 10\n##########\n#O....R#B#\n##########\n"}
  - {name: tallest, input: "10 3\n###\n#O#\n#.#\n#.#\n#.#\n#.#\n#R#\n#.#\n#B#\n###\n"}
  - {name: tallest-win, input: "10 3\n###\n#R#\n#.#\n#.#\n#.#\n#.#\n#.#\n#O#\n#B#\n###\n"}
  - {name: two-lines, run: "distance goal=longest rows=4 cols=10 turn={index}", count: 2}
  - {name: full-length-roll, run: "trap mistake=short-roll steps=3000 turn={index}", count: 4}
  - {name: small, run: random rows=4..6 cols=4..6 walls=0..25, count: 2}
  - {name: largest-open, run: random rows=10 cols=10 walls=0}
  - {name: largest, run: random rows=10 cols=10 walls=12..25, count: 2}
  - name: distance-10-many-states
    run: distance goal=many-states moves=10 steps=4000 turn={index}
    count: 4
  - name: distance-11-many-states
    run: distance goal=many-states moves=11 steps=4000 turn={index}
    count: 2
  - {name: distance-over-50, run: distance goal=longest steps=100000}
  - {name: unsolvable-many-states, run: distance goal=unsolvable steps=5000, count: 2}
  - {name: most-states-in-ten-moves, run: distance goal=crowded steps=10000, count: 2}

  # What a search meets first depends on its order of directions, so these come in all eight turns.
  - {name: single-line-11, run: "distance goal=single-line moves=11 turn={index}", count: 8}
  - {name: single-line-10, run: "distance goal=single-line moves=10 turn={index}", count: 8}

  # A second trap for the mistakes that one test alone would catch.
  - name: blue-safe-behind-wall-again
    run: trap mistake=blue-in-line-loses form=0 rows=8 cols=6 steps=3000 turn={index}
    count: 4
  - name: win-across-double-drop-again
    run: trap mistake=gives-up-after-both form=0 rows=7 cols=6 steps=3000 turn={index}
    count: 4
  - name: full-length-roll-of-blue
    run: trap mistake=short-roll form=1 steps=1500 turn={index}
    count: 4
  - name: visited-column-stride-again
    run: trap mistake=marks-with-wrong-stride form=1 rows=10 cols=6 steps=10000 turn=0
    count: 2
  - name: visited-column-stride-on-one-path
    input: |
      10 6
      ######
      #O.#.#
      ##...#
      ####.#
      #....#
      #...##
      ##...#
      #..B.#
      #R.#.#
      ######

# Each breaks one rule. Most are small edits of "3 5\n#####\n#ROB#\n#####\n".
invalid_input:
  - {name: empty, input: ""}
  - {name: crlf, input: "3 5\r\n#####\r\n#ROB#\r\n#####\r\n"}
  - {name: no-final-newline, input: "3 5\n#####\n#ROB#\n#####"}
  - {name: blank-last-line, input: "3 5\n#####\n#ROB#\n#####\n\n"}
  - {name: leading-space, input: " 3 5\n#####\n#ROB#\n#####\n"}
  - {name: two-spaces, input: "3  5\n#####\n#ROB#\n#####\n"}
  - {name: tab, input: "3\t5\n#####\n#ROB#\n#####\n"}
  - {name: trailing-space, input: "3 5\n#####\n#ROB# \n#####\n"}
  - {name: leading-zero, input: "03 5\n#####\n#ROB#\n#####\n"}
  - {name: plus-sign, input: "3 +5\n#####\n#ROB#\n#####\n"}
  - {name: size-not-a-number, input: "3 x\n#####\n#ROB#\n#####\n"}
  - {name: too-few-rows, input: "2 5\n#####\n#####\n"}
  - {name: too-few-columns, input: "5 2\n##\n##\n##\n##\n##\n"}
  - {name: too-many-rows, input: "11 3\n###\n#R#\n#O#\n#B#\n###\n###\n###\n###\n###\n###\n###\n"}
  - {name: too-many-columns, input: "3 11\n###########\n#ROB......#\n###########\n"}
  - {name: missing-row, input: "4 5\n#####\n#ROB#\n#####\n"}
  - {name: extra-row, input: "3 5\n#####\n#ROB#\n#####\n#####\n"}
  - {name: short-row, input: "3 5\n#####\n#ROB#\n####\n"}
  - {name: long-row, input: "3 5\n#####\n#ROB##\n#####\n"}
  - {name: zero-for-hole, input: "3 5\n#####\n#R0B#\n#####\n"}
  - {name: open-top, input: "3 5\n##.##\n#ROB#\n#####\n"}
  - {name: open-bottom, input: "3 5\n#####\n#ROB#\n##.##\n"}
  - {name: open-left, input: "3 5\n#####\n.ROB#\n#####\n"}
  - {name: open-right, input: "3 5\n#####\n#ROB.\n#####\n"}
  - {name: hole-in-border, input: "3 5\n#####\n#R.BO\n#####\n"}
  - {name: no-red, input: "3 5\n#####\n#.OB#\n#####\n"}
  - {name: no-blue, input: "3 5\n#####\n#RO.#\n#####\n"}
  - {name: no-hole, input: "3 5\n#####\n#R.B#\n#####\n"}
  - {name: two-reds, input: "3 6\n######\n#ROBR#\n######\n"}
  - {name: two-blues, input: "3 6\n######\n#ROBB#\n######\n"}
  - {name: two-holes, input: "3 6\n######\n#ROBO#\n######\n"}

stress:
  - random rows=3..5 cols=3..5 walls=0..30
  - random rows=4..7 cols=4..7 walls=5..35
  - trap rows=4..6 cols=4..6 steps=300 turn=1..8
  - distance goal=exact moves=3..9 rows=5..8 cols=5..8 steps=1000 turn=1..8
  - trap rows=5..8 cols=6..10 steps=300 turn=1..8
  - distance goal=exact moves=10..11 rows=6..10 cols=7..10 steps=1500 turn=1..8
  - distance goal=few-states moves=10..11 rows=7..9 cols=7..9 steps=2000 turn=1..8
  - distance goal=single-line moves=10..11 turn=1..8
  - trap mistake=marks-ignore-colour rows=5..7 cols=5..7 steps=1500
  - trap mistake=marks-with-wrong-stride rows=5..6 cols=9..10 steps=2000
  - random rows=6..10 cols=6..10 walls=5..35
  - random rows=10 cols=10 walls=10..40
  - distance goal=many-states moves=9..12 steps=500 turn=1..8

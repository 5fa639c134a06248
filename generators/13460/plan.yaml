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
  - {name: one-row, run: random rows=3 cols=8..10 walls=0}
  - {name: one-column, run: random rows=8..10 cols=3 walls=0}
  - {name: tiny, run: random rows=5 cols=5..6 walls=10..25, count: 5}
  - {name: wide, run: random rows=4..5 cols=9..10 walls=10..20, count: 4}
  - {name: tall, run: random rows=9..10 cols=4..5 walls=10..20, count: 4}
  - {name: small, run: random rows=6..7 cols=6..7 walls=10..30, count: 8}
  - {name: medium, run: random rows=8..9 cols=8..9 walls=15..30, count: 8}
  - {name: largest-open, run: random rows=10 cols=10 walls=0, count: 2}
  - {name: largest-sparse, run: random rows=10 cols=10 walls=8..15, count: 6}
  - {name: largest, run: random rows=10 cols=10 walls=16..28, count: 10}
  - {name: largest-dense, run: random rows=10 cols=10 walls=30..40, count: 4}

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
  - random rows=6..10 cols=6..10 walls=5..35
  - random rows=10 cols=10 walls=10..40

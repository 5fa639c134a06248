# Breadth-first search over the places of both marbles, which roll one cell at a time.
import sys

MOST_MOVES = 10
DROPPED = -1


def roll(board: str, marble: int, other: int, step: int) -> int:
    while marble != DROPPED and board[marble + step] != "#" and marble + step != other:
        marble = DROPPED if board[marble + step] == "O" else marble + step
    return marble


def tilt(board: str, red: int, blue: int, step: int) -> tuple[int, int]:
    # Red rolls again, in case blue was in its way.
    red = roll(board, red, blue, step)
    blue = roll(board, blue, red, step)
    return roll(board, red, blue, step), blue


def fewest_moves(board: str, width: int) -> int:
    layer = {(board.index("R"), board.index("B"))}
    for moves in range(1, MOST_MOVES + 1):
        tilted = {tilt(board, *places, step) for places in layer for step in (1, -1, width, -width)}
        layer = {(red, blue) for red, blue in tilted if blue != DROPPED}
        if any(red == DROPPED for red, _ in layer):
            return moves
    return -1


def main() -> None:
    _, width, *rows = sys.stdin.read().split()
    print(fewest_moves("".join(rows), int(width)))


main()

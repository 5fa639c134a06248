# Breadth-first search over poses, one layer of equal cost at a time.
import sys
from collections.abc import Iterator

Track = set[tuple[int, int]]
Pose = tuple[int, ...]  # row, column, heading

EAST, WEST, SOUTH, NORTH = 1, 2, 3, 4
STEP = {EAST: (0, 1), WEST: (0, -1), SOUTH: (1, 0), NORTH: (-1, 0)}
LONGEST_GO = 3


def next_poses(track: Track, pose: Pose) -> Iterator[Pose]:
    row, col, heading = pose
    for turned in (SOUTH, NORTH) if heading in (EAST, WEST) else (EAST, WEST):
        yield row, col, turned
    row_step, col_step = STEP[heading]
    for _ in range(LONGEST_GO):
        row, col = row + row_step, col + col_step
        if (row, col) not in track:
            return
        yield row, col, heading


def fewest_commands(track: Track, start: Pose, goal: Pose) -> int:
    seen = {start}
    layer = {start}
    commands = 0
    while layer and goal not in layer:
        layer = {pose for last in layer for pose in next_poses(track, last)} - seen
        seen |= layer
        commands += 1
    return commands


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    rows, cols = next(numbers), next(numbers)
    cells = [(row, col) for row in range(1, rows + 1) for col in range(1, cols + 1)]
    track = {cell for cell in cells if next(numbers) == 0}
    poses = tuple(numbers)
    print(fewest_commands(track, poses[:3], poses[3:]))


main()

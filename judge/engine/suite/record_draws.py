"""Runs a Python generator, and records or replays its calls of `random` as the kit does its draws.

Usage: python3 -c THIS_TEXT GENERATOR ARGUMENT...
"""

import os
import random
import runpy
import sys
from typing import Any, Callable, Iterator, List, Optional

FRACTION_STEPS = 1 << 53
recorded: List[int] = []
replayed: Optional[Iterator[int]] = None
is_drawing = False


def draw(size: int, original: Callable[[], int]) -> int:
    """A number below `size`. One draw may be made of others, which are not recorded."""
    global is_drawing
    if is_drawing or size > 1 << 64:
        return original()
    is_drawing = True
    value = original() if replayed is None else min(next(replayed, 0), size - 1)
    is_drawing = False
    recorded.append(value)
    return value


def intercept() -> None:
    """Every function of the module comes down to one of these three."""
    kind: Any = random.Random
    below, bits, fraction = kind._randbelow, kind.getrandbits, kind.random
    kind._randbelow = lambda self, n: draw(n, lambda: int(below(self, n)))
    kind.getrandbits = lambda self, k: draw(1 << k, lambda: int(bits(self, k)))
    kind.random = lambda self: (
        draw(FRACTION_STEPS, lambda: int(fraction(self) * FRACTION_STEPS)) / FRACTION_STEPS)
    shared = getattr(random, "_inst")
    vars(random).update(random=shared.random, getrandbits=shared.getrandbits)


if "JUDGE_KIT_REPLAY" in os.environ:
    with open(os.environ["JUDGE_KIT_REPLAY"]) as file:
        replayed = iter([int(line) for line in file])
intercept()
del sys.argv[0]
if not sys.flags.isolated:
    sys.path[0] = os.path.dirname(sys.argv[0])
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
finally:
    with open(os.environ["JUDGE_KIT_RECORD"], "w") as file:
        file.writelines("%d\n" % value for value in recorded)

"""A problem whose tests and solutions cost next to nothing, so that judge's own cost shows."""

from measure import BenchError, Done, Workplace

SOURCE = '#include <unistd.h>\nint main(void) { return write(1, "1\\n", 2) != 2; }\n'


def write_problem(place: Workplace, tests: int) -> None:
    place.write("solution.c", SOURCE)
    for number in range(tests):
        place.write(f"tests{tests}/{number}.in", f"{number}\n")
        place.write(f"tests{tests}/{number}.ans", "1\n")


def submit(place: Workplace, tests: int) -> Done:
    done = place.run(place.judge, "submit", "solution.c", "-p", f"tests{tests}")
    if f"passed {tests} of {tests}" not in done.output:
        raise BenchError(done.output)
    return done

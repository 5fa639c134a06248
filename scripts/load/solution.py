"""Does what its input orders. Times are milliseconds of the whole process's CPU time."""

import sys
import threading
import time

THREADS = 30


def compute_until(milliseconds: int) -> None:
    while time.process_time() * 1000 < milliseconds:
        sum(range(2000))


def ask(times: int) -> None:
    for _ in range(times):
        print("?", flush=True)
        input()


order, number = input().split()
amount = int(number)
if order == "compute":
    compute_until(amount)
elif order in ("crowd", "relay"):
    threads = [threading.Thread(target=compute_until, args=(amount * i // THREADS,))
               for i in range(1, THREADS + 1)]
    for thread in threads:
        thread.start()
        if order == "relay":
            thread.join()
    for thread in threads:
        thread.join()
elif order == "print":
    for done in range(0, amount, 100):
        sys.stdout.write("123456789\n" * min(100, amount - done))
elif order == "crash":
    raise RuntimeError("as ordered")
elif order == "sleep":
    time.sleep(amount / 1000)
elif order in ("ask", "pester"):
    ask(amount + (order == "pester"))
elif order == "listen":
    input()
print("done")

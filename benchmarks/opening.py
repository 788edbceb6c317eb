"""Opens a document in a new server: the time, the first hover's time, and the memory."""

import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from benchmarks.client import Client, peak_megabytes

_RESULT = re.compile(r" +%\w+ = ")


def open_milliseconds(command: list[str], text: str) -> float:
    with closing(Client(command)) as client:
        start = time.perf_counter()
        client.open(text, [])
        if errors := client.errors():
            sys.exit(f"{command[-1]} rejects the workload: {errors[0]}")
        return (time.perf_counter() - start) * 1000


def far_result(text: str) -> tuple[int, int]:
    """The line and column of the result that is three quarters of the way down."""
    lines = text.split("\n")
    results = [n for n, line in enumerate(lines) if _RESULT.match(line)]
    line = results[len(results) * 3 // 4]
    return line, lines[line].index("%") + 1


def hover(client: Client, line: int, column: int) -> None:
    if not client.ask_at("hover", line, column):
        sys.exit(f"line {line + 1} has no hover")


def first_hover_milliseconds(command: list[str], text: str) -> float:
    """It is asked at once."""
    place = far_result(text)
    with closing(Client(command)) as client:
        start = time.perf_counter()
        client.open(text, [])
        hover(client, *place)
        return (time.perf_counter() - start) * 1000


def open_megabytes(command: list[str], text: str) -> tuple[float, float]:
    """The server's peak, and the sum of those of the processes that it starts."""
    peaks: dict[int, float] = {}
    with closing(Client(command)) as client, ThreadPoolExecutor(1) as reader:
        client.open(text, [])
        opening, server = reader.submit(client.errors), client.process.pid
        while not opening.done():
            with suppress(OSError, StopIteration):  # A helper may end at any time.
                for children in Path(f"/proc/{server}/task").glob("*/children"):
                    helpers = map(int, children.read_text().split())
                    peaks |= {helper: peak_megabytes(helper) for helper in helpers}
            time.sleep(0.02)
        return peak_megabytes(server), sum(peaks.values())

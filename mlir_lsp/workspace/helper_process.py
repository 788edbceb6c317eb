"""Starting helper processes. It imports little, as the first starts before the server loads."""

import os
import subprocess
import sys
from contextlib import suppress

Process = subprocess.Popen[bytes]

_MOST_PROCESSES = 7
_BYTES_A_WRITE = 2_000_000
"""Large, as each write waits its turn with the thread that reads the document."""


def start_helpers(wanted: int, loads_dialects: bool = False) -> list[Process]:
    """No more than there are other cores. Each ends when its input does."""
    program = (
        f"import gc; gc.disable(); from {__package__}.clearing import main; main({loads_dialects})"
    )
    started = []
    with suppress(OSError):  # A document then reads all by itself.
        for _ in range(min(wanted, other_cores())):
            # With -P, no module comes from the current folder, which may be a repository.
            process = subprocess.Popen(
                [sys.executable, "-P", "-c", program],
                bufsize=_BYTES_A_WRITE,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
            started.append(process)
    return started


def other_cores() -> int:
    return min((os.cpu_count() or 1) - 1, _MOST_PROCESSES)


class EarlyHelper:
    """Editors start the server to open a file, so one helper gets ready while the server does."""

    def __init__(self) -> None:
        self._waiting = start_helpers(1, loads_dialects=True)

    def take(self) -> list[Process]:
        """Only the first to ask gets it, on whichever thread."""
        with suppress(IndexError):
            return [self._waiting.pop()]
        return []

    def dismiss(self) -> None:
        for process in self.take():
            process.kill()
            process.communicate()

"""Running a command of the user's, such as `mlir-opt`, with no shell."""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from mlir_lsp.workspace.options import Options
from mlir_lsp.workspace.programs import find_program

TIMEOUT = 30.0
_MOST_ERRORS = 16 << 20


def command_of(
    options: Options, key: str, folder: Path, expand: Callable[[str], str] = str
) -> tuple[str, ...]:
    """The words of a setting. A relative path in the first counts from `folder`.

    `expand` gets each word by itself, so the spaces that it adds split nothing.
    """
    value = options.table[key]
    if not isinstance(value, str):
        words = options.strings(key)
    else:
        try:
            words = shlex.split(value.replace("\\", "\\\\") if os.name == "nt" else value)
        except ValueError as error:
            options.refuse(key, f"is not a command line: {str(error).lower()}")
    if not words:
        options.refuse(key, "names no program")
    words = [*map(expand, words)]
    program = find_program(words[0], folder)
    if program is None:
        options.refuse(key, f"names '{words[0]}', which is not found or not executable")
    return program, *words[1:]


class ToolError(Exception):
    """Its text goes on from the tool's name."""


class Ran(NamedTuple):
    status: int
    output: bytes
    errors: str

    @property
    def ending(self) -> str:
        """How a run failed, to follow the tool's name."""
        how = f"failed with exit code {self.status}"
        if self.status < 0:
            how = f"crashed with signal {-self.status}"
        first = self.errors.strip().partition("\n")[0][:200].strip()
        return f"{how}: {first}" if first else how


class Tool:
    """`cancel` may be called from another thread."""

    def __init__(
        self, command: Sequence[str], timeout: float = TIMEOUT, folder: Path | None = None
    ) -> None:
        self._command, self._timeout, self._folder = command, timeout, folder
        self.name = os.path.basename(command[0])
        self._lock = Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self.cancelled = False

    def run(self, given: bytes, most_output: int = 0) -> Ran:
        """Only `most_output` bytes of standard output are kept. Raises `ToolError`."""
        try:
            # A signal interrupts only this thread, so it cannot lose a process that is starting.
            with ThreadPoolExecutor(1) as thread:
                try:
                    return thread.submit(self._run, given, most_output).result()
                except (SystemExit, KeyboardInterrupt):
                    self.cancel()
                    raise
        except subprocess.TimeoutExpired:
            raise ToolError(f"did not finish within {self._timeout:g} s") from None
        except (OSError, ValueError) as error:
            raise ToolError(f"could not be started: {getattr(error, 'strerror', error)}") from None

    def cancel(self) -> None:
        with self._lock:
            self.cancelled = True
            if self._process:
                _end(self._process)

    def _run(self, data: bytes, most_output: int) -> Ran:
        # With files for pipes, neither a tool that reads nothing nor a stray child can block us.
        file = tempfile.TemporaryFile
        with file() as given, file() as printed, file() as said:
            given.write(data)
            given.seek(0)
            with self._lock:
                if self.cancelled:
                    return Ran(0, b"", "")
                process = self._process = subprocess.Popen(
                    self._command,
                    stdin=given,
                    stdout=printed if most_output else subprocess.DEVNULL,
                    stderr=said,
                    cwd=self._folder,
                    start_new_session=True,
                )
            try:
                status = process.wait(self._timeout)
            finally:
                with self._lock:
                    _end(process)
                    self._process = None
                process.wait()
            size = min(printed.seek(0, os.SEEK_END), most_output)
            printed.seek(0)
            said.seek(0)
            return Ran(status, printed.read(size), said.read(_MOST_ERRORS).decode(errors="replace"))


def _end(process: "subprocess.Popen[bytes]") -> None:
    """With its children, as the tool may be a wrapper script."""
    if process.returncode is None:
        with suppress(OSError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)

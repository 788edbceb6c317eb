"""Running the user's own verifier, such as `mlir-opt`, with no shell."""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock

from mlir_lsp.lint.second_opinion import Remark, Sample, remarks_in
from mlir_lsp.workspace.options import Options
from mlir_lsp.workspace.programs import find_program

TIMEOUT = 30.0
_MOST_OUTPUT = 16 << 20


def command_of(options: Options, folder: Path) -> tuple[str, ...]:
    """The words of the setting `verifier`. A relative path in the first counts from `folder`."""
    value = options.table["verifier"]
    if not isinstance(value, str):
        words = options.strings("verifier")
    else:
        try:
            words = shlex.split(value.replace("\\", "\\\\") if os.name == "nt" else value)
        except ValueError as error:
            options.refuse("verifier", f"is not a command line: {str(error).lower()}")
    if not words:
        options.refuse("verifier", "names no program")
    program = find_program(words[0], folder)
    if program is None:
        options.refuse("verifier", f"names '{words[0]}', which is not found or not executable")
    return program, *words[1:]


class Verifier:
    """`cancel` may be called from another thread."""

    def __init__(
        self, command: Sequence[str], timeout: float = TIMEOUT, folder: Path | None = None
    ) -> None:
        self._command, self._timeout, self._folder = command, timeout, folder
        self._name = os.path.basename(command[0])
        self._lock = Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self.cancelled = False

    def ask(self, samples: Iterable[Sample]) -> list[Remark]:
        """One run for each, so that a crash costs only its own. Only one failure is told."""
        remarks: list[Remark] = []
        failures: list[Remark] = []
        for sample in samples:
            try:
                status, output = self._run(sample.prepared())
            except (OSError, ValueError, subprocess.TimeoutExpired) as error:
                trouble = f"could not be started: {getattr(error, 'strerror', error)}"
                if isinstance(error, subprocess.TimeoutExpired):
                    trouble = f"did not finish within {self._timeout:g} s"
                failures.append(self._failure(sample, trouble))
                break
            if self.cancelled:
                break
            said = remarks_in(output, sample)
            remarks += said
            if status not in (0, 1) or (status and not any(r.kind == "error" for r in said)):
                failures.append(self._failure(sample, _ending(status, output)))
        return remarks + failures[:1]

    def cancel(self) -> None:
        with self._lock:
            self.cancelled = True
            if self._process:
                _end(self._process)

    def _failure(self, sample: Sample, trouble: str) -> Remark:
        return Remark(sample.first_line, 0, "failure", f"the verifier '{self._name}' {trouble}")

    def _run(self, text: bytes) -> tuple[int, str]:
        # With files for pipes, neither a tool that reads nothing nor a stray child can block us.
        with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as said:
            given.write(text)
            given.seek(0)
            with self._lock:
                if self.cancelled:
                    return 0, ""
                process = self._process = subprocess.Popen(
                    self._command,
                    stdin=given,
                    stdout=subprocess.DEVNULL,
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
            said.seek(0)
            return status, said.read(_MOST_OUTPUT).decode(errors="replace")


def _end(process: "subprocess.Popen[bytes]") -> None:
    """With its children, as the tool may be a wrapper script."""
    if process.returncode is None:
        with suppress(OSError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)


def _ending(status: int, output: str) -> str:
    how = f"crashed with signal {-status}" if status < 0 else f"failed with exit code {status}"
    first = output.strip().partition("\n")[0][:200].strip()
    return f"{how}: {first}" if first else how

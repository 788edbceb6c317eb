"""Running a lit test's `RUN` lines with the user's own tool, on a copy of the test's text."""

import re
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.codes.lit import FAILURE
from mlir_lsp.lint.lit.check_lines import ANYTHING
from mlir_lsp.lint.lit.pipelines import Pipeline, Refused, pipeline_of
from mlir_lsp.lint.lit.runs import Checker, checker_of
from mlir_lsp.lint.lit.updating import Printed
from mlir_lsp.syntax.cutting.script import Run, script_lines, script_of
from mlir_lsp.text.store import TextStore
from mlir_lsp.workspace.programs import find_program
from mlir_lsp.workspace.runs import ToolRuns

_FILECHECKS = ("FileCheck", *(f"FileCheck-{version}" for version in range(30, 13, -1)))
_START_PYPIS = (
    "import sys; sys.path.append(sys.argv.pop(1)); "
    "from filecheck.main import main; sys.exit(main())"
)
_nearest = re.compile(r"(?m)^<stdin>:(\d+):\d+: note: (possible|found|scanning|'next')").findall
_substitution = re.compile(r"%[%sSp]").sub


class Outcome(NamedTuple):
    passed: int
    """How many `RUN` lines."""
    failures: list[Diagnostic]
    refusals: list[str]


class _Failed(Exception):
    def __init__(self, failures: list[Diagnostic]) -> None:
        self.failures = failures


class LitRunner(ToolRuns):
    """Its methods raise `Refused` where they can do nothing."""

    def __init__(self, command: Sequence[str], path: Path) -> None:
        self._command, self._path = command, path

    def run(self, text: str, line: int | None = None) -> Outcome:
        """All `RUN` lines, or the one that starts on a line."""
        store = TextStore(text)
        passed, failures, refusals = 0, list[Diagnostic](), list[str]()
        with self._copy(text) as copy:
            for at, run in _runs(store):
                if line not in (None, at):
                    continue
                try:
                    pipeline = pipeline_of(run)
                except Refused as refusal:
                    refusals.append(_not_run(at, refusal))
                    continue
                try:
                    output = self._output(pipeline, store, copy, at)
                    if pipeline.checker:
                        self._check(pipeline.checker, output, store, copy, at)
                    passed += 1
                except _Failed as failed:
                    failures += failed.failures
        return Outcome(passed, sorted(set(failures)), refusals)

    def outputs(self, text: str) -> list[Printed]:
        """A prefix that a refused line also uses is not offered for rewriting."""
        store = TextStore(text)
        pipelines, locked = list[tuple[int, Pipeline]](), dict[str, str]()
        for at, run in _runs(store):
            try:
                pipelines.append((at, pipeline_of(run)))
            except Refused as refusal:
                checkers = filter(None, (checker_of(c) for each in run.branches for c in each))
                locked |= {p: _not_run(at, refusal) for each in checkers for p in each.prefixes}
        printed = []
        with self._copy(text) as copy:
            for at, pipeline in pipelines:
                named = pipeline.checker.prefixes if pipeline.checker else ()
                prefixes = tuple(prefix for prefix in named if prefix not in locked)
                if not prefixes or any(stage.must_fail for stage in pipeline.stages):
                    continue
                try:
                    output = self._output(pipeline, store, copy, at)
                except _Failed as failed:
                    raise Refused(described(store, failed.failures[0])) from None
                lines = output.decode(errors="surrogateescape").replace("\r\n", "\n")
                # A place in the test moves with the new lines, and with the checkout.
                places = rf'("?){re.escape(str(copy))}\1(?:(?:\\22)?:\d+:\d+)?'
                printed.append(Printed(prefixes, re.sub(places, ANYTHING, lines)))
        if not printed:
            raise Refused(next(iter(locked.values()), "no RUN line pipes IR into FileCheck"))
        return printed

    def prove(self, text: str) -> None:
        """Refuses new CHECK lines that do not pass."""
        if failures := self.run(text).failures:
            raise Refused(f"the new CHECK lines would not pass: {failures[0].message}")

    @contextmanager
    def _copy(self, text: str) -> Iterator[Path]:
        """The editor's text may be unsaved."""
        with tempfile.TemporaryDirectory(prefix="mlir-lsp-") as folder:
            copy = Path(folder, self._path.name)
            copy.write_bytes(text.encode(errors="surrogateescape"))
            yield copy

    def _output(self, pipeline: Pipeline, store: TextStore, copy: Path, line: int) -> bytes:
        folder, data = str(self._path.absolute().parent), b""
        meanings = {"%%": "%", "%s": str(copy), "%S": folder, "%p": folder}
        for stage in pipeline.stages:
            arguments = [_substitution(lambda m: meanings[m[0]], word) for word in stage.arguments]
            given = copy.read_bytes() if stage.reads_the_test else data
            ran = self.start([*self._command, *arguments], given, copy.parent)
            if bool(ran.status) != stage.must_fail:
                name = Path(self._command[0]).name
                how = ran.ending if ran.status else "succeeded, but `not` expects it to fail"
                found = _failures(ran.errors, store, copy) if ran.status else []
                raise _Failed(found or [_failure(store, line, f"'{name}' {how}")])
            errors = ran.errors.encode() if stage.passes_errors_on else b""
            data = errors + (ran.output if stage.passes_output_on else b"")
        return data

    def _check(
        self, checker: Checker, output: bytes, store: TextStore, copy: Path, line: int
    ) -> None:
        flags = [
            f"-D{value}" if name == "D" else f"--{name}" + f"={value}" * bool(value)
            for name, value in checker.flags
            if not name.startswith("dump-input")
        ]
        ran = self.start([*self._filecheck(), str(copy), *flags], output, copy.parent)
        if ran.status:
            said = ran.errors + ran.output.decode(errors="replace")
            found = _failures(said, store, copy, output.decode(errors="replace").split("\n"))
            raise _Failed(found or [_failure(store, line, f"FileCheck {ran.ending}")])

    def _filecheck(self) -> list[str]:
        """LLVM's, beside the tool or on PATH, and else PyPI's."""
        beside = Path(self._command[0]).resolve().parent
        found = (find_program(name, beside) for name in ("./FileCheck", *_FILECHECKS))
        if program := next(filter(None, found), None):
            return [program]
        package = find_spec("filecheck")
        if not (package and package.origin):
            raise Refused("no FileCheck is found")
        return [sys.executable, "-P", "-c", _START_PYPIS, str(Path(package.origin).parents[1])]


def described(store: TextStore, failure: Diagnostic) -> str:
    return f"line {store.line_of(failure.start) + 1}: {failure.message}"


def _not_run(line: int, refusal: Refused) -> str:
    return f"line {line + 1} is not run, as {refusal}"


def _runs(store: TextStore) -> list[tuple[int, Run]]:
    """Each with the line that it starts on."""
    lines = script_lines(store)
    if (script := script_of(lines)) is None:
        raise Refused("the file has no RUN line")
    return [(store.line_of(lines[run.lines.start].start), run) for run in script.runs]


def _failures(
    said: str, store: TextStore, copy: Path, output: Sequence[str] = ()
) -> list[Diagnostic]:
    """The errors that a tool or FileCheck places in the test."""
    place = rf"(?:within split at )?{re.escape(str(copy))}(?::(\d+) offset )?:(\d+)(?::\d+)?"
    pieces = re.split(rf"(?m)^{place}: error: (.*)", said)[1:]
    failures = []
    for split, line, message, notes in zip(*[iter(pieces)] * 4, strict=True):
        nearest = [int(n) for n, _ in sorted(_nearest(notes), key=lambda n: n[1] == "scanning")]
        if nearest and nearest[0] <= len(output):
            message += f"; the nearest line of the output is: {output[nearest[0] - 1].strip()}"
        failures.append(_failure(store, int(split or 1) + int(line) - 2, message.strip()))
    return failures


def _failure(store: TextStore, line: int, message: str) -> Diagnostic:
    line = max(line, 0)
    end = store.line_end(line)
    return Diagnostic.of(FAILURE, end - len(store.line(line).lstrip()), end, message)

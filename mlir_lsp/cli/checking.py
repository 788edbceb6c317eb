"""Checking and fixing files, on all cores when there are many."""

import gc
import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.analysis.document import Document
from mlir_lsp.api.diagnostics import published
from mlir_lsp.api.places import Place, place_numbers
from mlir_lsp.cli.discovery import STDIN
from mlir_lsp.cli.results import Result, excerpts_of
from mlir_lsp.cli.stopping import start_worker, tidy_stop
from mlir_lsp.cli.terminal import reason
from mlir_lsp.codes.tool import BYTECODE
from mlir_lsp.lint.baseline import Recorded, fingerprint
from mlir_lsp.lint.fixes import edits_of, has_guess, may_uncover, safe_fixes
from mlir_lsp.lint.linting import every_diagnostic, limited
from mlir_lsp.lint.settings import RuleChoices, Settings
from mlir_lsp.lint.unchecked import unchecked_ops
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.rewrite.gate import try_edits
from mlir_lsp.syntax.reader.file_limits import LARGEST_FILE, NEEDS_A_TOOL, TOO_LARGE
from mlir_lsp.syntax.tree.internal_errors import internal_error
from mlir_lsp.syntax.tree.nesting import deep_recursion
from mlir_lsp.workspace.baselines import Baseline
from mlir_lsp.workspace.options import SEVERITIES
from mlir_lsp.workspace.projects import Projects
from mlir_lsp.workspace.sources import decode, is_bytecode
from mlir_lsp.workspace.walking import BYTECODE_EXTENSION
from mlir_lsp.workspace.writing import replace_contents

_WORTH_A_PROCESS = 100_000
"""In bytes: each process loads the dialects anew."""
_WORTH_A_COLLECTION = 500_000
"""In new objects."""
_MOST_ASKED = 100
"""How many findings of a file are asked for a guess. One at a name compares it with all others."""


class Job(NamedTuple):
    """What the command line asks to be done to each file."""

    choices: RuleChoices
    mode: Literal["check", "fix", "diff"]
    guess: bool
    with_edits: bool
    """Whether the output shows the edits of each fix."""
    with_guesses: bool
    """Whether the output says what `--unsafe-fixes` would add."""
    config: Path | None
    isolated: bool
    fail_on: str | None
    llvm_version: int | None
    stdin_name: Path | None
    named_bytecode: frozenset[Path]
    """The `.mlirbc` files that the command line names."""
    tool: tuple[str, ...]
    verifier: tuple[str, ...]
    verifier_timeout: float
    baseline: Path | None
    writes_baseline: bool

    @property
    def projects(self) -> Projects:
        return _projects(self.config, self.isolated)

    def name_of(self, path: Path) -> Path:
        return (self.stdin_name or path) if path == STDIN else path

    def settings_for(self, path: Path) -> Settings:
        return self.projects.settings_for(
            self.name_of(path), self.choices, llvm_version=self.llvm_version
        )


_projects = cache(Projects)
_baseline = cache(Baseline)


@contextmanager
def checking(job: Job, paths: Sequence[Path]) -> Iterator[Iterator[Result]]:
    """The results, in the order of `paths`. No worker outlives the block."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    shares = len(paths) if job.verifier else sum(map(_size, paths)) // _WORTH_A_PROCESS
    workers = min(cores, len(paths), shares, 61)  # Windows allows no more.
    if workers < 2 or STDIN in paths:
        yield (check_file(job, path) for path in paths)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    size = min(len(paths) // (workers * 16) + 1, 8)
    batches = [paths[first : first + size] for first in range(0, len(paths), size)]
    # From 3.14 Python no longer forks by default, and each worker would load everything anew.
    context = get_context("fork" if sys.platform == "linux" else None)
    pool = ProcessPoolExecutor(workers, context, initializer=start_worker)
    with tidy_stop():
        try:
            # `pool.map` cancels its futures at a signal, for which Python 3.11 prints a traceback.
            futures = [pool.submit(_check_batch, job, batch) for batch in batches]
            yield (result for future in futures for result in future.result())
        except BaseException:
            # Shutting the pool down would first let each worker finish its files.
            running = active_children()
            for worker in running:
                worker.terminate()
            for worker in running:
                worker.join()
            raise
    pool.shutdown()


def _check_batch(job: Job, paths: Sequence[Path]) -> list[Result]:
    return [check_file(job, path) for path in paths]


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


@deep_recursion()
def check_file(job: Job, path: Path) -> Result:
    name = str(job.name_of(path))
    # A tree holds no garbage while it grows, so collecting would only walk it again and again.
    gc.disable()
    if gc.get_count()[0] > _WORTH_A_COLLECTION:
        gc.collect()
    try:
        if _size(path) > LARGEST_FILE:
            refusal = Diagnostic.of(TOO_LARGE.code, 0, 0, TOO_LARGE.message)
            unread = Document("", job.settings_for(path).catalog)
            return _with_findings(job, Result(name, fails=True), unread, [refusal])
        data = _read(path)
        return (_checked_bytecode if is_bytecode(data) else _checked)(job, path, name, data)
    except (OSError, ValueError) as error:
        return Result(name, trouble=reason(error))
    except MemoryError:
        return Result(name, trouble="there is not enough memory to check it")
    except Exception as error:
        internal_error("checking a file", (0, 0), error)
        return Result(name, trouble=f"mlir-lsp has a fault: it raised {type(error).__name__}")


def _read(path: Path) -> bytes:
    if path == STDIN:
        return sys.stdin.buffer.read(LARGEST_FILE + 1)
    with path.open("rb") as stream:
        return stream.read() if path.is_file() else stream.read(LARGEST_FILE + 1)


def _checked_bytecode(job: Job, path: Path, name: str, data: bytes) -> Result:
    """The findings are about the tool's text, so none is fixed."""
    from mlir_lsp.workspace.bytecode import as_text
    from mlir_lsp.workspace.tool import Tool, ToolError

    settings = job.settings_for(path)
    result = Result(name, output=data if path == STDIN and job.mode == "fix" else b"")
    try:
        if not job.tool:
            raise ToolError(NEEDS_A_TOOL)
        with tidy_stop():
            text = decode(as_text(data, Tool(job.tool, job.verifier_timeout))).text
    except ToolError as error:
        # A repository may hold bytecode that it never meant us to read.
        is_stray = path.suffix == BYTECODE_EXTENSION and path not in job.named_bytecode
        document, found = Document("", settings.catalog), []
        if severity := settings.severity(BYTECODE.name, "warning" if is_stray else "error"):
            found = [Diagnostic(0, 0, severity, BYTECODE.name, str(error))]
    else:
        document = Document(text, settings.catalog)
        result, found = _linted(job, result, document, settings)
    result = replace(result, fails=_fails(job, settings, found))
    return _with_findings(job, result, document, found, can_fix=False)


def _checked(job: Job, path: Path, name: str, data: bytes) -> Result:
    settings, source = job.settings_for(path), decode(data)
    document = Document(source.text, settings.catalog)
    result = Result(name)
    if job.mode != "check":
        from mlir_lsp.cli.diffs import unified_diff
        from mlir_lsp.lint.fix_all import fix_all

        # Each round of fixing leaves a tree behind.
        gc.set_threshold(_WORTH_A_COLLECTION, 1, 1)
        gc.enable()
        fixed = fix_all(document, settings, job.guess)
        if job.mode == "diff":
            result = Result(name, fixes=fixed.fixes, output=unified_diff(name, source, fixed.edits))
        elif path == STDIN:
            document = fixed.document
            result = Result(name, fixes=fixed.fixes, output=source.encode(document.store.text))
        elif fixed.fixes:
            try:
                texts = source.text, fixed.document.store.text
                with tidy_stop():
                    replace_contents(path, *map(source.encode, texts))
                document, result = fixed.document, Result(name, fixes=fixed.fixes)
            except (OSError, ValueError) as error:
                result = Result(name, trouble=f"not fixed: {reason(error)}")
    result, found = _linted(job, result, document, settings)
    fails = _fails(job, settings, found) or (job.mode == "diff" and result.fixes > 0)
    return _with_findings(job, replace(result, fails=fails), document, found)


def _linted(
    job: Job, result: Result, document: Document, settings: Settings
) -> tuple[Result, list[Diagnostic]]:
    """The findings to show, and the result with what it owes to a baseline."""
    found = every_diagnostic(document, settings, _second_opinion(job, document))
    if job.baseline is None:
        return result, limited(document, found, settings)
    if job.writes_baseline:
        counts = Counter(fingerprint(document.store, each) for each in found)
        return replace(result, fingerprints=counts, in_baseline=counts.total()), []
    recorded = Recorded(_baseline(job.baseline).of(Path(result.path)))
    new = limited(document, recorded.without(document.store, found), settings)
    return replace(result, in_baseline=recorded.excused), new


def _fails(job: Job, settings: Settings, found: list[Diagnostic]) -> bool:
    failing = SEVERITIES[: SEVERITIES.index(job.fail_on or settings.fail_on) + 1]
    return any(each.severity in failing for each in found)


def _with_findings(
    job: Job, result: Result, document: Document, found: list[Diagnostic], can_fix: bool = True
) -> Result:
    diagnostics = tuple(published(document, each, result.path) for each in found)
    if job.mode != "check" or not can_fix:  # What `--fix` has left, it cannot mend.
        diagnostics = tuple(replace(each, fix=None) for each in diagnostics)
    excerpts = excerpts_of(document.store, diagnostics)
    pairs = [*zip(diagnostics, found, strict=True)]
    if job.with_guesses and can_fix:
        result = _with_guesses(result, document, [each for ours, each in pairs if not ours.fix])
    fixable = {ours: each for ours, each in pairs if ours.fix and job.with_edits}
    # All are built before the gate tries any.
    actions = {ours: next(safe_fixes(document, each)) for ours, each in fixable.items()}
    fixes = {
        ours: (edits_of(fix.build), may_uncover(fixable[ours], fix))
        for ours, fix in actions.items()
    }
    edits = {ours: _placed(document, *fix) for ours, fix in fixes.items()}
    return replace(
        result,
        diagnostics=diagnostics,
        excerpts=excerpts,
        edits=edits,
        unchecked=unchecked_ops(document),
    )


def _with_guesses(result: Result, document: Document, unmended: list[Diagnostic]) -> Result:
    guesses = sum(has_guess(document, each) for each in unmended[:_MOST_ASKED])
    return replace(result, guesses=guesses, may_have_more_guesses=len(unmended) > _MOST_ASKED)


def _placed(document: Document, fix: list[TextEdit], uncovers: bool) -> list[tuple[Place, str]]:
    if not try_edits(document, fix).is_harmless(uncovers):
        return []
    return [(Place(*place_numbers(document.store, start, end)), text) for start, end, text in fix]


def _second_opinion(job: Job, document: Document) -> list[Diagnostic]:
    if not job.verifier:
        return []
    from mlir_lsp.lint.second_opinion import located, samples
    from mlir_lsp.workspace.verifier import Verifier

    with tidy_stop():
        return located(
            document, Verifier(job.verifier, job.verifier_timeout).ask(samples(document))
        )

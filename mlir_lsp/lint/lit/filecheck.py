"""Warnings about FileCheck directives that check nothing, and their fixes."""

import re
from collections.abc import Iterator
from functools import partial

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.codes.filecheck import FILECHECK_DIRECTIVE, FILECHECK_PREFIX
from mlir_lsp.lint.comments import Placed, comment_warning, read_chunks, replacement
from mlir_lsp.lint.lit.refusals import refusals
from mlir_lsp.lint.lit.runs import Runs
from mlir_lsp.lint.lit.slips import Slips
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.cutting.script import script_lines
from mlir_lsp.text.store import TextStore

_filecheck = re.compile(r"\bfilecheck(?:-\d+)?\b([^|;&]*?%s)", re.IGNORECASE).search


def filecheck_diagnostics(store: TextStore, runs: Runs) -> Iterator[Diagnostic]:
    chunks = read_chunks(store, Slips, runs)
    for base, _, found in chunks:
        for start, end, written, meant in found.slips:
            message = (
                f"FileCheck skips '{written}', so this checks nothing; did you mean '{meant}'?"
            )
            fixes = partial(replacement, f"Change to {meant}", base + start, base + end, meant)
            yield comment_warning(base + start, base + end, FILECHECK_DIRECTIVE, message, fixes)
    if runs.certain:
        yield from _disabled_prefixes(store, runs, chunks)
    yield from refusals(store, runs)


def _disabled_prefixes(
    store: TextStore, runs: Runs, chunks: list[Placed[Slips]]
) -> Iterator[Diagnostic]:
    for prefix in sorted(set[str]().union(*(found.sure_strays for _, _, found in chunks))):
        start = next(_strays(chunks, prefix))
        count = sum(len(found.strays.get(prefix, ())) for _, _, found in chunks)
        subject = "this checks" if count == 1 else f"its {count} directives check"
        message = f"no RUN line enables the prefix '{prefix}', so {subject} nothing"
        fixes = partial(_prefix_fixes, store, runs, chunks, prefix)
        yield comment_warning(start, start + len(prefix), FILECHECK_PREFIX, message, fixes)


def _strays(chunks: list[Placed[Slips]], prefix: str) -> Iterator[int]:
    return (base + at for base, _, found in chunks for at, _ in found.strays.get(prefix, ()))


def _prefix_fixes(
    store: TextStore, runs: Runs, chunks: list[Placed[Slips]], prefix: str
) -> list[Action]:
    from difflib import get_close_matches

    def renamed(new: str) -> list[TextEdit]:
        return [TextEdit(at, at + len(prefix), new) for at in _strays(chunks, prefix)]

    fixes = [
        Action(f"Change the prefix {prefix} to {other}", partial(renamed, other))
        for other in get_close_matches(prefix, sorted(runs.prefixes), 3, 0)
    ]
    for line in script_lines(store):
        if match := _filecheck(line.text):
            # Naming any prefix switches the default one off.
            named = "-check-prefix" in re.split("[|;&]", line.text[match.start() :])[0]
            if not named and line.text.rstrip().endswith("\\"):
                continue
            flag = f" --check-prefix={prefix}" if named else f" --check-prefixes=CHECK,{prefix}"
            at = line.start + match.end()
            return fixes + replacement(f"Enable {prefix} on the RUN line", at, at, flag)
    return fixes

"""Warnings about FileCheck directives that check nothing, and their fixes."""

import re
from collections.abc import Iterator
from functools import partial

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.codes.filecheck import FILECHECK_DIRECTIVE, FILECHECK_PREFIX, FILECHECK_VARIABLE
from mlir_lsp.lint.comments import Placed, comment_warning, read_chunks
from mlir_lsp.lint.lit.directives import Directives
from mlir_lsp.lint.lit.runs import Runs, run_lines
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.text.store import TextStore

_filecheck = re.compile(r"\bfilecheck(?:-\d+)?\b([^|;&]*?%s)", re.IGNORECASE).search


def filecheck_diagnostics(store: TextStore, runs: Runs) -> Iterator[Diagnostic]:
    chunks = read_chunks(store, Directives, runs)
    for base, _, found in chunks:
        for start, end, written, meant in found.slips:
            message = (
                f"FileCheck skips '{written}', so this checks nothing; did you mean '{meant}'?"
            )
            fixes = partial(_replacement, f"Change to {meant}", base + start, base + end, meant)
            yield comment_warning(base + start, base + end, FILECHECK_DIRECTIVE, message, fixes)
    if runs.certain:
        yield from _disabled_prefixes(store, runs, chunks)
        yield from _undefined_variables(store, runs, chunks)


def _replacement(title: str, start: int, end: int, text: str) -> list[Action]:
    return [Action(title, lambda: [TextEdit(start, end, text)])]


def _disabled_prefixes(
    store: TextStore, runs: Runs, chunks: list[Placed[Directives]]
) -> Iterator[Diagnostic]:
    for prefix in sorted(set[str]().union(*(found.sure_strays for _, _, found in chunks))):
        start = next(_strays(chunks, prefix))
        count = sum(len(found.strays.get(prefix, ())) for _, _, found in chunks)
        subject = "this checks" if count == 1 else f"its {count} directives check"
        message = f"no RUN line enables the prefix '{prefix}', so {subject} nothing"
        fixes = partial(_prefix_fixes, store, runs, chunks, prefix)
        yield comment_warning(start, start + len(prefix), FILECHECK_PREFIX, message, fixes)


def _strays(chunks: list[Placed[Directives]], prefix: str) -> Iterator[int]:
    return (base + at for base, _, found in chunks for at, _ in found.strays.get(prefix, ()))


def _prefix_fixes(
    store: TextStore, runs: Runs, chunks: list[Placed[Directives]], prefix: str
) -> list[Action]:
    from difflib import get_close_matches

    def renamed(new: str) -> list[TextEdit]:
        return [TextEdit(at, at + len(prefix), new) for at in _strays(chunks, prefix)]

    fixes = [
        Action(f"Change the prefix {prefix} to {other}", partial(renamed, other))
        for other in get_close_matches(prefix, sorted(runs.prefixes), 3, 0)
    ]
    for line in run_lines(store):
        if match := _filecheck(line.text):
            # Naming any prefix switches the default one off.
            named = "-check-prefix" in re.split("[|;&]", line.text[match.start() :])[0]
            if not named and line.text.rstrip().endswith("\\"):
                continue
            flag = f" --check-prefix={prefix}" if named else f" --check-prefixes=CHECK,{prefix}"
            at = line.start + match.end()
            return fixes + _replacement(f"Enable {prefix} on the RUN line", at, at, flag)
    return fixes


def _undefined_variables(
    store: TextStore, runs: Runs, chunks: list[Placed[Directives]]
) -> Iterator[Diagnostic]:
    missing, previous = set[tuple[str, str]](), set[tuple[str, str]]()
    for _, _, found in chunks:
        # Nearly all that a chunk lacks is defined just before it.
        missing |= found.needed - previous
        previous = found.defined
    missing = {key for key in missing if key[0] not in runs.variables}
    for _, _, found in chunks:
        missing -= missing & found.defined
    for base, _, found in chunks if missing else ():
        for name, prefix in sorted(found.needed & missing):
            for use in found.mentions[name]:
                if use.prefix == prefix:
                    start = base + use.start
                    message = f"no directive that runs with this one defines the variable '{name}'"
                    fixes = partial(_variable_fixes, store, found, start, name, prefix)
                    code = FILECHECK_VARIABLE
                    yield comment_warning(start, start + len(name), code, message, fixes)


def _variable_fixes(
    store: TextStore, nearby: Directives, start: int, name: str, prefix: str
) -> list[Action]:
    from difflib import get_close_matches

    end = start + len(name)
    names = sorted(other for other, visible in nearby.defined if visible == prefix)
    alike = [other for other in names if other.lower() == name.lower()]
    fixes = []
    for other in alike or get_close_matches(name, names):
        fixes += _replacement(f"Change to {other}", start, end, other)
    if store.slice(start - 2, end + 2) == f"[[{name}]]":
        fixes += _replacement(f"Define {name} here", end, end, ":.*")
    return fixes

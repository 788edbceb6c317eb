"""FileCheck patterns that name an op which the chosen version of LLVM no longer has."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.analysis.document import Document
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.codes.filecheck import FILECHECK_REMOVED_OP
from mlir_lsp.lint.comments import comment_warning, read_chunks
from mlir_lsp.lint.lit.directives import Directives
from mlir_lsp.lint.lit.runs import Runs
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.parser.hooks import Heir
from mlir_lsp.syntax.reader.retired import heir_of, is_removed
from mlir_lsp.text.lexical import DOTTED
from mlir_lsp.text.store import Chunk

_names = re.compile(
    rf"\{{\{{.*?\}}\}}|\[\[.*?\]\]|(?<![\w.$%@#!^/-])({DOTTED})(?![-<]| *= )"
).finditer
_forbidden = re.compile(r"""-implicit-check-not[= ]["']?([\w.]+)""").finditer
_GLUED = ("{{", "[[")


class _Mention(NamedTuple):
    start: int
    rest: str
    """What follows the name in its pattern."""
    is_forbidden: bool


def _mentions(chunk: Chunk, runs: Runs) -> dict[str, list[_Mention]]:
    """By the name. Offsets count from the start of the chunk."""
    found: dict[str, list[_Mention]] = {}
    for each in chunk.derive(Directives, runs.prefixes, runs.comments).all:
        for match in () if each.hidden_by else _names(each.text):
            if match[1] and _is_an_op(each.text[: match.start()], each.text[match.end() :]):
                start, rest = each.text_start + match.start(), each.text[match.end() :].rstrip()
                found.setdefault(match[1], []).append(_Mention(start, rest, each.suffix == "NOT"))
    for match in _forbidden(chunk.text) if "implicit-check-not" in chunk.text else ():
        found.setdefault(match[1], []).append(_Mention(match.start(1), "", True))
    return found


def _is_an_op(before: str, after: str) -> bool:
    """Not the end of a longer name, nor a string that an op holds."""
    if before.endswith('"'):
        return after.startswith('"(') or not before[:-1].strip()
    return not before.endswith(("}}", "]]"))


def removed_op_diagnostics(document: Document, runs: Runs) -> Iterator[Diagnostic]:
    catalog = document.catalog
    for base, _, found in read_chunks(document.store, _mentions, runs, anywhere=True):
        for name, mentions in found.items():
            for mention in mentions if is_removed(catalog, name) else ():
                if not _may_still_match(catalog, name, mention):
                    yield _warning(catalog, name, mention._replace(start=base + mention.start))


def _may_still_match(catalog: Catalog, name: str, mention: _Mention) -> bool:
    """A pattern may end in the middle of a longer name."""
    if mention.rest and not mention.rest.startswith(_GLUED):
        return False
    return any(other.startswith(name) for other in catalog.op_names(name.partition(".")[0]))


def _warning(catalog: Catalog, name: str, mention: _Mention) -> Diagnostic:
    heir = heir_of(name, catalog)
    outcome = "fail" if mention.is_forbidden else "match"
    message = f"LLVM no longer has '{name}', so this can never {outcome}"
    if heir:
        message += f": use '{heir.op}' {heir.how}".rstrip()
    fixes = partial(_fixes, catalog, name, mention, heir) if heir else list
    end = mention.start + len(name)
    return comment_warning(mention.start, end, FILECHECK_REMOVED_OP, message, fixes, safe=True)


def _fixes(catalog: Catalog, name: str, mention: _Mention, heir: Heir) -> list[Action]:
    from mlir_lsp.rewrite.upgrading.migrations import respelt

    start, rest, _ = mention
    edits = [TextEdit(start, start + len(name), heir.op)]
    if (new := respelt(rest, catalog, name.partition(".")[0])) != rest:
        edits = [TextEdit(start, start + len(name) + len(rest), heir.op + new)]
    # An heir that takes over several ops would make a CHECK-NOT forbid more than it did.
    is_whole = not (rest or heir.how or mention.is_forbidden)
    return [Action(f"Change to {heir.op}", edits.copy, safe=heir.only_renamed or is_whole)]

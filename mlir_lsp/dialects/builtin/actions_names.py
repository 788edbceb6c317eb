"""Fixes that rewrite a little text: a misspelt name, a retired op, a ready-made replacement."""

import re
from collections.abc import Iterator
from functools import partial

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.names.suggestions import SIGILS, suggestions
from mlir_lsp.analysis.remedies import NamesOldOp
from mlir_lsp.ir.attributes import spell_name
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.rewrite.actions import Action, Actions
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.parser.hooks import Heir
from mlir_lsp.syntax.reader.retired import heir_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.remedies import Misspelt, Replace
from mlir_lsp.syntax.tree.spans import Span

actions = Actions()

Changes = list[tuple[Span, str]]


def _edits(op: Op, changes: Changes) -> list[TextEdit]:
    return sorted(TextEdit(*op.locate(span), text) for span, text in changes)


@actions.fix(Replace)
def replace_text(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    remedy = finding.remedy
    assert isinstance(remedy, Replace)
    build = partial(_edits, finding.op or op, [(remedy.span, remedy.text)])
    yield Action(remedy.title, build, safe=remedy.safe)


@actions.fix(Misspelt)
def correct_name(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    slip = finding.remedy
    assert isinstance(slip, Misspelt)
    start, end = finding.span
    if slip.kind == "op" and (heir := heir_of(slip.name, document.catalog)):
        if changes := _migration(op, slip.name, heir):
            yield Action(f"Replace with {heir.op}", partial(_edits, op, changes))
    elif slip.kind == "value":
        end = start + 1  # Any `#1` stays.
    elif slip.kind == "symbol":
        start = max(op.form.text.rfind(f"@{spell_name(slip.name)}", start, end), start)
    for name in suggestions(slip, op, document.part_at(op.start)):
        text = SIGILS[slip.kind] + (spell_name(name) if slip.kind == "symbol" else name)
        changes = [_renaming(op, name) if slip.kind == "op" else ((start, end), text)]
        if slip.kind in ("type", "attribute"):
            # Only the mnemonic changes, as the name may be written `#dialect<mnemonic`.
            old, new = (each.partition(".")[2] for each in (slip.name, name))
            changes = [((end - len(old), end), new)]
        yield Action(f"Change to {text}", partial(_edits, op, changes))


@actions.fix(NamesOldOp)
def follow_removed_op(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    """A script also names the op in the types of its handles, which must agree."""
    remedy = finding.remedy
    assert isinstance(remedy, NamesOldOp)
    if not (heir := heir_of(remedy.name, document.catalog)):
        return
    script = op
    while script.parent and script.parent.form.dialect == op.form.dialect:
        script = script.parent
    quoted = re.compile(re.escape(f'"{remedy.name}"')).finditer

    def build() -> list[TextEdit]:
        return sorted(
            TextEdit(*item.locate(match.span()), f'"{heir.op}"')
            for item in (script.parent or script).walk()
            if item.form.dialect == op.form.dialect or not item.form.is_op
            for match in quoted(item.form.text, item.form.name_span[1], item.form.end)
        )

    yield Action(f"Change to {heir.op}", build, safe=heir.only_renamed)


def _renaming(op: Op, name: str) -> tuple[Span, str]:
    span = op.form.name_span
    return span, f'"{name}"' if op.form.text[span[0]] == '"' else name


def _migration(op: Op, old: str, heir: Heir) -> Changes | None:
    """For an op that no upgrade takes, as it is older than our catalogs or has a fault."""
    text, name_span = op.form.text, op.form.name_span
    renamed = [_renaming(op, heir.op)]
    if heir.only_renamed:
        return renamed
    if text[name_span[0]] == '"':
        return None
    if old == "linalg.matmul_unsigned" and "{" not in text:
        return [(name_span, f"{heir.op} {{cast = #linalg.type_fn<cast_unsigned>}}")]
    if heir.op == "bufferization.to_buffer":
        return renamed if " to " in text else _with_source_type(op, renamed)
    return None


def _with_source_type(op: Op, changes: Changes) -> Changes | None:
    """Turn `: result` into `: source to result`."""
    colon = op.form.text.find(":", op.form.name_span[1])
    source = op.operands[0].type if op.operands and op.operands[0] else UNKNOWN_TYPE
    if colon < 0 or source is UNKNOWN_TYPE:
        return None
    return [*changes, ((colon, colon + 1), f": {source.exact_text} to")]

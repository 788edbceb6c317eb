"""Writing the `-> type` that an op lacks."""

import re
from collections.abc import Iterator

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.names.symbols import find_symbol
from mlir_lsp.ir.attributes import SymbolRefAttr
from mlir_lsp.rewrite.actions import Action, Actions
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.rewrite.known_types import Unfinished
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.remedies import Missing, MissingResults

actions = Actions()

_LONGEST_OP = 4_000

_callee = re.compile(r"@([\w$.]+)").search
_header_end = re.compile(r"\s*(?:attributes\s*\{|kernel\b|\{\0)").search
_op_end = re.compile(r"\s*(?:loc\(|\Z)").search


@actions.fix(Missing)
def add_arrow_and_types(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    assert isinstance(finding.remedy, Missing)
    if "->" in finding.remedy.tokens:
        yield from add_result_types(document, op, finding)


@actions.fix(MissingResults)
def add_result_types(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    op = finding.op or op
    op = op.parent if op.parent and op.form.has_trait("IsTerminator") else op
    form, start = op.form, op.form.name_span[1]
    if form.end > _LONGEST_OP:
        return
    for end in filter(
        None, (search(form.text, start, form.end) for search in (_header_end, _op_end))
    ):
        at = end.start()
        names = op.names[form.text.count("%", 0, start) : form.text.count("%", 0, at)]
        text = Unfinished(op, form.text[start:at], names, _callee_of(op)).arrow()
        if text:
            edits = [TextEdit(*op.locate((at, at)), f" {text}")]
            yield Action(f"Add '{text}'", edits.copy)
            return


def _callee_of(op: Op) -> Op | None:
    """The op is not read, so its first symbol is taken."""
    name = _callee(op.form.text) if op.form.has_trait("CallOpInterface") else None
    path = find_symbol(op.region, SymbolRefAttr((name[1],))).path if name else []
    return path[0] if path else None

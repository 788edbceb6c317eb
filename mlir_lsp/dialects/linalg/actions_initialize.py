"""Giving an accumulator its first value."""

from collections.abc import Iterator
from functools import partial

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.values.constants import constant_op
from mlir_lsp.analysis.values.display import summary
from mlir_lsp.analysis.values.model import Constant
from mlir_lsp.dialects.linalg.accumulating import NEUTRALS, Initialize
from mlir_lsp.dialects.shared.buffers import always_precedes
from mlir_lsp.ir.types import element_of
from mlir_lsp.rewrite.actions import Action, Actions
from mlir_lsp.rewrite.edits import Rewrite, TextEdit
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op, Value

actions = Actions()


@actions.fix(Initialize)
def initialize(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    remedy = finding.remedy
    assert isinstance(remedy, Initialize)
    if remedy.use and (filled := _dropped_fill(remedy)):
        edit = TextEdit(*remedy.user.locate(remedy.use.span), filled.spelling)
        yield Action(f"Use {filled.spelling}, the fill whose result is dropped", lambda: [edit])
    element = element_of(remedy.blank.type)
    bits = NEUTRALS[remedy.combiner](element)
    neutral = None if bits is None else Constant(element, (bits,))
    if neutral and (holder := constant_op(neutral, "arith", op.form.catalog)):
        constant = f"{holder.name} {holder.spell(neutral, element.exact_text)}"
        title = f"Fill {remedy.blank.spelling} with {summary(neutral)} first"
        yield Action(title, partial(_insert_fill, document, remedy, constant))


def _dropped_fill(remedy: Initialize) -> Value | None:
    """The last unused result of a fill of the same tensor, before it is accumulated into."""
    fills = [
        user
        for user in remedy.blank.users
        if user.name == "linalg.fill" and user.sound and len(user.results) == 1
        if not user.results[0].users and always_precedes(user, remedy.user)
    ]
    return max(fills, key=lambda fill: fill.start).results[0] if fills else None


def _insert_fill(document: Document, remedy: Initialize, constant: str) -> list[TextEdit]:
    rewrite, (user, use, blank, *_) = Rewrite(document), remedy
    type_, neutral = blank.type.exact_text, rewrite.fresh_name(user, "neutral")
    element = element_of(blank.type).exact_text
    fill = f"linalg.fill ins({neutral} : {element}) outs({blank.spelling} : {type_})"
    if use:
        filled = rewrite.fresh_name(user, "filled")
        fill = f"{filled} = {fill} -> {type_}"
        rewrite.replace(user, use.span, filled)
    rewrite.insert_before(user, [f"{neutral} = {constant}", fill])
    return rewrite.edits()

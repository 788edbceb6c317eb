"""Mending a `linalg.fill` whose generic form has the old cast written out in its body."""

from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.dialects.linalg.meaning.normal_form import normalize
from mlir_lsp.dialects.linalg.meaning.terms import (
    arguments_of,
    cast_term,
    written_body,
)
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.casts import Step
from mlir_lsp.rewrite.edits import Rewrite
from mlir_lsp.syntax.tree.ops import Op

actions = Actions()


@actions.after_cast("linalg.fill")
def drop_cast_from_body(rewrite: Rewrite, op: Op, steps: list[Step]) -> None:
    """A body that does anything else stays as it is, and the gate then refuses the fix."""
    block = entry_block(op.regions[0])
    body = written_body(op) if block and block.label and steps else None
    if not (body and block and block.label and block.terminator) or body.effect:
        return
    cast, catalog = cast_term(arguments_of(op.form)[0], steps), op.form.catalog
    if normalize(body.value, catalog) == normalize(cast, catalog):
        label, end, argument = block.label, block.terminator, block.values[0]
        rewrite.replace(label, label.form.spans_of(argument.type)[0], cast.type.exact_text)
        rewrite.replace_operand(end, end.form.operands[0], argument.spelling)
        for item in block.ops():
            if item is not end:
                rewrite.remove(item)

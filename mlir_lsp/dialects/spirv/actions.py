"""Quick fixes for SPIR-V's own findings, and its one op that has no generic form."""

from collections.abc import Iterator

from mlir_lsp.analysis.document import Document
from mlir_lsp.dialects.spirv.remedies import RemoveCast
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.rewrite.actions import Action, Actions, Draft
from mlir_lsp.rewrite.edits import Rewrite, TextEdit
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op, Value

actions = Actions()

_LONGEST_RUN = 8


@actions.completion("spirv.ARM.Graph")
def graph(form: Form, draft: Draft) -> None:
    raise Unspellable("MLIR has no syntax for the type of a graph")


def _is_idle_cast(value: Value) -> bool:
    form = value.op.form
    if not value.is_result or form.name != "spirv.Bitcast" or not form.parsed:
        return False
    return form.operand_types == [value.type]


@actions.fix(RemoveCast)
def remove_cast(document: Document, op: Op, finding: Finding) -> Iterator[Action]:
    # The users go to the start of a short run of such casts. Fixing all halves a long one in turn.
    source, seen = op.operands[0], {op}
    while source and _is_idle_cast(source) and source.op not in seen:
        seen.add(source.op)
        source = source.op.operands[0]
        if len(seen) > _LONGEST_RUN:
            source, seen = op.operands[0], {op}
            break
    if source is None or source.op in seen or differ(source.type, op.form.result_type):
        return
    replacement = source

    def build() -> list[TextEdit]:
        rewrite = Rewrite(document)
        for result in op.results:
            rewrite.replace_uses(result, replacement)
        # Only the cast goes: what it read may have users that another fix adds.
        rewrite.retain(op.operands[0] or replacement)
        rewrite.remove(op)
        return rewrite.edits()

    safe = all(user.form.parsed for result in op.results for user in result.users)
    yield Action(f"Remove the cast and use {source.spelling}", build, safe=safe)

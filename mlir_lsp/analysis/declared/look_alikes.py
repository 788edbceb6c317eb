"""Types that must be equal, are kept as text, and differ only in their numbers."""

from collections.abc import Iterator

from mlir_lsp.analysis.declared.op_values import OpValue, disagreement, operands_of, results_of
from mlir_lsp.catalog.constraints.tree import SELF
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.codes.names import LIKELY_TYPE_MISMATCH
from mlir_lsp.ir.base import likely_differ
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form


def check_look_alikes(form: Form, definition: OpDef) -> Finding | None:
    if not form.loose_types:
        return None
    for first, *others in filter(None, _of_one_type(form, definition)):
        for other in others:
            if likely_differ(first.type, other.type):
                found = disagreement("the same type", first, other)
                return found._replace(code=LIKELY_TYPE_MISMATCH, remedy=None)
    return None


def _of_one_type(form: Form, definition: OpDef) -> Iterator[list[OpValue]]:
    operands, results = operands_of(form), results_of(form)
    if "SameOperandsAndResultType" in definition.traits:
        yield operands + results
    if "SameTypeOperands" in definition.traits:
        yield operands
    single = {
        each.name for each in definition.operands + definition.results if each.arity == "single"
    }
    for relation in definition.relations:
        if (relation.kind, relation.tree) in (("derived", SELF), ("same", ["type", SELF])):
            yield [each for each in operands + results if each.group in single & {*relation.names}]

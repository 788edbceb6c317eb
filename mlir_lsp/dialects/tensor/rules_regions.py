"""The ops whose region computes elements: `tensor.pad` and `tensor.generate`."""

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.control_flow import REGION_ARGUMENTS, YIELD_MISMATCH
from mlir_lsp.codes.shaped_types import PAD_MISMATCH
from mlir_lsp.dialects.shared.strides import plus
from mlir_lsp.ir.types import INDEX, RankedTensorType, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.flow import (
    check_arguments,
    check_implied_yield,
    check_passed,
    result_declarations,
)
from mlir_lsp.verify.indexing import as_shape, check_index_list
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import result_of
from mlir_lsp.verify.wording import wrong_type

rules = Rules()


@rules.local(PAD_MISMATCH, on="tensor.pad")
def padded_shape(form: Form) -> Findings:
    source, result = form.operands[0].type, form.result_type
    if not isinstance(source, RankedTensorType) or not isinstance(result, RankedTensorType):
        return
    shape = source.shape
    for side in ("low", "high"):
        padding = as_shape(form.integers(f"static_{side}") or ())
        if len(padding) != source.rank:
            yield from check_index_list(form, side, f"static_{side}", source.rank)
            return
        shape = tuple(map(plus, shape, padding))
    pairs = zip(shape, result.shape, strict=False)
    if result.rank < source.rank or any(size not in (None, found) for size, found in pairs):
        wanted = RankedTensorType(shape, result.element, result.encoding)
        fault = wrong_type(result_of(form), wanted)
        yield fault._replace(remedy=None) if any((size or 0) < 0 for size in shape) else fault


@rules.contextual(REGION_ARGUMENTS, on="tensor.pad tensor.generate")
def index_arguments(op: Op, ctx: Context) -> Findings:
    result = op.form.result_type
    if isinstance(result, RankedTensorType):
        yield from check_arguments(op, op.regions[0], [INDEX] * result.rank)


@rules.contextual(YIELD_MISMATCH, on="tensor.pad tensor.generate")
def implied_yield(op: Op, ctx: Context) -> Findings:
    return check_implied_yield(op, op.regions[0], [element_of(op.form.result_type)])


@rules.contextual(YIELD_MISMATCH, on="tensor.yield")
def yielded_element(op: Op, ctx: Context) -> Findings:
    parent = ctx.parent(op)
    if parent and parent.name in ("tensor.pad", "tensor.generate"):
        wanted, wants = [element_of(parent.form.result_type)], f"its '{parent.name}' holds"
        yield from check_passed(
            op.form, op.form.operands, wanted, wants, result_declarations(parent)
        )

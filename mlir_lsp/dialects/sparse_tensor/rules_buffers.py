"""Growing and sorting buffers."""

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.sparse_tensor import SPARSE_TYPE
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import (
    group,
    size_of,
)
from mlir_lsp.verify.wording import attribute_must, must

rules = Rules()


@rules.contextual(SPARSE_TYPE, on="sparse_tensor.push_back")
def pushed_count(op: Op, ctx: Context) -> Findings:
    for operand in op.form.group("n"):
        if (count := ctx.constant_integer(operand)) is not None and count < 1:
            yield Finding(operand.span, f"'{op.name}' adds at least one element, not {count}")


@rules.contextual(SPARSE_TYPE, on="sparse_tensor.sort", stepwise=True, llvm=since(20))
def sorted_buffers(op: Op, ctx: Context) -> Findings:
    form, order = op.form, op.form.attributes["perm_map"]
    if not isinstance(order, AffineMap) or not order.understood:
        return
    if not order.dims or not order.is_permutation:
        yield attribute_must(form, "perm_map", "be a permutation")
    count = ctx.constant_integer(form.operand("n")) or 0
    for buffer in (*group(form, "xy"), *group(form, "ys")):
        least = count * (order.dims + (form.integer("ny") or 0) if buffer.group == "xy" else 1)
        if (size := size_of(buffer, 0)) is not None and size < least:
            yield must(buffer, f"hold at least {least} elements")

"""Extracting and inserting slices of tensors."""

from typing import Any

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.blocks import WRONG_PARENT
from mlir_lsp.codes.shaped_types import OUT_OF_BOUNDS, SLICE_MISMATCH
from mlir_lsp.dialects.shared.slices import check_bounds, check_slice
from mlir_lsp.ir.types import RankedTensorType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Findings, Rules

rules = Rules()

_SLICES = "tensor.extract_slice tensor.insert_slice tensor.parallel_insert_slice"


def _whole_and_part(form: Form) -> tuple[RankedTensorType, RankedTensorType]:
    source: Any = form.operands[0].type
    extracts = form.name == "tensor.extract_slice"
    other: Any = form.result_types[0] if extracts else form.operands[1].type
    return (source, other) if extracts else (other, source)


@rules.local(SLICE_MISMATCH, on=_SLICES)
def slice_type(form: Form) -> Findings:
    return check_slice(form, *_whole_and_part(form))


@rules.local(OUT_OF_BOUNDS, on=_SLICES, llvm=since(21))
def slice_bounds(form: Form) -> Findings:
    return check_bounds(form, _whole_and_part(form)[0])


@rules.contextual(WRONG_PARENT, on="tensor.parallel_insert_slice")
def parallel_parent(op: Op, ctx: Context) -> Findings:
    parent = ctx.parent(op)
    # The second is its name before LLVM 22, which a pack of any version may still hold.
    traits = "InParallelOpInterface", "ParallelCombiningOpInterface"
    if parent and not any(map(parent.form.has_trait, traits)):
        message = (
            f"'{op.name}' must stand directly in an op such as 'scf.forall.in_parallel', "
            f"not in '{parent.name}'"
        )
        yield Finding(op.form.name_span, message)

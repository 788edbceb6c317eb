"""Extracting and inserting slices of tensors."""

from typing import Any

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.rules import context_rule, rule
from mlir_lsp.dialects.shared.shaped import Findings
from mlir_lsp.dialects.shared.slices import check_bounds, check_slice
from mlir_lsp.ir.types import RankedTensorType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op

_SLICES = "tensor.extract_slice tensor.insert_slice tensor.parallel_insert_slice"


def _whole_and_part(form: Form) -> tuple[RankedTensorType, RankedTensorType]:
    source: Any = form.operands[0].type
    extracts = form.name == "tensor.extract_slice"
    other: Any = form.result_types[0] if extracts else form.operands[1].type
    return (source, other) if extracts else (other, source)


@rule("slice-mismatch", on=_SLICES)
def slice_type(form: Form) -> Findings:
    """The offsets, sizes and strides of a slice do not fit its types.

    Each list has an entry for each dimension of the whole. The slice has the listed sizes, with
    `?` for each that is a value, and may leave out dimensions of size 1.

    Wrong:
        func.func @f(%t: tensor<8xf32>) {
          %s = tensor.extract_slice %t[0] [4] [1] : tensor<8xf32> to tensor<2xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<8xf32>) {
          %s = tensor.extract_slice %t[0] [4] [1] : tensor<8xf32> to tensor<4xf32>
          return
        }
    """
    return check_slice(form, *_whole_and_part(form))


@rule("out-of-bounds", on=_SLICES)
def slice_bounds(form: Form) -> Findings:
    """A constant position, or a slice, lies outside of its tensor, memref or vector.

    Wrong:
        func.func @f(%t: tensor<8xf32>) {
          %s = tensor.extract_slice %t[6] [4] [1] : tensor<8xf32> to tensor<4xf32>
          return
        }
    Right:
        func.func @f(%t: tensor<8xf32>) {
          %s = tensor.extract_slice %t[4] [4] [1] : tensor<8xf32> to tensor<4xf32>
          return
        }
    """
    return check_bounds(form, _whole_and_part(form)[0])


@context_rule("wrong-parent", on="tensor.parallel_insert_slice")
def parallel_parent(op: Op, ctx: Context) -> Findings:
    parent = ctx.parent(op)
    if parent and not parent.form.has_trait("InParallelOpInterface"):
        message = (
            f"'{op.name}' must stand directly in an op such as 'scf.forall.in_parallel', "
            f"not in '{parent.name}'"
        )
        yield Finding(op.form.name_span, message)

"""Reductions, shuffles and matrix ops that a group of threads runs together."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import blocks
from mlir_lsp.codes.control_flow import REGION_ARGUMENTS
from mlir_lsp.codes.gpu import GPU_COLLECTIVE, GPU_MATRIX
from mlir_lsp.ir.attributes import StridedLayoutAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import (
    DialectType,
    FloatType,
    IntegerType,
    MemRefType,
    VectorType,
    element_of,
)
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.flow import check_arguments
from mlir_lsp.verify.rules import Rules

rules = Rules()


def _is_power_of_two(number: int) -> bool:
    return number > 0 and number.bit_count() == 1


@rules.local(GPU_COLLECTIVE, on="gpu.all_reduce gpu.subgroup_reduce")
def reduction_kind(form: Form) -> Iterator[Finding]:
    kind, type_ = form.keyword("op"), form.result_type
    element = element_of(type_)
    if isinstance(type_, VectorType) and type_.scalable:
        yield Finding(form.result_span(), f"'{form.name}' cannot reduce the scalable '{type_}'")
    elif kind is None or kind in ("add", "mul") or not element.understood:
        return
    elif not isinstance(element, FloatType if kind.endswith("f") else IntegerType):
        yield Finding(form.attribute_span("op"), f"'{kind}' cannot reduce values of '{type_}'")


@rules.local(GPU_COLLECTIVE, on="gpu.subgroup_reduce gpu.rotate")
def group_sizes(form: Form) -> Iterator[Finding]:
    for name in ("width",) if form.name == "gpu.rotate" else ("cluster_size", "cluster_stride"):
        if (number := form.integer(name)) is not None and not _is_power_of_two(number):
            message = f"'{name}' must be a power of two, not {number}"
            yield Finding(form.attribute_span(name), message)
            return
    if form.name == "gpu.rotate":
        if not 0 <= (form.integer("offset") or 0) < (form.integer("width") or 1):
            yield Finding(form.attribute_span("offset"), "the offset must be less than the width")
    elif form.integer("cluster_stride") not in (None, 1) and "cluster_size" not in form.attributes:
        yield Finding(form.attribute_span("cluster_stride"), "a cluster's stride needs its size")


@rules.contextual(GPU_COLLECTIVE, on="gpu.all_reduce")
def reduction_body(op: Op, ctx: Context) -> Iterator[Finding]:
    body = op.regions[0]
    if body.closed and bool(blocks(body)) == ("op" in op.form.attributes):
        yield Finding(op.form.name_span, f"'{op.name}' needs either a kind of reduction or a body")
    for finding in check_arguments(op, body, [op.form.result_type] * 2):
        yield finding._replace(code=REGION_ARGUMENTS)


@rules.local(GPU_COLLECTIVE, on="gpu.subgroup_broadcast")
def broadcast_lane(form: Form) -> Iterator[Finding]:
    kind = form.keyword("broadcast_type")
    if kind and (kind == "specific_lane") != bool(form.group("lane")):
        yield Finding(form.name_span, "a lane is given with 'specific_lane', and only then")


def _role(matrix: Type) -> str | None:
    role: str | None = matrix.get("operand") if isinstance(matrix, DialectType) else None
    return role


@rules.local(GPU_MATRIX, on="gpu.subgroup_mma_compute")
def matrix_product(form: Form) -> Iterator[Finding]:
    matrices = [type_ for type_ in form.operand_types if isinstance(type_, DialectType)]
    if len(matrices) != 3:
        return
    a, b, c = (matrix.get("shape") for matrix in matrices)
    if list(map(_role, matrices)) != ["AOp", "BOp", "COp"]:
        yield Finding(form.name_span, f"'{form.name}' takes an AOp, a BOp and a COp, in that order")
    elif a[1] != b[0] or (a[0], b[1]) != c:
        shapes = (f"{rows}x{columns}" for rows, columns in (a, b, c))
        yield Finding(form.name_span, "a {} matrix times a {} one is not {}".format(*shapes))


@rules.local(GPU_MATRIX, on="gpu.subgroup_mma_load_matrix gpu.subgroup_mma_store_matrix")
def matrix_memory(form: Form) -> Iterator[Finding]:
    stored = form.optional_operand("src")
    memref = form.operand("dstMemref" if stored else "srcMemref")
    layout = memref.type.layout if isinstance(memref.type, MemRefType) else None
    if isinstance(layout, StridedLayoutAttr) and layout.strides and layout.strides[-1] != 1:
        message = f"'{form.name}' needs a last stride of 1, which '{memref.type}' lacks"
        yield Finding(form.type_span(memref), message)
    elif stored and _role(stored.type) not in (None, "COp"):
        yield Finding(form.type_span(stored), f"'{form.name}' stores a COp, not '{stored.type}'")


@rules.contextual(GPU_COLLECTIVE, on="gpu.all_reduce")
def reduction_yields(op: Op, ctx: Context) -> Iterator[Finding]:
    ends = [block.terminator for block in blocks(op.regions[0])]
    if ends and all(end and end.name != "gpu.yield" for end in ends):
        yield Finding(op.form.name_span, f"the body of '{op.name}' needs a 'gpu.yield'")

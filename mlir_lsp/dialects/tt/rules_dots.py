"""Matrix products."""

from mlir_lsp.analysis.declared.op_values import OpValue
from mlir_lsp.codes.triton import TRITON_DOT, TRITON_LAYOUT
from mlir_lsp.dialects.shared.triton.checks import all_or_no_layouts, static_shape
from mlir_lsp.dialects.shared.triton.layouts import as_layout, encoding_of
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import bit_width, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_size, same_ranks, same_sizes
from mlir_lsp.verify.rules import Findings, Rules, has_known_elements
from mlir_lsp.verify.values import group, named, shape_of, size_of
from mlir_lsp.verify.wording import mismatch, must

rules = Rules()

_SCALED_GROUPS = (16, 32)
"""How many elements may share a scale."""


def _sizes(matrix: OpValue) -> tuple[int, int] | None:
    """Its outer size, and the one that is summed over. A byte of `e2m1` counts as two."""
    form, is_left = matrix.form, matrix.group == "a"
    if not (shape := static_shape(matrix)):
        return None
    outer, inner = shape[-2:] if is_left else shape[:-3:-1]
    if form.keyword(f"{matrix.group}_elem_type") != "e2m1":
        return outer, inner
    along_inner = form.integer("lhs_k_pack" if is_left else "rhs_k_pack") != 0
    return (outer, 2 * inner) if along_inner else (2 * outer, inner)


@rules.local(TRITON_DOT, on="tt.dot tt.dot_scaled", stepwise=True)
def shapes(form: Form) -> Findings:
    a, b, result = named(form, "a b d")
    for value in (a, b, result):
        if (shape := shape_of(value)) is not None and len(shape) not in (2, 3):
            yield must(value, "be a matrix or a batch of matrices")
    yield from same_ranks(a, b, result)
    yield from same_sizes((a, -3), (b, -3), (result, -3))
    if (left := _sizes(a)) and (right := _sizes(b)):
        if left[1] != right[1]:
            yield mismatch(f"one inner size, not {left[1]} and {right[1]}", a, b)
        yield from has_size(result, len(shape_of(a) or ()) - 2, left[0], f"the rows of {a}")
        yield from has_size(result, -1, right[0], f"the columns of {b}")


@rules.local(TRITON_DOT, on="tt.dot", when=has_known_elements)
def element_widths(form: Form) -> Findings:
    a, b = named(form, "a b")
    if bit_width(element_of(a.type)) != bit_width(element_of(b.type)):
        yield mismatch("elements of one width", a, b)


@rules.local(TRITON_LAYOUT, on="tt.dot", stepwise=True)
def operand_layouts(form: Form) -> Findings:
    a, b, result = named(form, "a b d")
    yield from all_or_no_layouts(a, b)
    if not as_layout(encoding_of(a.type)) or not as_layout(encoding_of(b.type)):
        return
    yield from all_or_no_layouts(a, result)
    widths = set()
    for index, value in enumerate((a, b)):
        layout = as_layout(encoding_of(value.type), "dot_op")
        if not layout or layout.get("opIdx") != index:
            yield must(value, f"have a '#ttg.dot_op' layout with opIdx = {index}")
            return
        # With these, a parent may differ from the result's layout in its spread over CTAs.
        is_free = as_layout(parent := layout.get("parent"), "amd_wmma")
        if not is_free and differ(parent, encoding_of(result.type)):
            yield must(value, "have a layout whose parent is the result's layout")
        widths.add(layout.get("kWidth"))
    if len(widths) > 1:
        yield mismatch("layouts of one kWidth", a, b)


@rules.local(TRITON_DOT, on="tt.dot_scaled", stepwise=True)
def scales(form: Form) -> Findings:
    for matrix in named(form, "a b"):
        for scale in group(form, f"{matrix.group}_scale"):
            sizes, groups = _sizes(matrix), size_of(scale, -1)
            if sizes and groups and len(shape_of(scale) or ()) == len(shape_of(matrix) or ()):
                if size_of(scale, -2) not in (None, sizes[0]):
                    yield must(scale, f"have {sizes[0]} rows, for those of the product")
                if groups not in (sizes[1] // size for size in _SCALED_GROUPS):
                    yield must(scale, f"have a column for every 16 or 32 of {sizes[1]} elements")

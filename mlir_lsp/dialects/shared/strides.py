"""The layout of a memref as strides and an offset."""

from collections.abc import Sequence

from mlir_lsp.codes.shaped_types import LAYOUT_MISMATCH
from mlir_lsp.ir.affine import AffineMap, Binary, Dim, Expr, has_dims
from mlir_lsp.ir.attributes import StridedLayoutAttr
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import MemRefType, Shape
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.memory_spaces import may_hide_layout
from mlir_lsp.verify.rules import Findings
from mlir_lsp.verify.values import span_of

Number = int | None
"""None is dynamic."""


def times(left: Number, right: Number) -> Number:
    if left == 0 or right == 0:
        return 0
    return None if left is None or right is None else left * right


def plus(left: Number, right: Number) -> Number:
    return None if left is None or right is None else left + right


def conflict(left: Number, right: Number) -> bool:
    return left != right and left is not None and right is not None


def row_major(shape: Shape) -> tuple[Number, ...]:
    """The strides of the default layout. MLIR treats a size of 0 as dynamic here."""
    strides: list[Number] = []
    running: Number = 1
    for size in reversed(shape):
        strides.append(running)
        running = times(running, size or None)
    return tuple(reversed(strides))


def strides_of(type_: Type, beside: Sequence[Type] = ()) -> StridedLayoutAttr | None:
    """None if the layout is not strided, or not understood.

    An opaque attribute is known to be a memory space if a type in `beside` has it as one.
    """
    if not isinstance(type_, MemRefType):
        return None
    layout = type_.layout
    if layout is None:
        known = not may_hide_layout(type_) or any(
            getattr(other, "memory_space", None) is type_.memory_space
            and not may_hide_layout(other)
            for other in beside
        )
        return StridedLayoutAttr(row_major(type_.shape), 0) if known else None
    if isinstance(layout, StridedLayoutAttr):
        return layout
    if not isinstance(layout, AffineMap):
        return None
    if layout.is_identity:
        return StridedLayoutAttr(row_major(type_.shape), 0)
    terms: dict[int | None, Number] = {}
    if len(layout.results) != 1 or not _add_terms(layout.results[0], 1, terms):
        return None
    return StridedLayoutAttr(tuple(terms.get(d, 0) for d in range(type_.rank)), terms.get(None, 0))


def _add_terms(expr: Expr, factor: Number, terms: dict[int | None, Number]) -> bool:
    """Add up the factor of each dimension, and under None the rest. False if that cannot be."""
    if not isinstance(expr, Binary):
        key = expr.position if isinstance(expr, Dim) else None
        amount = 1 if isinstance(expr, Dim) else expr if isinstance(expr, int) else None
        terms[key] = plus(terms.get(key, 0), times(factor, amount))
        return True
    if expr.operator == "+":
        return _add_terms(expr.left, factor, terms) and _add_terms(expr.right, factor, terms)
    if expr.operator != "*":
        return False
    term, scale = (expr.right, expr.left) if has_dims(expr.right) else (expr.left, expr.right)
    return _add_terms(term, times(factor, scale if isinstance(scale, int) else None), terms)


def is_never_strided(type_: Type) -> bool:
    layout = getattr(type_, "layout", None)
    return isinstance(layout, AffineMap) and len(layout.results) != 1 and not layout.is_identity


def has_identity_layout(type_: Type) -> bool | None:
    """Whether the layout is the map that leaves indices as they are, however it is written."""
    layout = getattr(type_, "layout", None)
    if layout is None:
        return None if may_hide_layout(type_) else True
    if isinstance(layout, StridedLayoutAttr):
        return layout.strides == (1,) and layout.offset == 0
    if not isinstance(layout, AffineMap):
        return None
    identity = AffineMap(layout.dims, layout.symbols, AffineMap.identity(layout.dims).results)
    return layout is identity or (False if differ(layout, identity) else None)


def check_identity_layouts(form: Form) -> Findings:
    """The first operand and the result have the default layout."""
    for type_ in (form.operands[0].type, form.result_type):
        if has_identity_layout(type_) is False:
            message = f"'{form.name}' needs the default layout, but '{type_}' has another"
            yield Finding(span_of(form, type_), message)
            return


def check_strided_layouts(form: Form) -> Findings:
    """The result has a strided layout, and so has the source unless the op ignores its layout."""
    sources = [] if form.name == "memref.reinterpret_cast" else [form.operands[0].type]
    if type_ := next(filter(is_never_strided, [*sources, form.result_type]), None):
        message = f"'{form.name}' needs a strided layout, but that of '{type_}' is none"
        yield Finding(span_of(form, type_), message)


def check_unit_stride(form: Form, type_: Type) -> Findings:
    layout = strides_of(type_)
    if is_never_strided(type_) or (layout and layout.strides[-1:] not in ((), (1,))):
        message = f"'{form.name}' needs a stride of 1 in the last dimension of '{type_}'"
        yield Finding(span_of(form, type_), message, code=LAYOUT_MISMATCH)

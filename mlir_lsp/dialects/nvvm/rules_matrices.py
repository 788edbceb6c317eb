"""The registers in which the threads of a warp hold their shares of a matrix."""

from collections.abc import Iterator

from mlir_lsp.codes.nvvm import NVVM_INTRINSIC
from mlir_lsp.dialects.llvm import types
from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import F16, F32, F64, I32, VectorType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_type, one_of
from mlir_lsp.verify.flow import check_passed
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.values import result_of, value_of
from mlir_lsp.verify.wording import must

rules = Rules()

_HALF_PAIR = VectorType((2,), F16)
_MATRIX_COUNTS = (1, 2, 4)
_PACKED = ("b8x16.b6x16_p32", "b8x16.b4x16_p64")
_TILES: dict[str, dict[tuple[int, int], tuple[str, ...]]] = {
    "nvvm.ldmatrix": {(8, 8): ("b16",), (8, 16): _PACKED, (16, 16): ("b8", *_PACKED)},
    "nvvm.stmatrix": {(8, 8): ("b16",), (16, 8): ("b8",)},
}
"""The element types of each shape."""
_COMMON_SHAPES = ((16, 16, 16), (32, 8, 16), (8, 32, 16))
_WMMA_SHAPES = {
    **dict.fromkeys(("f16", "s8", "u8", "s32"), _COMMON_SHAPES),
    "f32": (*_COMMON_SHAPES, (16, 16, 8)),
    "tf32": ((16, 16, 8),),
    "f64": ((8, 8, 4),),
}
_PLAIN_FRAGMENTS: dict[str, list[Type]] = {"f32": [F32] * 8, "tf32": [I32] * 4, "s32": [I32] * 8}
_FRAGMENTS = {"tf32": ("a", "b"), "s8": ("a", "b"), "u8": ("a", "b"), "f32": ("c",), "s32": ("c",)}
_TOTALS = {"f16": ("f16", "f32"), "tf32": ("f32",), "s8": ("s32",), "u8": ("s32",), "f64": ("f64",)}
_LAYOUTS = {(8, 16): "row", (16, 16): "col", (16, 8): "col"}


@rules.local(NVVM_INTRINSIC, on=list(_TILES))
def tile_access(form: Form) -> Iterator[Finding]:
    shape, element = form.attributes["shape"], form.keyword("eltType")
    if not isinstance(shape, DialectAttr) or element is None:
        return
    rows, columns = shape.get("m"), shape.get("n")
    count = form.integer("num") if form.result_types else len(form.group("sources"))
    if count not in _MATRIX_COUNTS:
        message = f"'{form.name}' moves 1, 2 or 4 matrices, not {count}"
        yield Finding(form.attribute_span("num"), message)
    elif element not in _TILES[form.name].get((rows, columns), ()):
        message = f"'{form.name}' cannot move a {rows}x{columns} matrix of '{element}'"
        yield Finding(form.attribute_span("shape"), message)
    elif (layout := _LAYOUTS.get((rows, columns))) and form.keyword("layout") != layout:
        yield from one_of(form, "layout", (layout,))
    elif count == 4 and columns == rows == 16:
        yield Finding(form.attribute_span("num"), f"'{form.name}' moves 1 or 2 16x16 matrices")
    elif form.result_types and count:
        count *= 2 if rows == 16 else 1
        yield from has_type(result_of(form), I32 if count == 1 else types.struct_of([I32] * count))


def _fragment(form: Form, part: str | None, element: str | None) -> list[Type] | None:
    """The registers of one matrix of a `wmma` op."""
    if element == "f16":
        return [_HALF_PAIR] * (8 if part in ("a", "b") else 4)
    if element == "f64":
        return [F64] * (2 if part == "c" else 1)
    if element in ("s8", "u8"):
        return [I32] * ((form.integer("m" if part == "a" else "n") or 0) // 8)
    return _PLAIN_FRAGMENTS.get(element or "")


@rules.local(NVVM_INTRINSIC, on="nvvm.wmma.load nvvm.wmma.store nvvm.wmma.mma")
def fragment_shape(form: Form) -> Iterator[Finding]:
    element = form.keyword("eltype") or form.keyword("eltypeA") or ""
    shape = tuple(form.integer(name) for name in "mnk")
    if element and shape not in _WMMA_SHAPES.get(element, ()):
        message = f"'{form.name}' has no shape m{shape[0]}n{shape[1]}k{shape[2]} for '{element}'"
        yield Finding(form.attribute_span("m"), message)
    elif form.name == "nvvm.wmma.store":
        yield from one_of(form, "eltype", ("f16", "f32", "s32", "f64"))
    elif form.name == "nvvm.wmma.mma":
        yield from one_of(form, "eltypeA", _TOTALS)
        yield from one_of(form, "eltypeB", _TOTALS.get(element, _WMMA_SHAPES))
    elif element in _FRAGMENTS:
        yield from one_of(form, "frag", _FRAGMENTS[element])


@rules.local(NVVM_INTRINSIC, on="nvvm.wmma.load nvvm.wmma.store")
def fragment_access(form: Form) -> Iterator[Finding]:
    pointer, is_load = form.operand("ptr"), bool(form.result_types)
    registers = _fragment(form, form.keyword("frag") if is_load else "c", form.keyword("eltype"))
    if types.address_space(pointer.type) not in (None, 0, 1, 3):
        yield must(value_of(form, pointer, "pointer"), "be in the address space 0, 1 or 3")
    elif registers and is_load:
        yield from has_type(
            result_of(form), F64 if registers == [F64] else types.struct_of(registers)
        )
    elif registers:
        yield from check_passed(form, form.group("args"), registers, "the fragment holds")


@rules.local(NVVM_INTRINSIC, on="nvvm.wmma.mma")
def fragment_product(form: Form) -> Iterator[Finding]:
    factor, total = form.keyword("eltypeA"), form.keyword("eltypeB")
    a, b = _fragment(form, "a", factor), _fragment(form, "b", factor)
    if a and b and (c := _fragment(form, "c", total)):
        yield from check_passed(form, form.operands, a + b + c, "the fragments hold")
        yield from has_type(result_of(form), types.struct_of(c))

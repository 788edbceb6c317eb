"""The registers in which the threads of a warp hold their shares of a matrix."""

from collections.abc import Iterator

from mlir_lsp.codes.nvvm import NVVM_INTRINSIC
from mlir_lsp.dialects.llvm import types
from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import F16, F32, I32, VectorType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_type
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
}
_PLAIN_FRAGMENTS: dict[str, list[Type]] = {"f32": [F32] * 8, "tf32": [I32] * 4, "s32": [I32] * 8}
_FACTOR_BITS = {"f16": 16, "bf16": 16, "tf32": 32, "s8": 8, "u8": 8, "s4": 4, "u4": 4, "b1": 1}
_WARP_BITS = 32 * 32
"""What a warp holds in one register of each thread."""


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
    elif form.result_types and count:
        count *= 2 if rows == 16 else 1
        yield from has_type(result_of(form), I32 if count == 1 else types.struct_of([I32] * count))


def _fragment(form: Form, part: str | None, element: str | None) -> list[Type] | None:
    """The registers of one matrix of a `wmma` op."""
    if element == "f16":
        return [_HALF_PAIR] * (8 if part in ("a", "b") else 4)
    if element in ("s8", "u8"):
        return [I32] * ((form.integer("m" if part == "a" else "n") or 0) // 8)
    return _PLAIN_FRAGMENTS.get(element or "")


@rules.local(NVVM_INTRINSIC, on="nvvm.wmma.load nvvm.wmma.store nvvm.wmma.mma")
def fragment_shape(form: Form) -> Iterator[Finding]:
    element = form.keyword("eltype") or form.keyword("eltypeA") or ""
    shape = tuple(form.integer(name) for name in "mnk")
    if element in _WMMA_SHAPES and shape not in _WMMA_SHAPES[element]:
        message = f"'{form.name}' has no shape m{shape[0]}n{shape[1]}k{shape[2]} for '{element}'"
        yield Finding(form.attribute_span("m"), message)


@rules.local(NVVM_INTRINSIC, on="nvvm.wmma.load nvvm.wmma.store")
def fragment_access(form: Form) -> Iterator[Finding]:
    pointer, is_load = form.operand("ptr"), bool(form.result_types)
    registers = _fragment(form, form.keyword("frag") if is_load else "c", form.keyword("eltype"))
    if types.address_space(pointer.type) not in (None, 0, 1, 3):
        yield must(value_of(form, pointer, "pointer"), "be in the address space 0, 1 or 3")
    elif registers and is_load:
        yield from has_type(result_of(form), types.struct_of(registers))
    elif registers:
        yield from check_passed(form, form.group("args"), registers, "the fragment holds")


@rules.local(NVVM_INTRINSIC, on="nvvm.wmma.mma")
def fragment_product(form: Form) -> Iterator[Finding]:
    factor, total = form.keyword("eltypeA"), form.keyword("eltypeB")
    a, b = _fragment(form, "a", factor), _fragment(form, "b", factor)
    if a and b and (c := _fragment(form, "c", total)):
        yield from check_passed(form, form.operands, a + b + c, "the fragments hold")
        yield from has_type(result_of(form), types.struct_of(c))


@rules.local(NVVM_INTRINSIC, on="nvvm.mma.sync")
def matrix_product(form: Form) -> Iterator[Finding]:
    """Covers the shapes of 16 rows, in which each register is full."""
    shape, a, c = form.attributes["shape"], form.group("operandA"), form.group("operandC")
    is_half = a and a[0].type is _HALF_PAIR
    factor = form.keyword("multiplicandAPtxType") or ("f16" if is_half else "")
    if not isinstance(shape, DialectAttr) or shape.get("m") != 16 or factor not in _FACTOR_BITS:
        return
    bits = _FACTOR_BITS[factor]
    if shape.get("n") != 8 or shape.get("k") * bits not in (128, 256):
        message = f"'{form.name}' has no shape m16n{shape.get('n')}k{shape.get('k')} for '{factor}'"
        yield Finding(form.attribute_span("shape"), message)
        return
    register = _HALF_PAIR if factor == "f16" else I32
    for name, size in (("A", 16), ("B", 8)):
        wanted = [register] * (size * shape.get("k") * bits // _WARP_BITS)
        yield from check_passed(form, form.group(f"operand{name}"), wanted, f"its {name} holds")
    totals: list[Type] = [I32 if bits < 16 else F32] * 4
    if factor == "f16" and c and c[0].type is _HALF_PAIR:
        totals = [_HALF_PAIR] * 2
    yield from check_passed(form, c, totals, "its C holds")
    yield from has_type(result_of(form), types.struct_of(totals))

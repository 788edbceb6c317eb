"""The matrix instructions, whose operands are spread over the lanes of a wave."""

from mlir_lsp.codes.hardware import HARDWARE_LIMIT
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import F64, I8, I16, I32, I64, FloatType, VectorType, bit_width, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules, has_known_elements
from mlir_lsp.verify.values import length_of
from mlir_lsp.verify.wording import needs

rules = Rules()

_WAVE = 64
_PACKED_BYTES: dict[Type, int] = {I32: 4, I64: 8}


def _sizes(form: Form) -> list[int]:
    return [form.integer(name) or 0 for name in "mnk"]


def _is_small_float(type_: Type, widest: int = 8) -> bool:
    element = element_of(type_)
    return isinstance(element, FloatType) and element.width <= widest


def _length_needs(form: Form, role: str, type_: Type, found: int, wanted: int) -> Findings:
    if found != wanted:
        yield needs(
            form, f"{wanted} elements in {role} for these sizes, but '{type_}' holds {found}"
        )


@rules.local(HARDWARE_LIMIT, on="amdgpu.mfma", when=has_known_elements, stepwise=True)
def dense_product(form: Form) -> Findings:
    (a, b, c), (m, n, k) = form.operand_types, _sizes(form)
    blocks, group = form.integer("blocks") or 1, form.integer("cbsz") or 0
    if _is_small_float(a):
        if not _is_small_float(b) or length_of(a) != length_of(b):
            yield needs(form, f"as many small floats in both factors, but has '{a}' and '{b}'")
    elif a is not b:
        yield needs(form, f"factors of one type, but has '{a}' and '{b}'")
    length = length_of(a) * _PACKED_BYTES.get(element_of(a), 1)
    yield from _length_needs(form, "each factor", a, length, m * k * blocks // _WAVE)
    yield from _length_needs(form, "the accumulator", c, length_of(c), m * n * blocks // _WAVE)
    if element_of(c) is not F64:
        if flags := sorted({"negateA", "negateB", "negateC"} & form.attributes.keys()):
            yield needs(form, f"an f64 accumulator for '{flags[0]}', but has '{c}'")
    elif group or form.keyword("blgp") not in (None, "none"):
        yield needs(form, "'cbsz' to be 0 and 'blgp' to be 'none', as f64 lanes cannot be permuted")
    if 0 <= group < 32 and not 0 <= (form.integer("abid") or 0) < 1 << group:
        yield needs(form, f"an 'abid' below {1 << group}, which is 2 to the power of 'cbsz'")


@rules.local(HARDWARE_LIMIT, on="amdgpu.sparse_mfma", when=has_known_elements, stepwise=True)
def sparse_product(form: Form) -> Findings:
    (a, b, c, positions), (m, n, k) = form.operand_types, _sizes(form)
    if length_of(b) != 2 * length_of(a):
        yield needs(
            form, f"a dense factor twice as long as the sparse one, but has '{a}' and '{b}'"
        )
    if element_of(a) is not element_of(b) and not (_is_small_float(a) and _is_small_float(b)):
        yield needs(form, f"the same element type in '{a}' and '{b}'")
    count, element = (2, I16) if bit_width(element_of(a)) == 8 else (4, I8)
    if element_of(positions) is not element:
        yield needs(
            form, f"the sparse indices '{VectorType((count,), element)}', but has '{positions}'"
        )
    if not form.integer("cbsz") and not 0 <= (form.integer("abid") or 0) < count:
        yield needs(form, f"an 'abid' below {count} for '{a}'")
    yield from _length_needs(form, "the dense factor", b, length_of(b), m * k // _WAVE)
    yield from _length_needs(form, "the accumulator", c, length_of(c), m * n // _WAVE)


@rules.local(HARDWARE_LIMIT, on="amdgpu.wmma", when=has_known_elements, stepwise=True)
def wave_product(form: Form) -> Findings:
    a, b, c = form.operand_types
    is_float = isinstance(element_of(a), FloatType)
    if length_of(a) != length_of(b):
        yield needs(form, f"factors of one length, but has '{a}' and '{b}'")
    if is_float != isinstance(element_of(c), FloatType):
        yield needs(form, f"floats in both or in neither of '{a}' and '{c}'")
    if element_of(a) is not element_of(b) and not (_is_small_float(a) and _is_small_float(b)):
        yield needs(form, f"the same element type in '{a}' and '{b}'")
    if is_float and (flags := sorted({"clamp", "unsignedA", "unsignedB"} & form.attributes.keys())):
        yield needs(form, f"integers for '{flags[0]}', but has '{a}'")


@rules.local(HARDWARE_LIMIT, on="amdgpu.scaled_wmma", when=has_known_elements, stepwise=True)
def scaled_product(form: Form) -> Findings:
    (a, b, c, scale_a, scale_b), m = form.operand_types, form.integer("m") or 0
    yield from _length_needs(form, "the accumulator", c, length_of(c), m // 2)
    yield from _length_needs(form, "the left factor", a, length_of(a), m * 4)
    yield from _length_needs(form, "the right factor", b, length_of(b), 64)
    if m == 32 and form.integer("a_first_scale_lane"):
        yield needs(form, "'a_first_scale_lane' to be 0 for 32 rows")
    for factor, scale in ((a, scale_a), (b, scale_b)):
        if str(element_of(scale)) != "f8E8M0FNU" and not _is_small_float(factor, 4):
            yield needs(form, f"a scale of f8E8M0FNU for '{factor}', but has '{scale}'")
    if (
        _is_small_float(a, 4)
        and _is_small_float(b, 4)
        and element_of(scale_a) is not element_of(scale_b)
    ):
        yield needs(form, f"the same element type in the scales '{scale_a}' and '{scale_b}'")


rules.partial("amdgpu.scaled_wmma", "the element types that go with 32 rows")

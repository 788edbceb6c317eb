"""When StableHLO takes two types to agree, and the checks that rest on that.

A `?` matches any size within its bound, an encoding does not count, and neither do the scales and
zero points of a quantized type.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from mlir_lsp.analysis.declared.op_values import OpValue, results_of
from mlir_lsp.codes.constraints import TYPE_RELATION, WRONG_COUNT
from mlir_lsp.codes.stablehlo import STABLEHLO_SHAPE, STABLEHLO_UNVERIFIED
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import (
    ComplexType,
    RankedTensorType,
    RankedType,
    Shape,
    ShapedType,
    TupleType,
    bit_width,
    element_of,
    shapes_conflict,
)
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Findings
from mlir_lsp.verify.values import parameter
from mlir_lsp.verify.wording import coded, mismatch, needs, wrong_type


class Quantization(NamedTuple):
    storage: Type
    limits: tuple[int, int]
    expressed: Type
    axis: int | None
    """None where one scale serves the whole tensor."""
    scales: tuple[tuple[float, int], ...]
    """Each with its zero point."""


def quantization(type_: Type) -> Quantization | None:
    found = as_kind(element_of(type_), "quant.uniform")
    if found is None:
        return None
    storage, limits, expressed, layout, scales = (
        parameter(found, name)
        for name in ("storageType", "bounds", "expressedType", "layout", "scales")
    )
    axis = layout if isinstance(layout, int) else None
    return Quantization(storage, limits, expressed, axis, scales)


def bits_of(type_: Type) -> int:
    """The width of an element as it is stored."""
    element, stored = element_of(type_), quantization(type_)
    if isinstance(element, ComplexType):
        return 2 * bits_of(element.element)
    return bit_width(stored.storage if stored else element) or 0


def real_part(type_: Type) -> Type:
    element = element_of(type_)
    return element.element if isinstance(element, ComplexType) else element


def scalar_of(type_: Type) -> Type:
    return RankedTensorType((), element_of(type_))


def sizes(value: OpValue) -> Shape:
    """The shape of a value that its definition says is ranked."""
    assert isinstance(value.type, RankedType)
    return value.type.shape


def bounds_of(type_: Type) -> Shape | None:
    bounds: Shape | None = parameter(getattr(type_, "encoding", None), "bounds")
    return bounds


def most_sizes(type_: RankedType) -> Shape:
    """Each static size, or else the bound of a dynamic one."""
    bounds = bounds_of(type_) or ()
    if len(bounds) != type_.rank:
        return type_.shape
    return tuple(b if size is None else size for size, b in zip(type_.shape, bounds, strict=True))


def elements_clash(left: Type, right: Type) -> bool:
    a, b = quantization(left), quantization(right)
    if a and b:
        return a[:3] != b[:3] or (a.axis is None) != (b.axis is None)
    return differ(element_of(left), element_of(right))


def _exceeds(static: RankedType, bounded: RankedType) -> bool:
    pairs = zip(static.shape, most_sizes(bounded), strict=True)
    return any(size is not None and most is not None and size > most for size, most in pairs)


def clash(left: Type, right: Type) -> bool:
    """Whether two types certainly cannot describe one value."""
    if left is right:
        return False
    if isinstance(left, TupleType) and isinstance(right, TupleType):
        return len(left.types) != len(right.types) or any(map(clash, left.types, right.types))
    if isinstance(left, RankedType) and isinstance(right, RankedType):
        if shapes_conflict(left.shape, right.shape):
            return True
        if _exceeds(left, right) or _exceeds(right, left):
            return True
    return elements_clash(left, right)


def unverified(findings: Iterable[Finding], when: object = True) -> Findings:
    """What the compiler accepts is only a warning. Later rules may not rely on such a step."""
    return coded(STABLEHLO_UNVERIFIED, findings) if when else iter(findings)


def is_dynamic(*values: OpValue) -> bool:
    return any(None in sizes(value) for value in values)


def _distinct(values: Sequence[OpValue]) -> list[OpValue]:
    """The first value of each type."""
    return list({value.type: value for value in reversed(values)}.values())[::-1]


def compatible(*values: OpValue) -> Findings:
    for first, second in combinations(_distinct(values), 2):
        if clash(first.type, second.type):
            yield mismatch("the same type", first, second)._replace(code=TYPE_RELATION)


def compatible_elements(first: OpValue, *others: OpValue) -> Findings:
    for other in others:
        if elements_clash(first.type, other.type):
            yield mismatch("the same element type", first, other)._replace(code=TYPE_RELATION)


def agreeing_shapes(*values: OpValue) -> Findings:
    for first, second in combinations(_distinct(values), 2):
        if shapes_conflict(sizes(first), sizes(second)):
            yield mismatch("the same shape", first, second)._replace(code=STABLEHLO_SHAPE)


def is_like(value: OpValue, wanted: Type, why: str = "") -> Findings:
    """With a fix. `why` follows the wanted type."""
    if clash(value.type, wanted):
        elements_agree = isinstance(wanted, ShapedType) and not elements_clash(value.type, wanted)
        code = STABLEHLO_SHAPE if elements_agree else TYPE_RELATION
        yield wrong_type(value, wanted, why)._replace(code=code)


def is_tensor(
    value: OpValue, shape: Sequence[int | None], like: Type | None = None, why: str = ""
) -> Findings:
    """`value` has this shape, and the element type of `like` if that is given."""
    keeps_element = like is None or not elements_clash(value.type, like)
    element = element_of(value.type if keeps_element or like is None else like)
    return is_like(value, RankedTensorType(tuple(shape), element), why)


def result_count(form: Form, wanted: int) -> Findings:
    if (found := len(form.result_types)) != wanted:
        yield needs(form, f"{counted(wanted, 'result')}, but has {found}")._replace(
            code=WRONG_COUNT
        )


def gives(form: Form, wanted: Sequence[Type], why: str = "") -> Findings:
    yield from result_count(form, len(wanted))
    for result, type_ in zip(results_of(form), wanted, strict=False):
        yield from is_like(result, type_, why)


def has_operands(form: Form) -> Findings:
    if not form.operands:
        yield needs(form, "at least one operand")._replace(code=WRONG_COUNT)

"""Which types each cast of the arith dialect converts between."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mlir_lsp.codes.constraints import CAST_INCOMPATIBLE, TYPE_CONSTRAINT, TYPE_RELATION
from mlir_lsp.dialects.shared.casts import incompatible
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import (
    INDEX,
    FloatType,
    RankedTensorType,
    UnrankedTensorType,
    bit_width,
    element_of,
    is_signless,
)
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Rules

rules = Rules()


class Conversion(NamedTuple):
    allows: Callable[[Type, Type], bool]
    """Of two element types."""
    purpose: str


def _is_float(type_: Type) -> bool:
    return isinstance(type_, FloatType)


def _widens(is_kind: Callable[[Type], bool]) -> Callable[[Type, Type], bool]:
    return lambda a, b: is_kind(a) and is_kind(b) and (bit_width(a) or 0) < (bit_width(b) or 0)


def _narrows(is_kind: Callable[[Type], bool]) -> Callable[[Type, Type], bool]:
    widens = _widens(is_kind)
    return lambda a, b: widens(b, a)


def _keeps_bits(a: Type, b: Type) -> bool:
    return all(is_signless(t) or _is_float(t) for t in (a, b)) and bit_width(a) == bit_width(b)


_CONVERSIONS = {
    f"arith.{name}": conversion
    for names, conversion in {
        "extsi extui": Conversion(_widens(is_signless), "makes a signless integer wider"),
        "trunci": Conversion(_narrows(is_signless), "makes a signless integer narrower"),
        "extf scaling_extf": Conversion(_widens(_is_float), "makes a float wider"),
        "truncf scaling_truncf": Conversion(_narrows(_is_float), "makes a float narrower"),
        "sitofp uitofp": Conversion(
            lambda a, b: is_signless(a) and _is_float(b), "turns a signless integer into a float"
        ),
        "fptosi fptoui": Conversion(
            lambda a, b: _is_float(a) and is_signless(b), "turns a float into a signless integer"
        ),
        "index_cast index_castui": Conversion(
            lambda a, b: (a is INDEX and is_signless(b)) or (is_signless(a) and b is INDEX),
            "converts between index and a signless integer",
        ),
        "bitcast": Conversion(_keeps_bits, "needs signless integers or floats of one width"),
    }.items()
    for name in names.split()
}


def _objection(form: Form) -> str | None:
    source, target = form.operands[0].type, form.result_type
    conversion, elements = _CONVERSIONS[form.name], (element_of(source), element_of(target))
    if all(element.understood for element in elements) and not conversion.allows(*elements):
        return conversion.purpose
    if isinstance(source, UnrankedTensorType):
        return "needs a tensor's rank"
    if isinstance(source, RankedTensorType) and isinstance(target, RankedTensorType):
        left, right = source.encoding, target.encoding
        if (left is None) != (right is None) or differ(left, right):
            return "keeps a tensor's encoding"
    return None


@rules.local(CAST_INCOMPATIBLE, on=_CONVERSIONS)
def cast(form: Form) -> Iterator[Finding]:
    if reason := _objection(form):
        yield incompatible(form, reason)


@rules.rewording(_CONVERSIONS)
def as_incompatible(form: Form, declared: Finding) -> Finding:
    """A cast whose types break its declared constraints, in the words of the rule above."""
    if declared.code not in (TYPE_CONSTRAINT, TYPE_RELATION) or len(form.operands) != 1:
        return declared
    if reason := _objection(form):
        return incompatible(form, reason)
    if declared.code == TYPE_RELATION:
        return incompatible(form, "keeps the shape and the kind of container")
    return incompatible(form, f"does not take them ({declared.message})")

"""Forms copied from one that differs in a way that no check looks at.

In a dump with locations, or with thousands of distinct constants, few ops read exactly alike.
"""

import re

from mlir_lsp.ir.attributes import FloatAttr, IntegerAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import INDEX, FloatType, bit_width
from mlir_lsp.numeric.literals import parse_float
from mlir_lsp.syntax.form import Form

_location = re.compile(
    r' loc\((?:(#[A-Za-z_]\w*+)|unknown|"[^"\\\n]*+":[0-9]{1,9}:[0-9]{1,9})\)', re.ASCII
).fullmatch
number_constant = re.compile(
    r"(% = arith\.constant )(-?[0-9]{1,18}+(?:\.[0-9]*+(?:[eE][-+]?[0-9]{1,3})?)?)( : \w++)"
).fullmatch
_ZEROS = str.maketrans("0123456789", "0000000000")


def _twin_of(form: Form, text: str) -> Form:
    twin = object.__new__(Form)
    vars(twin).update(vars(form))
    twin.text, twin.end, twin.twin, twin.plan = text, len(text), form, None
    return twin


def location_start(text: str) -> int | None:
    """Where a plain ` loc(...)` starts that ends the text."""
    cut = text.rfind(" loc(")
    return cut if cut > 0 and text[cut - 1] > " " and _location(text, cut) else None


def with_location(bare: Form, text: str) -> Form | None:
    """The form of `text`, given that of the same text without its location."""
    cut = len(bare.text)
    if not (bare.parsed and bare.is_op and bare.end == cut) or bare.location:
        return None
    form = _twin_of(bare, text)
    form.location = (cut + 1, len(text))
    match = _location(text, cut)
    if match and match[1]:
        form.location_aliases = (*bare.location_aliases, (match[1], match.span(1)))
    return form


def zeroed(constant: re.Match[str]) -> str:
    """The text of a `number_constant` with every digit of its literal a zero."""
    return constant[1] + constant[2].translate(_ZEROS) + constant[3]


def with_number(model: Form, constant: re.Match[str]) -> Form | None:
    """The form of a `number_constant`, given that of its `zeroed` text."""
    if not model.is_plain or model.problems or not (model.definition and model.definition.native):
        return None
    value = _number(constant[2], model.result_types[0])
    if value is None:
        return None
    form = _twin_of(model, constant.string)
    form.attributes = {"value": value}
    return form


def _number(digits: str, type_: Type) -> Attribute | None:
    """None for a literal that needs a closer look."""
    if isinstance(type_, FloatType):
        return FloatAttr(parse_float(digits, type_.format), type_)
    width = 64 if type_ is INDEX else bit_width(type_)
    return IntegerAttr(int(digits), type_) if width and not int(digits) >> width - 1 else None

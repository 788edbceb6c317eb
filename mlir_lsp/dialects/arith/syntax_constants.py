"""Scalar constants as twins of one another: a model holds tens of thousands."""

import re
from collections.abc import Callable

from mlir_lsp.ir.attributes import FloatAttr, IntegerAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import INDEX, FloatType, bit_width
from mlir_lsp.numeric.literals import parse_float
from mlir_lsp.syntax.reader.twins import TWIN_MAKERS, is_model, twin_of, zeroed
from mlir_lsp.syntax.tree.form import Form

_constant = re.compile(
    r"(% = arith\.constant )(-?[0-9]{1,18}+(?:\.[0-9]*+(?:[eE][-+]?[0-9]{1,3})?)?)( : \w++)"
).fullmatch


def _scalar_constant(text: str, form_of: Callable[[str], Form]) -> Form | None:
    """No check of a scalar constant looks at its value."""
    match = _constant(text)
    if not match or (zeros := zeroed(match[2])) == match[2]:
        return None
    model = form_of(match[1] + zeros + match[3])
    value = _number(match[2], model.result_types[0]) if is_model(model) else None
    if value is None:
        return None
    form = twin_of(model, text)
    form.attributes = {"value": value}
    return form


def _number(digits: str, type_: Type) -> Attribute | None:
    """None for a literal that needs a closer look."""
    if isinstance(type_, FloatType):
        return FloatAttr(parse_float(digits, type_.format), type_)
    width = 64 if type_ is INDEX else bit_width(type_)
    return IntegerAttr(int(digits), type_) if width and not int(digits) >> width - 1 else None


TWIN_MAKERS["arith.constant"] = _scalar_constant

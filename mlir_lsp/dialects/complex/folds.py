"""Making complex numbers and taking their parts."""

from collections.abc import Sequence

from mlir_lsp.analysis.values.constants import ConstantOp, read_value
from mlir_lsp.analysis.values.folds import Folded, Folds
from mlir_lsp.analysis.values.model import Constant, Known, NoValue, Variable, same_value
from mlir_lsp.analysis.values.shaped_ops import partly_missing
from mlir_lsp.ir.attributes import ArrayAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import element_width, spell_element, split_complex
from mlir_lsp.ir.types import ComplexType, FloatType
from mlir_lsp.syntax.tree.form import Form

folds = Folds()

_PARTS = ("complex.re", "complex.im")


def _join(form: Form, real: Known | None, imaginary: Known | None) -> Constant | None:
    if not isinstance(real, Constant) or not isinstance(imaginary, Constant):
        return None
    width = element_width(real.type) or 0
    return Constant(form.result_type, (real.elements[0] | imaginary.elements[0] << width,))


@folds.constant("complex.constant")
def constant(form: Form, operands: Sequence[Known]) -> Folded:
    value, type_ = form.attributes.get("value"), form.result_type
    if isinstance(value, ArrayAttr) and len(value.items) == 2 and isinstance(type_, ComplexType):
        return _join(form, *(read_value(item, type_.element) for item in value.items))
    return None


def _holds(type_: Type) -> bool:
    return isinstance(type_, ComplexType) and isinstance(type_.element, FloatType)


def _spell(value: Constant, type_text: str) -> str:
    type_ = value.type
    assert isinstance(type_, ComplexType)
    parts = split_complex(value.elements[0], type_)
    typed = (f"{spell_element(bits, type_.element)} : {type_.element.exact_text}" for bits in parts)
    return f"[{', '.join(typed)}] : {type_text}"


folds.writes("complex", ConstantOp("complex.constant", _holds, _spell))


@folds.op("complex.create")
def create(form: Form, operands: Sequence[Known]) -> Folded:
    real, imaginary = operands
    if isinstance(real, Variable) and isinstance(imaginary, Variable):
        taken_apart = (real.op_name, imaginary.op_name) == _PARTS
        if taken_apart and same_value(real.operands[0], imaginary.operands[0]):
            return real.operands[0]
    return partly_missing(operands) or _join(form, real, imaginary)


@folds.op(_PARTS)
def part(form: Form, operands: Sequence[Known]) -> Folded:
    whole, which = operands[0], _PARTS.index(form.name)
    if isinstance(whole, Constant) and isinstance(whole.type, ComplexType):
        return Constant(whole.type.element, (split_complex(whole.elements[0], whole.type)[which],))
    if isinstance(whole, Variable) and whole.op_name == "complex.create":
        return whole.operands[which]
    return whole if isinstance(whole, NoValue) and whole.poison else None

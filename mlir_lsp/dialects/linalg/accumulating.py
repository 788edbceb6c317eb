"""Which outputs a structured op accumulates into, and what each should hold at first."""

from collections.abc import Callable
from typing import NamedTuple

from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.dialects.linalg.loops import outputs_of, scalar_of
from mlir_lsp.dialects.linalg.named import named_op
from mlir_lsp.dialects.linalg.payload import PAYLOAD, split_payload
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import element_width, parse_scalar
from mlir_lsp.ir.types import FloatType
from mlir_lsp.numeric import encoding
from mlir_lsp.syntax.tree.form import Operand
from mlir_lsp.syntax.tree.ops import Op, Value

Neutral = Callable[[Type], int | None]
"""The bits of the value that leaves the other operand as it is."""


class Initialize(NamedTuple):
    """The remedy: before `user`, fill `blank`. Of a tensor, `use` must then be the filled one."""

    user: Op
    use: Operand | None
    blank: Value
    combiner: str
    safe: bool = False


def _width(type_: Type) -> int:
    return element_width(type_) or 1


def _infinity(is_negative: bool) -> Neutral:
    def bits(type_: Type) -> int | None:
        if not isinstance(type_, FloatType) or not type_.format.has_infinity:
            return None
        return encoding.infinity(is_negative, type_.format)

    return bits


_BY_NEUTRAL: dict[str, Neutral] = {
    "arith.addf arith.addi arith.ori arith.xori arith.maxui complex.add": lambda _: 0,
    "arith.subf arith.subi complex.sub math.fma": lambda _: 0,
    "arith.muli": lambda _: 1,
    "arith.mulf": lambda type_: (
        parse_scalar("1.0", type_) if isinstance(type_, FloatType) else None
    ),
    "complex.mul": lambda _: None,
    "arith.andi arith.minui": lambda type_: (1 << _width(type_)) - 1,
    "arith.maxsi": lambda type_: 1 << _width(type_) - 1,
    "arith.minsi": lambda type_: (1 << _width(type_) - 1) - 1,
    "arith.maximumf arith.maxnumf": _infinity(True),
    "arith.minimumf arith.minnumf": _infinity(False),
}
NEUTRALS = {name: neutral for names, neutral in _BY_NEUTRAL.items() for name in names.split()}


def combiner_of(op: Op, number: int) -> str | None:
    """The op that combines each element of an output with what that held before."""
    form = op.form
    if PAYLOAD in form.attribute_spans:
        is_reduction = form.name == "linalg.reduce"
        name = split_payload(form.text[slice(*form.attribute_span(PAYLOAD))])[0]
        return name if is_reduction and name in NEUTRALS else None
    if form.regions and form.regions[0].offset is not None:
        return _written_combiner(op, number)
    named = named_op(form)
    body = named and named.body_for(scalar_of(form.operands[-1].type))
    if not named or not body or not isinstance(body.value, list):
        return None
    name, _, *operands = body.value
    return name if name in NEUTRALS and named.inputs in operands else None


def _written_combiner(op: Op, number: int) -> str | None:
    block = entry_block(op.regions[0])
    end = block.terminator if block and not op.regions[0].branching else None
    if not block or not end or len(block.values) != len(op.form.operands):
        return None
    held = block.values[outputs_of(op.form)[number].index]
    value = end.operands[number] if number < len(end.operands) else None
    if not value or not value.is_result or value.region is not block.region or not value.op.sound:
        return None
    name, operands = value.op.name, list(value.op.operands)
    if name not in NEUTRALS or operands.count(held) != 1:
        return None
    return name if name != "math.fma" or operands[-1] is held else None

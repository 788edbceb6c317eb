"""The cast planner: the ops that take a value from one type to another."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from mlir_lsp.catalog.dialect import Hook
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import (
    F32,
    I1,
    I64,
    INDEX,
    BaseMemRefType,
    ComplexType,
    FloatType,
    IntegerType,
    RankedTensorType,
    RankedType,
    TensorType,
    bit_width,
    element_of,
    is_signless,
    shapes_conflict,
    with_element,
)


class Step(NamedTuple):
    op: str
    source: Type
    result: Type
    inputs: tuple[int, ...]
    """Value 0 is the one being cast, and value n is the result of the nth step."""
    literal: str = ""
    """For a constant."""
    types: str = "{source} to {result}"
    """What follows the op's colon."""
    options: str = ""
    """What comes between its operands and that colon."""
    loss: str | None = None
    """What it may lose, where its types alone do not tell."""
    is_generic: bool = False


class NoCast(Exception):
    """No ops convert between the two types."""


class CastPlan:
    def __init__(self, source: Type, signed: bool) -> None:
        self.steps: list[Step] = []
        self.types = [source]
        self.signed = signed

    def add(
        self,
        op: str,
        result: Type,
        *inputs: int,
        literal: str = "",
        types: str = "",
        options: str = "",
        loss: str | None = None,
    ) -> int:
        """Returns the number of the step's result."""
        source = self.types[inputs[0]] if inputs else result
        step = Step(op, source, result, inputs, literal, options=options, loss=loss)
        self.steps.append(step._replace(types=types) if types else step)
        self.types.append(result)
        return len(self.steps)

    def to_element(self, op: str, value: int, element: Type) -> int:
        return self.add(op, with_element(self.types[value], element), value)

    def either(self, signed: str, unsigned: str) -> str:
        return signed if self.signed else unsigned


class CastOps(NamedTuple):
    """A dialect's ways to convert a value."""

    convert: Callable[[CastPlan, Type, Type], None]
    """Adds the steps that keep the value, or raises `NoCast`."""
    bitcast: Callable[[Type, Type], str | None]
    """Names the op that keeps the bits, given types of one shape and one element width."""
    bitcast_types: str = "{source} to {result}"


CAST_OPS = Hook[CastOps]("actions")


def plan_cast(
    source: Type, target: Type, signed: bool = True, ops: CastOps | None = None
) -> list[Step] | None:
    """Steps that convert the value, not its bits. Empty for equal types; None if there are none.

    `signed` says how to read and write signless integers. Without `ops`, the steps are those of
    arith and its neighbours.
    """
    if source is target:
        return []
    plan = CastPlan(source, signed)
    try:
        (ops.convert if ops else _standard)(plan, source, target)
    except NoCast:
        return None
    return plan.steps


def plan_bitcast(source: Type, target: Type, ops: CastOps | None = None) -> list[Step] | None:
    """The one step that keeps the bits, where the widths agree."""
    element = element_of(target)
    width = bit_width(element)
    if source is target or width is None or width != bit_width(element_of(source)):
        return None
    if with_element(source, element) is not target or isinstance(source, BaseMemRefType):
        return None
    op = (ops.bitcast if ops else _standard_bitcast)(source, target)
    if op is None:
        return None
    step = Step(op, source, target, (0,))
    return [step._replace(types=ops.bitcast_types) if ops else step]


def _standard_bitcast(source: Type, target: Type) -> str | None:
    elements = map(element_of, (source, target))
    if any(isinstance(each, IntegerType) and each.sign for each in elements):
        return "tensor.bitcast" if isinstance(source, TensorType) else None
    return "arith.bitcast"


def _standard(plan: CastPlan, source: Type, target: Type) -> None:
    element = element_of(target)
    if isinstance(source, BaseMemRefType) and isinstance(target, BaseMemRefType):
        require(source.element is element and _shapes_may_agree(source, target))
        same_space = source.memory_space is target.memory_space
        plan.add("memref.cast" if same_space else "memref.memory_space_cast", target, 0)
    elif isinstance(source, TensorType) and isinstance(target, TensorType):
        require(_shapes_may_agree(source, target))
        value = 0
        if not isinstance(source, RankedTensorType) and source.element is not element:
            require(isinstance(target, RankedTensorType))
            value = plan.add("tensor.cast", target.with_element(source.element), value)
        value = _elements(plan, value, element)
        if plan.types[value] is not target:
            plan.add("tensor.cast", target, value)
    else:
        require(with_element(source, element) is target)
        _elements(plan, 0, element)


def _elements(plan: CastPlan, value: int, target: Type) -> int:
    whole = plan.types[value]
    source = element_of(whole)
    if source is target:
        return value
    if isinstance(target, ComplexType):
        require(whole is source and isinstance(target.element, FloatType))
        return _to_complex(plan, value, target)
    if isinstance(source, IntegerType) and source.sign:
        plan.signed = source.sign == "s"
        return _elements(plan, _sign_bridge(plan, value, source, _signless(source)), target)
    if isinstance(target, IntegerType) and target.sign:
        if isinstance(source, FloatType):
            plan.signed = target.sign == "s"
        value = _elements(plan, value, _signless(target))
        return _sign_bridge(plan, value, _signless(target), target)
    if source is INDEX or target is INDEX:
        if not is_signless(target if source is INDEX else source):
            return _elements(plan, _elements(plan, value, I64), target)
        return plan.to_element(plan.either("arith.index_cast", "arith.index_castui"), value, target)
    match source, target:
        case IntegerType(), IntegerType() if source.width < target.width:
            op = plan.either("arith.extsi", "arith.extui")
        case IntegerType(), IntegerType():
            op = "arith.trunci"
        case IntegerType(), FloatType():
            op = plan.either("arith.sitofp", "arith.uitofp")
        case FloatType(), IntegerType():
            op = plan.either("arith.fptosi", "arith.fptoui")
        case FloatType(), FloatType() if source.width == target.width:
            return _elements(plan, _elements(plan, value, F32), target)
        case FloatType(), FloatType():
            op = "arith.extf" if source.width < target.width else "arith.truncf"
        case _:
            raise NoCast
    return plan.to_element(op, value, target)


def _to_complex(plan: CastPlan, value: int, target: ComplexType) -> int:
    source, part = plan.types[value], target.element
    if isinstance(source, ComplexType):
        require(isinstance(source.element, FloatType))
        real = _elements(
            plan, plan.add("complex.re", source.element, value, types="{source}"), part
        )
        imaginary = _elements(
            plan, plan.add("complex.im", source.element, value, types="{source}"), part
        )
    else:
        real = _elements(plan, value, part)
        imaginary = plan.add("arith.constant", part, literal="0.0")
    return plan.add("complex.create", target, real, imaginary, types="{result}")


def _signless(type_: IntegerType) -> IntegerType:
    return IntegerType(type_.width)


def _sign_bridge(plan: CastPlan, value: int, source: IntegerType, target: IntegerType) -> int:
    """Between integers of one width, of which one has a sign: no arith op takes those."""
    if isinstance(plan.types[value], TensorType):
        return plan.to_element("tensor.bitcast", value, target)
    require(plan.types[value] is source and source.width <= 64)
    op = "index.castu" if "u" in (source.sign, target.sign) else "index.casts"
    return plan.add(op, target, plan.add(op, INDEX, value))


def _shapes_may_agree(a: Type, b: Type) -> bool:
    both_ranked = isinstance(a, RankedType) and isinstance(b, RankedType)
    return not (both_ranked and shapes_conflict(a.shape, b.shape))  # type: ignore[attr-defined]


def require(condition: bool) -> None:
    if not condition:
        raise NoCast


def in_generic_form(step: Step) -> Step:
    """A step that has attributes stays as it is."""
    if step.options or len(step.inputs) != 1:
        return step
    return step._replace(is_generic=True, types="({source}) -> {result}")


def spell_step(step: Step, values: list[str], spelt: Mapping[Type, str] | None = None) -> str:
    """The op's text after its `=`. `values` holds the name of each value so far."""
    source, result = ((spelt or {}).get(type_) or type_.exact_text for type_ in step[1:3])
    operands = ", ".join(values[n] for n in step.inputs)
    if step.literal:
        return f"{step.op} {step.literal} : {result}"
    head = f'"{step.op}"({operands})' if step.is_generic else f"{step.op} {operands}{step.options}"
    return f"{head} : {step.types.format(source=source, result=result)}"


def spell_cast(
    steps: list[Step],
    value: str,
    fresh_name: Callable[[str], str],
    spelt: Mapping[Type, str] | None = None,
) -> tuple[list[str], str]:
    """The lines that cast `value`, and the name of the outcome.

    `fresh_name` makes a name from a stem, and `spelt` holds the user's own spellings of types.
    """
    values, lines = [value], []
    for step in steps:
        text = spell_step(step, values, spelt)
        values.append(fresh_name(f"{value[1:]}_{_suffix(step)}"))
        lines.append(f"{values[-1]} = {text}")
    return lines, values[-1]


def _suffix(step: Step) -> str:
    element = element_of(step.result)
    if step.literal:
        return "one" if "1" in step.literal else "zero"
    if step.op.startswith("complex."):
        return step.op.removeprefix("complex.").replace("create", "complex")
    plain = isinstance(element, IntegerType | FloatType) or element is INDEX
    return element.exact_text if plain and element is not element_of(step.source) else "cast"


def losses(steps: list[Step], index_width: int) -> list[str]:
    """What the steps may lose, in a few words each."""
    source, target = element_of(steps[0].source), element_of(steps[-1].result)
    if (
        isinstance(source, IntegerType)
        and isinstance(target, IntegerType)
        and source.sign + target.sign
    ):
        return _sign_losses(source, target, steps, index_width)
    return list(dict.fromkeys(filter(None, (_loss(step, index_width) for step in steps))))


def _sign_losses(
    source: IntegerType, target: IntegerType, steps: list[Step], index_width: int
) -> list[str]:
    """Between integers of which one has a sign. The steps may pass through `index`."""
    through = [index_width] * any(step.result is INDEX for step in steps)
    if min([target.width, *through]) < source.width:
        return ["drops the high bits"]
    if (source.sign, target.sign) == ("s", "u"):
        return ["negative values wrap"]
    if source is I1:
        return [*filter(None, [_loss(steps[0], index_width)])]
    is_too_large = (source.sign, target.sign, source.width) == ("u", "s", target.width)
    return ["large values wrap"] * is_too_large


def _loss(step: Step, index_width: int) -> str | None:
    a, b = element_of(step.source), element_of(step.result)
    if step.loss is not None:
        return step.loss
    if step.literal:
        return "true becomes -1" if "-1" in step.literal else None
    if "bitcast" in step.op.lower() or step.op.startswith("complex."):
        return None
    if step.op in ("tensor.cast", "memref.cast"):
        return (
            "assumes the shape" if _static_sizes(step.result) - _static_sizes(step.source) else None
        )
    source_bits, result_bits = bit_width(a) or index_width, bit_width(b) or index_width
    if a is I1:
        return None if step.op.endswith(("ui", "uitofp", "Select")) else "true becomes -1"
    if isinstance(a, FloatType) and isinstance(b, FloatType):
        narrows = result_bits <= source_bits or (a.keyword == "f8E8M0FNU" and result_bits < 32)
        return "may round or overflow" if narrows else None
    if isinstance(a, FloatType):
        return "drops the fraction; poison if out of range"
    if isinstance(b, FloatType):
        if source_bits - 1 > b.format.bias:
            return "may round or overflow"
        return "may round" if source_bits > b.format.precision else None
    return "drops the high bits" if result_bits < source_bits else None


def _static_sizes(type_: Type) -> set[tuple[int, int | None]]:
    if not isinstance(type_, RankedType):
        return set()
    return {
        (-1, type_.rank),
        *((d, size) for d, size in enumerate(type_.shape) if size is not None),
    }

"""The custom forms of StableHLO's ops."""

import re
from collections.abc import Callable, Sequence

from mlir_lsp.catalog.model import OpDef
from mlir_lsp.codes.constraints import TYPE_CONSTRAINT
from mlir_lsp.codes.parsing import TYPE_COUNT_MISMATCH
from mlir_lsp.dialects.stablehlo.syntax_attributes import convolution_layout, integer_list, record
from mlir_lsp.ir.attributes import (
    ArrayAttr,
    DenseArrayAttr,
    DenseElementsAttr,
    StringAttr,
    integer_attr,
    type_of,
)
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import (
    I1,
    I32,
    I64,
    UNKNOWN_TYPE,
    ComplexType,
    FunctionType,
    RankedTensorType,
    TupleType,
    element_of,
    with_element,
)
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.nodes import stripped_attribute
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Binding, Operand

syntax = Syntax()

_float_format = re.compile(r"e([0-9]{1,9})m([0-9]{1,9})").fullmatch


def _assigned(p: OpParser, word: str) -> None:
    p.expect_word(word)
    p.expect("=")


def _read_into(p: OpParser, name: str, read: Callable[[OpParser], Attribute]) -> None:
    start = p.pos
    p.set_attribute(name, read(p), p.span_from(start))


def _array(p: OpParser) -> Attribute:
    return DenseArrayAttr(I64, integer_list(p))


# Types: each short form may also be written as a function type.


def _signature(
    p: OpParser, result: Slot, operands: Slot, inputs_for: Callable[[Type], Sequence[Type]]
) -> None:
    """`inputs_for` gives the operands' types when only the result's is written."""
    start = p.pos
    found = p.type()
    if not isinstance(found, FunctionType):
        found = FunctionType(tuple(inputs_for(found)), (found,))
    if len(found.results) != 1:
        p.fail(f"'{p.form.name}' has one result", p.span_from(start), TYPE_COUNT_MISMATCH)
    operands.set(found.inputs)
    result.set(found.results)


@syntax.directive("OneType")
def one_type(p: OpParser, result: Slot, operands: Slot, variadic: Slot | None = None) -> None:
    assert p.form.definition
    count = len(variadic.operands if variadic else p.form.definition.operands)
    _signature(p, result, operands, lambda type_: [type_] * count)


@syntax.directive("ComplexType")
def complex_type(p: OpParser, result: Slot, operands: Slot) -> None:
    def parts(type_: Type) -> list[Type]:
        element = element_of(type_)
        if isinstance(element, ComplexType):
            return [with_element(type_, element.element)] * 2
        return [UNKNOWN_TYPE] * 2

    _signature(p, result, operands, parts)


@syntax.directive("SelectTypes")
def select_types(p: OpParser, operands: Slot, result: Slot) -> None:
    if p.at("("):
        _signature(p, result, operands, lambda _: ())
        return
    condition = p.type()
    p.expect(",")
    chosen = p.type()
    operands.set([condition, chosen, chosen])
    result.set(chosen)


@syntax.directive("TupleType")
def tuple_type(p: OpParser, result: Slot, operands: Slot) -> None:
    found = p.type_of_kind(TupleType, "a tuple")
    operands.set(found.types)
    result.set(found)


# Operands and attributes


@syntax.directive("LeadingOperands")
def leading_operands(p: OpParser, operands: Slot) -> None:
    """`%a, %b,` before a keyword."""
    found = []
    while p.at_operand():
        found.append(p.operand())
        p.expect(",")
    operands.set(found)


@syntax.directive("Target")
def target(p: OpParser, name: Slot) -> None:
    _read_into(p, name.name, lambda p: StringAttr(p.symbol_text()))


@syntax.directive("FloatFormat")
def float_format(p: OpParser, exponent: Slot, mantissa: Slot) -> None:
    start = p.pos
    match = _float_format(p.peek_word()) or p.expected("a format such as 'e5m10'")
    p.word()
    for slot, bits in zip((exponent, mantissa), match.groups(), strict=True):
        slot.set(integer_attr(int(bits), I32), p.span_from(start))


@syntax.directive("Ranges")
def ranges(p: OpParser, *lists: Slot) -> None:
    """`[0:4, 2:8:2]`."""

    def one() -> tuple[int, int, int]:
        first = p.integer()
        p.expect(":")
        return first, p.integer(), p.integer() if p.accept(":") else 1

    start = p.pos
    found = p.listed("[", one)
    for column, slot in enumerate(lists):
        slot.set(DenseArrayAttr(I64, tuple(each[column] for each in found)), p.span_from(start))


@syntax.directive("DotDimensions")
def dot_dimensions(p: OpParser, numbers: Slot) -> None:
    """`batching_dims = [0] x [0], contracting_dims = [2] x [1]`."""
    start, fields = p.pos, {}

    def pair(kind: str) -> None:
        _assigned(p, f"{kind}_dims")
        fields[f"lhs_{kind}_dimensions"] = integer_list(p)
        p.expect_word("x")
        fields[f"rhs_{kind}_dimensions"] = integer_list(p)

    if p.peek_word() == "batching_dims":
        pair("batching")
        p.expect(",")
    pair("contracting")
    numbers.set(record(p, "stablehlo.dot", fields), p.span_from(start))


def _precisions(p: OpParser) -> Attribute:
    return ArrayAttr(tuple(p.listed("[", lambda: stripped_attribute(p, "stablehlo.precision"))))


@syntax.directive("Precision")
def precision(p: OpParser, precisions: Slot, algorithm: Slot | None = None) -> None:
    """`, precision = [HIGH, HIGH], algorithm = <...>`. Each may be left out."""
    if not p.accept(","):
        return
    if algorithm is None or p.peek_word() != "algorithm":
        _assigned(p, "precision")
        _read_into(p, precisions.name, _precisions)
        if algorithm is None or not p.accept(","):
            return
    _assigned(p, "algorithm")
    _read_into(p, algorithm.name, lambda p: stripped_attribute(p, "stablehlo.dot_algorithm"))


@syntax.directive("ConvolutionLayout")
def layout(p: OpParser, numbers: Slot) -> None:
    _read_into(p, numbers.name, convolution_layout)


def _padding(p: OpParser) -> Attribute:
    def low_and_high() -> list[int]:
        start = p.pos
        pair = integer_list(p)
        if len(pair) != 2:
            p.fail("expected two numbers, the padding before and after", p.span_from(start))
        return list(pair)

    rows = p.listed("[", low_and_high)
    return DenseElementsAttr(str(rows) if rows else "", RankedTensorType((len(rows), 2), I64))


def _flags(p: OpParser) -> Attribute:
    def flag() -> int:
        return int(p.integer() != 0 if p.at_integer() else p.one_of(("true", "false")) == "true")

    return DenseArrayAttr(I1, tuple(p.listed("[", flag)))


_WINDOW = {
    "stride": ("window_strides", _array),
    "pad": ("padding", _padding),
    "lhs_dilate": ("lhs_dilation", _array),
    "rhs_dilate": ("rhs_dilation", _array),
    "reverse": ("window_reversal", _flags),
}


@syntax.directive("Window")
def window(p: OpParser, _: Slot) -> None:
    """`{stride = [1, 1], pad = [[0, 0], [0, 0]]}`, with any of the five in any order."""
    left = dict(_WINDOW)
    p.expect("{")
    while left and not p.at("}"):
        name, read = left.pop(p.one_of(left))
        p.expect("=")
        _read_into(p, name, read)
        if not p.accept(","):
            break
    p.expect("}")


# Whole ops


def typed_literal(p: OpParser) -> None:
    p.attr_dict()
    start = p.pos
    type_ = type_of(p.named_attribute("value"))
    if type_ is None and p.form.attributes["value"].understood:
        p.fail("expected a literal such as 'dense<0> : tensor<i32>'", p.span_from(start))
    p.add_results(type_ or UNKNOWN_TYPE)


@syntax.op("stablehlo.constant")
def constant(p: OpParser) -> None:
    """A quantized one is written as if it were generic, as its literal has another type."""
    if not p.accept("("):
        typed_literal(p)
        return
    p.expect(")")
    if p.accept("<"):
        p.attr_dict()
        p.expect(">")
    p.attr_dict()
    p.expect(":")
    signature = p.function_type()
    p.add_operands("", [], signature.inputs)
    p.add_results(signature.results)


@syntax.op("stablehlo.optimization_barrier")
def optimization_barrier(p: OpParser) -> None:
    p.attr_dict()
    if p.accept("("):
        p.expect(")")
        return
    operands = p.separated(p.operand)
    types = p.colon_types()
    p.add_operands("operand", operands, types)
    p.add_results(types)


@syntax.op("stablehlo.while")
def while_loop(p: OpParser) -> None:
    arguments, operands = p.assignments()
    types = p.colon_types() if operands else []
    p.add_operands("operand", operands, types)
    p.add_results(types)
    for argument, type_ in zip(arguments, types, strict=True):
        argument.type = type_
    p.attr_dict_with_keyword()
    for keyword in ("cond", "do"):
        p.expect_word(keyword)
        p.region(arguments).implicit_terminator = False


def add_two_groups(p: OpParser, groups: dict[str, list[Operand]], types: Sequence[Type]) -> None:
    """The operands of both groups, typed by one list."""
    (first_name, first), (second_name, second) = groups.items()
    p.add_operands(first_name, first, types[: len(first)])
    p.add_operands(second_name, second, types[len(first) :])


@syntax.op("stablehlo.reduce")
def reduce(p: OpParser) -> None:
    """`(%a init: %b) applies stablehlo.add across ...`, or with a `reducer` region at the end."""
    inputs, initial = [], []
    while p.accept("("):
        inputs.append(p.operand())
        p.expect_word("init")
        p.expect(":")
        initial.append(p.operand())
        p.expect(")")
        p.accept(",")
    applied = p.token_span() if p.accept_word("applies") else None
    combiner = _combiner(p) if applied else None
    p.expect_word("across")
    _assigned(p, "dimensions")
    _read_into(p, "dimensions", _array)
    p.attr_dict()
    p.expect(":")
    signature = p.function_type()
    add_two_groups(p, {"inputs": inputs, "init_values": initial}, signature.inputs)
    p.add_results(signature.results)
    if not combiner:
        p.expect_word("reducer")
        p.region(_reducer_arguments(p)).implicit_terminator = False
        return
    p.absent_region()
    if len(inputs) != 1:
        p.fail("'applies' reduces one input; several need a 'reducer' region", applied)
    scalar = RankedTensorType((), element_of(inputs[0].type))
    allowed = combiner.operands[0].constraint
    if allowed and allowed.holds(scalar) is False:
        message = f"'{combiner.name}' takes {allowed.describe()}, but would get '{scalar}'"
        p.fail(message, applied, TYPE_CONSTRAINT)


def _combiner(p: OpParser) -> OpDef:
    name = p.peek_word()
    found = p.catalog.op(name) if name.startswith("stablehlo.") else None
    if found is None or "IsCommutative" not in found.traits:
        p.expected("a commutative op such as 'stablehlo.add' or 'stablehlo.maximum'")
    p.word()
    return found


def _reducer_arguments(p: OpParser) -> list[Binding]:
    """One pair for each input. The block takes all the firsts, and then all the seconds."""
    firsts, seconds = [], []
    while p.accept("("):
        firsts.append(p.typed_argument(with_attributes=True))
        p.expect(",")
        seconds.append(p.typed_argument(with_attributes=True))
        p.expect(")")
    return firsts + seconds

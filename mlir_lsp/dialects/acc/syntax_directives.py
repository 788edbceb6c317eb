"""The clauses of OpenACC. Which device a clause is for is read but not kept: no rule asks."""

from collections.abc import Callable

from mlir_lsp.ir.attributes import (
    UNIT,
    TypeAttr,
)
from mlir_lsp.ir.types import (
    UNKNOWN_TYPE,
    BaseMemRefType,
)
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.phrases import (
    enum_attribute,
    operands_then_types,
    set_typed,
    typed_operand,
)
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Binding, Operand

syntax = Syntax()


def _for_device(p: OpParser) -> None:
    """An optional `[#acc.device_type<...>]`."""
    if p.accept("["):
        p.attribute()
        p.expect("]")


def _clause(p: OpParser, entry: Callable[[], list[Operand]]) -> list[Operand]:
    """Nothing, or `([devices], entry, ...)` with either half left out."""
    if not p.accept("("):
        return []
    if p.at("["):
        p.listed("[", p.attribute)
        if p.accept(")"):
            return []
        p.expect(",")
    operands = _entries(p, entry)
    p.expect(")")
    return operands


def _entries(p: OpParser, entry: Callable[[], list[Operand]]) -> list[Operand]:
    def with_device() -> list[Operand]:
        operands = entry()
        _for_device(p)
        return operands

    return [operand for operands in p.separated(with_device) for operand in operands]


@syntax.directive("Var")
def variable(p: OpParser, value: Slot) -> None:
    p.one_of(("var", "varPtr"))
    p.expect("(")
    value.set(p.operand())


@syntax.directive("VarPtrType")
def variable_type(p: OpParser, own: Slot, pointee: Slot) -> None:
    own.set(p.type())
    p.expect(")")
    if p.accept_word("varType"):
        p.expect("(")
        pointee.set(TypeAttr(p.type()))
        p.expect(")")
    else:
        pointee.set(
            TypeAttr(own.type.element if isinstance(own.type, BaseMemRefType) else UNKNOWN_TYPE)
        )


@syntax.directive("AccVar")
def device_variable(p: OpParser, value: Slot, type_: Slot) -> None:
    p.one_of(("accVar", "accPtr"))
    p.expect("(")
    set_typed(value, type_, [typed_operand(p)])
    p.expect(")")


@syntax.directive("RecipeSym")
def recipe(p: OpParser, symbol: Slot) -> None:
    p.named_attribute(symbol.name)


@syntax.directive("DeviceTypeOperands")
def value_per_device(p: OpParser, values: Slot, types: Slot, *_: Slot) -> None:
    set_typed(values, types, _entries(p, lambda: [typed_operand(p)]))


@syntax.directive("DeviceTypeOperandsWithKeywordOnly")
def optional_value_per_device(p: OpParser, values: Slot, types: Slot, *_: Slot) -> None:
    set_typed(values, types, _clause(p, lambda: [typed_operand(p)]))


@syntax.directive("NumGangs DeviceTypeOperandsWithSegment")
def values_per_device(p: OpParser, values: Slot, types: Slot, *_: Slot) -> None:
    set_typed(values, types, _entries(p, lambda: p.listed("{", lambda: typed_operand(p))))


@syntax.directive("WaitClause")
def wait(p: OpParser, values: Slot, types: Slot, *_: Slot) -> None:
    def queue() -> Operand:
        if p.accept_word("devnum"):
            p.expect(":")
        return typed_operand(p)

    set_typed(values, types, _clause(p, lambda: p.listed("{", queue)))


@syntax.directive("GangClause")
def gang(p: OpParser, values: Slot, types: Slot, *_: Slot) -> None:
    def argument() -> Operand:
        p.one_of(("num", "dim", "static"))
        p.expect("=")
        return typed_operand(p)

    set_typed(values, types, _clause(p, lambda: p.listed("{", argument)))


@syntax.directive("RoutineGangClause DeviceTypeArrayAttr")
def routine_level(p: OpParser, _: Slot, *dimensions: Slot) -> None:
    def dimension() -> list[Operand]:
        if not dimensions:
            p.expected("a list of devices")
        p.expect_word("dim")
        p.expect(":")
        p.attribute()
        return []

    _clause(p, dimension)


@syntax.directive("BindName")
def bound_names(p: OpParser, *_: Slot) -> None:
    def name() -> list[Operand]:
        p.attribute()
        return []

    _entries(p, name)


@syntax.directive("OperandWithKeywordOnly OperandsWithKeywordOnly")
def values_or_flag(p: OpParser, values: Slot, types: Slot, flag: Slot) -> None:
    if p.accept("("):
        operands_then_types(p, values, types)
        p.expect(")")
    else:
        flag.set(UNIT)


@syntax.directive("CombinedConstructsLoop")
def combined_with(p: OpParser, construct: Slot) -> None:
    keyword = p.one_of(("kernels", "parallel", "serial"))
    construct.set(enum_attribute(p, "acc.combined_constructs", f"{keyword}_loop"))


@syntax.directive("LoopControl")
def loop_control(p: OpParser, region: Slot, *bounds: Slot) -> None:
    """`control(%i : type) = (lower) to (upper) step (steps)`, if given, and then the body."""
    counters: list[Binding] = []
    if p.accept_word("control"):
        counters = p.listed("(", p.typed_argument)
        p.expect("=")
        for keyword, values, types in zip(
            ("", "to", "step"), bounds[::2], bounds[1::2], strict=True
        ):
            if keyword:
                p.expect_word(keyword)
            start = p.pos
            p.expect("(")
            operands_then_types(p, values, types)
            p.expect(")")
            if len(values.operands) != len(counters):
                p.fail("expected one value for each of the loop's counters", p.span_from(start))
    region.set(p.region(counters))

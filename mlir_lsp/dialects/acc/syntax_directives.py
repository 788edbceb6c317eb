"""The clauses of OpenACC."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from mlir_lsp.catalog.versions import since, until
from mlir_lsp.ir.attributes import (
    FALSE,
    TRUE,
    UNIT,
    ArrayAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
)
from mlir_lsp.ir.base import Attribute
from mlir_lsp.ir.types import (
    UNKNOWN_TYPE,
    BaseMemRefType,
)
from mlir_lsp.syntax.declarative.directives import Slot, segment_sizes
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

T = TypeVar("T")


def _array(items: Iterable[Attribute]) -> ArrayAttr:
    return ArrayAttr(tuple(items))


def _no_device(p: OpParser) -> Attribute:
    return enum_attribute(p, "acc.device_type", "none")


def _entries(p: OpParser, entry: Callable[[], T], devices: Slot) -> list[T]:
    """`entry [#acc.device_type<...>], ...`, where each device may be left out."""
    found = p.separated(lambda: (entry(), _for_device(p)))
    devices.set(_array(device for _, device in found))
    return [each for each, _ in found]


def _for_device(p: OpParser) -> Attribute:
    if not p.accept("["):
        return _no_device(p)
    device = p.attribute()
    p.expect("]")
    return device


def _clause(p: OpParser, entry: Callable[[], T], devices: Slot, bare: Slot | None) -> list[T]:
    """`([devices], entry, ...)`, with either half left out. The first half goes to `bare`."""
    listed = p.listed("[", p.attribute) if p.at("[") else []
    if bare:
        bare.set(_array(listed))
    if listed and p.accept(")"):
        devices.set(_array([]))
        return []
    if listed:
        p.expect(",")
    found = _entries(p, entry, devices)
    p.expect(")")
    return found


def _opens(p: OpParser, bare: Slot) -> bool:
    """Whether a clause has parentheses. Without them it holds for no device in particular."""
    if not (opens := p.accept("(")):
        bare.set(_array([_no_device(p)]))
    return opens


def _set_lists(values: Slot, types: Slot, sizes: Slot, lists: list[list[Operand]]) -> None:
    set_typed(values, types, [operand for operands in lists for operand in operands])
    sizes.set(segment_sizes(lists))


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


@syntax.directive("SymOperandList", llvm=until(21))
def values_with_recipes(p: OpParser, values: Slot, types: Slot, recipes: Slot) -> None:
    """`@recipe -> %value : type, ...`."""
    symbols = []

    def entry() -> Operand:
        symbols.append(p.attribute())
        p.expect("->")
        return typed_operand(p)

    set_typed(values, types, p.separated(entry))
    recipes.set(_array(symbols))


@syntax.directive("DeviceTypeOperands")
def value_per_device(p: OpParser, values: Slot, types: Slot, devices: Slot) -> None:
    set_typed(values, types, _entries(p, lambda: typed_operand(p), devices))


@syntax.directive("DeviceTypeOperandsWithKeywordOnly")
def optional_value(p: OpParser, values: Slot, types: Slot, devices: Slot, bare: Slot) -> None:
    if _opens(p, bare):
        # LLVM reads the list of devices here, and drops it.
        set_typed(values, types, _clause(p, lambda: typed_operand(p), devices, None))


@syntax.directive("NumGangs DeviceTypeOperandsWithSegment")
def values_per_device(p: OpParser, values: Slot, types: Slot, devices: Slot, sizes: Slot) -> None:
    lists = _entries(p, lambda: p.listed("{", lambda: typed_operand(p)), devices)
    _set_lists(values, types, sizes, lists)


@syntax.directive("WaitClause")
def wait(
    p: OpParser, values: Slot, types: Slot, devices: Slot, sizes: Slot, numbered: Slot, bare: Slot
) -> None:
    def queue() -> tuple[bool, Operand]:
        if is_number := p.accept_word("devnum"):
            p.expect(":")
        return is_number, typed_operand(p)

    if _opens(p, bare):
        lists = _clause(p, lambda: p.listed("{", queue), devices, bare)
        _set_lists(values, types, sizes, [[value for _, value in each] for each in lists])
        numbered.set(_array(TRUE if each and each[0][0] else FALSE for each in lists))


@syntax.directive("GangClause")
def gang(
    p: OpParser, values: Slot, types: Slot, kinds: Slot, devices: Slot, sizes: Slot, bare: Slot
) -> None:
    words: list[str] = []

    def argument() -> Operand:
        words.append(p.one_of(("num", "dim", "static")))
        p.expect("=")
        return typed_operand(p)

    if _opens(p, bare):
        _set_lists(values, types, sizes, _clause(p, lambda: p.listed("{", argument), devices, bare))
        kinds.set(_array(enum_attribute(p, "acc.gang_arg_type", word.title()) for word in words))


@syntax.directive("RoutineGangClause")
def routine_gang(p: OpParser, bare: Slot, dimensions: Slot, devices: Slot) -> None:
    def dimension() -> Attribute:
        p.expect_word("dim")
        p.expect(":")
        return p.attribute()

    if _opens(p, bare):
        dimensions.set(_array(_clause(p, dimension, devices, bare)))


@syntax.directive("DeviceTypeArrayAttr")
def routine_level(p: OpParser, devices: Slot) -> None:
    if _opens(p, devices):
        devices.set(_array(p.listed("[", p.attribute)))
        p.expect(")")


@syntax.directive("BindName")
def bound_names(p: OpParser, *slots: Slot) -> None:
    """The slots hold the names and then their devices, with symbols apart from strings since 22."""
    entries = p.separated(lambda: (p.attribute(), _for_device(p)))
    groups = [entries]
    if len(slots) > 2:
        kinds = (SymbolRefAttr, StringAttr)
        groups = [[entry for entry in entries if isinstance(entry[0], kind)] for kind in kinds]
    for group, names, devices in zip(groups, slots, slots[len(groups) :], strict=False):
        names.set(_array(name for name, _ in group))
        devices.set(_array(device for _, device in group))


@syntax.directive("OperandWithKeywordOnly OperandsWithKeywordOnly")
def values_or_flag(p: OpParser, values: Slot, types: Slot, flag: Slot) -> None:
    if p.accept("("):
        operands_then_types(p, values, types)
        p.expect(")")
    else:
        flag.set(UNIT)


@syntax.directive("CombinedConstructsLoop", llvm=since(21))
def combined_with(p: OpParser, construct: Slot) -> None:
    keyword = p.one_of(("kernels", "parallel", "serial"))
    construct.set(enum_attribute(p, "acc.combined_constructs", f"{keyword}_loop"))


@syntax.directive("CombinedConstructsLoop", llvm=until(20))
def optionally_combined(p: OpParser, construct: Slot) -> None:
    if p.accept_word("combined"):
        p.expect("(")
        combined_with(p, construct)
        p.expect(")")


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

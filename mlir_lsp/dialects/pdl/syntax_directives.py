"""Ranges and the attributes of a matched op."""

from mlir_lsp.dialects.pdl.ranges import range_of
from mlir_lsp.ir.attributes import ArrayAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import DialectType
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Operand

syntax = Syntax()

_ELEMENTS = ("attribute", "operation", "type", "value")


@syntax.type("pdl.range")
def range_type(p: OpParser, name: str) -> Type:
    p.expect("<")
    element = DialectType(f"pdl.{p.one_of(_ELEMENTS)}")
    p.expect(">")
    return range_of(element)


@syntax.directive("RangeType")
def range_result(p: OpParser, arguments: Slot, result: Slot) -> None:
    """The result is a range of what the arguments are, or is spelled out if there are none."""
    first = arguments.type
    if not arguments.types:
        result.set(p.colon_type())
    elif isinstance(first, DialectType) and first.name.startswith("pdl."):
        result.set(range_of(first.get("elementType") or first))


@syntax.directive("ResultsValueType")
def results_type(p: OpParser, index: Slot, result: Slot) -> None:
    if index.attribute is None:
        result.set(range_of(DialectType("pdl.value")))
    else:
        p.expect("->")
        result.set(p.type())


@syntax.directive("OperationOpAttributes")
def named_values(p: OpParser, values: Slot, names: Slot) -> None:
    """An optional `{"name" = %value, ...}`."""

    def entry() -> tuple[Attribute, Operand]:
        name = p.attribute()
        p.expect("=")
        return name, p.operand()

    entries = p.listed("{", entry) if p.at("{") else []
    names.set(ArrayAttr(tuple(name for name, _ in entries)))
    values.set([value for _, value in entries])

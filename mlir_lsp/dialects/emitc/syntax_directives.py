"""Arrays, initial values and the cases of a switch."""

from mlir_lsp.codes.parsing import INVALID_TYPE
from mlir_lsp.ir.attributes import DenseArrayAttr, TypeAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I64, DialectType, RankedTensorType
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.index_lists import int64
from mlir_lsp.syntax.declarative.phrases import wrapper_type
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.type("emitc.array")
def array_type(p: OpParser, name: str) -> Type | None:
    p.expect("<")
    start = p.pos
    shape = p.dimensions()
    if not shape or None in shape:
        p.fail("an array needs one or more static sizes", p.span_from(start), INVALID_TYPE)
    element = p.type()
    p.expect(">")
    body = f"<{''.join(f'{size}x' for size in shape)}{element.exact_text}>"
    return wrapper_type(name, "elementType", element, body, shape=shape)


@syntax.directive("EmitCGlobalOpTypeAndInitialValue EmitCFieldOpTypeAndInitialValue")
def type_and_initial_value(p: OpParser, declared: Slot, value: Slot) -> None:
    start = p.pos
    type_ = p.type()
    declared.set(TypeAttr(type_), p.span_from(start))
    if p.accept("="):
        if isinstance(type_, DialectType) and type_.name == "emitc.array":
            type_ = RankedTensorType(type_.get("shape"), type_.get("elementType"))
        p.named_attribute(value.name, type_)


@syntax.directive("SwitchCases")
def switch_cases(p: OpParser, cases: Slot, regions: Slot) -> None:
    values, bodies = [], []
    while p.accept_word("case"):
        values.append(int64(p))
        bodies.append(p.region())
    cases.set(DenseArrayAttr(I64, tuple(values)))
    regions.set(bodies)

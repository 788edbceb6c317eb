"""Globals, and the tokens that order their uses."""

from mlir_lsp.ir.attributes import StringAttr, TypeAttr
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.directive("TokenOrdering")
def token_ordering(p: OpParser, consumed: Slot, produced: Slot) -> None:
    """`ordering(%a, %b -> type)`, with `()` for no tokens."""
    p.expect_word("ordering")
    p.expect("(")
    if p.accept("("):
        p.expect(")")
    else:
        consumed.set(p.operands())
    p.expect("->")
    produced.set(p.type())
    p.expect(")")


@syntax.directive("SymbolVisibility")
def visibility(p: OpParser, slot: Slot) -> None:
    start = p.pos
    slot.set(StringAttr(p.one_of(("public", "private", "nested"))), p.span_from(start))


@syntax.directive("TypedInitialValue")
def typed_initial_value(p: OpParser, declared: Slot, value: Slot) -> None:
    if p.accept("("):
        p.named_attribute(value.name)
        p.expect(")")
    p.expect(":")
    start = p.pos
    declared.set(TypeAttr(p.type()), p.span_from(start))

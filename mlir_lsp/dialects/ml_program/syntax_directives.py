"""Globals, and the tokens that order their uses."""

from mlir_lsp.ir.attributes import StringAttr, TypeAttr
from mlir_lsp.syntax.declarative.directives import Slot, directive
from mlir_lsp.syntax.parser.op_parser import OpParser


@directive("ml_program", "TokenOrdering")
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


@directive("ml_program", "SymbolVisibility")
def visibility(p: OpParser, slot: Slot) -> None:
    start = p.pos
    slot.set(StringAttr(p.one_of(("public", "private", "nested"))), p.span_from(start))


@directive("ml_program", "TypedInitialValue")
def typed_initial_value(p: OpParser, declared: Slot, value: Slot) -> None:
    if p.accept("("):
        p.named_attribute(value.name)
        p.expect(")")
    p.expect(":")
    start = p.pos
    declared.set(TypeAttr(p.type()), p.span_from(start))

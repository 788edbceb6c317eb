"""The usual syntax of functions, calls and returns, tried on imported ops with a C++ parser."""

from collections.abc import Callable

from mlir_lsp.catalog.interfaces import callee_attribute, is_function, is_return
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.ir.attributes import UNKNOWN_ATTR
from mlir_lsp.syntax.parser.functions import function
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import ParseError, RegionAhead, Unreadable
from mlir_lsp.syntax.recovery.tolerant import starts_region


def read_as_usual(p: OpParser, definition: OpDef) -> None:
    """Raises `Unreadable` unless all the op's text fits, since its own syntax may differ."""
    read = None if definition.native else _reader_for(definition)
    if read is None:
        raise Unreadable
    try:
        read(p, definition)
    except ParseError:
        raise Unreadable from None
    except RegionAhead as ahead:
        if p.text[ahead.offset + 1 :].lstrip()[:1] in ("", "}") or starts_region(p, ahead.offset):
            raise
        raise Unreadable from None
    if not (p.at_end or p.at("}") or p.peek_word() == "loc"):
        raise Unreadable
    p.form.is_guess = True
    for name, declared in definition.attributes.items():
        if declared.required and name not in p.form.attributes:
            p.set_attribute(name, UNKNOWN_ATTR)  # Its parser may make it of the rest.


def _reader_for(definition: OpDef) -> Callable[[OpParser, OpDef], None] | None:
    if is_function(definition):
        return _function
    if callee_attribute(definition):
        return _call
    return _return if is_return(definition) else None


def _function(p: OpParser, definition: OpDef) -> None:
    function(p)
    declared = definition.attributes.get("function_type")
    read = p.form.attributes["function_type"]
    if not declared or (declared.constraint and declared.constraint.holds(read) is False):
        p.set_attribute("function_type", UNKNOWN_ATTR)  # It has a signature of another kind.
    if "SingleBlock" in definition.traits and p.form.regions[0].offset is not None:
        p.form.regions[0].implicit_terminator = True


def _call(p: OpParser, definition: OpDef) -> None:
    if not p.at("@"):
        raise Unreadable
    p.named_attribute(callee_attribute(definition))
    operands = p.operands("(")
    p.attr_dict()
    p.expect(":")
    signature = p.function_type()
    p.add_operands(definition.operands[0].name, operands, signature.inputs)
    p.add_results(signature.results)


def _return(p: OpParser, definition: OpDef) -> None:
    p.attr_dict()
    operands = p.operands()
    p.add_operands(definition.operands[0].name, operands, p.colon_types() if operands else ())

"""WebAssembly's functions and globals."""

from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.attributes import UNIT, StringAttr, TypeAttr
from mlir_lsp.ir.types import FunctionType
from mlir_lsp.syntax.parser import functions
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.verify.values import parameter

syntax = Syntax()


def _flag(p: OpParser, word: str, name: str) -> None:
    if p.accept_word(word):
        p.set_attribute(name, UNIT)


def _global_type(p: OpParser) -> None:
    start = p.pos
    p.set_attribute("type", TypeAttr(p.type()), p.span_from(start))


@syntax.op("wasmssa.func")
def function(p: OpParser) -> None:
    """Its arguments are written as locals, and its type is made of what those hold."""
    _flag(p, "exported", "exported")
    found = functions.function_header(p)
    inputs = (parameter(as_kind(t, "wasmssa.local"), "elementType") or t for t in found.type.inputs)
    del p.form.attributes["function_type"]
    span = p.form.attribute_spans.pop("function_type")
    p.set_attribute("functionType", TypeAttr(FunctionType(tuple(inputs), found.type.results)), span)
    functions.function_attributes(p)
    functions.function_body(p, found.arguments)


@syntax.op("wasmssa.global")
def global_variable(p: OpParser) -> None:
    """`exported @name i32 mutable : {...}`."""
    _flag(p, "exported", "exported")
    p.symbol_name()
    _global_type(p)
    _flag(p, "mutable", "isMutable")
    p.expect(":")
    p.region()


@syntax.op("wasmssa.import_global")
def imported_global(p: OpParser) -> None:
    """`"name" from "module" as @symbol mutable : i32`."""
    p.set_attribute("importName", StringAttr(p.string()))
    p.expect_word("from")
    p.set_attribute("moduleName", StringAttr(p.string()))
    p.expect_word("as")
    p.symbol_name()
    _flag(p, "mutable", "isMutable")
    if p.peek_word():
        p.word()  # LLVM skips any other word here.
    p.expect(":")
    _global_type(p)

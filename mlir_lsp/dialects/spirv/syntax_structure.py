"""Modules, functions, graphs, constants and the other ops that declare things."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.constraints import TYPE_CONSTRAINT
from mlir_lsp.codes.spirv import SPIRV_CONSTANT
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.keywords import bare_enum, quoted_enum
from mlir_lsp.ir.attributes import (
    ArrayAttr,
    IntegerAttr,
    OpaqueAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    type_of,
)
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import I32, NONE, UNKNOWN_TYPE, DialectType, OpaqueType, TensorType
from mlir_lsp.syntax.parser import functions
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable

syntax = Syntax()


def _reference(p: OpParser) -> Attribute:
    if not p.at(("@", "#")):
        p.expected("a symbol such as '@name'")
    return p.attribute_of_kind(SymbolRefAttr, "a symbol such as '@name'", NONE)


def _named_reference(p: OpParser, name: str) -> None:
    start = p.pos
    p.set_attribute(name, _reference(p), p.span_from(start))


def _declared_type(p: OpParser) -> Type:
    p.expect(":")
    start = p.pos
    found = p.type()
    p.set_attribute("type", TypeAttr(found), p.span_from(start))
    return found


def _signature(p: OpParser) -> functions.Signature:
    p.symbol_name()
    start = p.pos
    found = functions.signature(p)
    p.set_attribute("function_type", TypeAttr(found.type), p.span_from(start))
    return found


def _interface(p: OpParser) -> None:
    start = p.pos
    variables = p.separated(lambda: _reference(p)) if p.accept(",") else []
    p.set_attribute(
        "interface", ArrayAttr(tuple(variables)), p.span_from(start) if variables else None
    )


@syntax.op("spirv.module")
def module(p: OpParser) -> None:
    if p.at("@"):
        p.symbol_name()
    bare_enum(p, "addressing_model")
    bare_enum(p, "memory_model")
    if p.accept_word("requires"):
        p.named_attribute("vce_triple")
    p.attr_dict_with_keyword()
    p.region().implicit_terminator = True


@syntax.op("spirv.func")
def function(p: OpParser) -> None:
    found = _signature(p)
    quoted_enum(p, "function_control")
    p.attr_dict_with_keyword()
    functions.function_body(p, found.arguments)


@syntax.op("spirv.ARM.Graph")
def graph(p: OpParser) -> None:
    found = _signature(p)
    p.attr_dict_with_keyword()
    functions.function_body(p, found.arguments)


@syntax.op("spirv.ARM.GraphEntryPoint")
def graph_entry_point(p: OpParser) -> None:
    _named_reference(p, "fn")
    _interface(p)


@syntax.op("spirv.EntryPoint")
def entry_point(p: OpParser) -> None:
    quoted_enum(p, "execution_model")
    graph_entry_point(p)


@syntax.op("spirv.ExecutionMode")
def execution_mode(p: OpParser) -> None:
    start = p.pos
    p.set_attribute("fn", p.attribute(NONE), p.span_from(start))
    quoted_enum(p, "execution_mode")
    values = []
    while p.accept(","):
        values.append(p.attribute_of_kind(IntegerAttr, "an integer", I32))
    p.set_attribute("values", ArrayAttr(tuple(values)))


@syntax.op("spirv.Constant")
def constant(p: OpParser) -> None:
    value = p.named_attribute("value")
    found = type_of(value)
    if found is UNKNOWN_TYPE or (found is None and isinstance(value, OpaqueAttr)):
        raise Unreadable
    retyped = as_kind(found, types.ARM_TENSOR) and p.at(":")
    if found is None or found is NONE or isinstance(found, TensorType) or retyped:
        found = p.colon_type()
    p.add_results(found)


@syntax.op("spirv.SpecConstant")
def spec_constant(p: OpParser) -> None:
    p.symbol_name()
    if p.accept_word("spec_id"):
        p.expect("(")
        start = p.pos
        p.set_attribute(
            "spec_id", p.attribute_of_kind(IntegerAttr, "an integer"), p.span_from(start)
        )
        p.expect(")")
    p.expect("=")
    p.named_attribute("default_value")


@syntax.op("spirv.SpecConstantComposite")
def spec_constant_composite(p: OpParser) -> None:
    p.symbol_name()
    start = p.pos
    p.expect("(")
    constituents = p.separated(lambda: _reference(p))
    p.expect(")")
    p.set_attribute("constituents", ArrayAttr(tuple(constituents)), p.span_from(start))
    _declared_type(p)


@syntax.op("spirv.EXT.SpecConstantCompositeReplicate")
def spec_constant_replicate(p: OpParser) -> None:
    p.symbol_name()
    p.expect("(")
    _named_reference(p, "constituent")
    p.expect(")")
    _declared_type(p)


@syntax.op("spirv.SpecConstantOperation")
def spec_constant_operation(p: OpParser) -> None:
    """`wraps "spirv.IAdd"(%a, %b) : ...`: a region with no braces, which the tree cannot hold."""
    p.expect_word("wraps")
    start = p.pos
    wrapped = p.catalog.op(name := p.string())
    if wrapped and "UsableInSpecConstantOp" not in wrapped.traits:
        message = f"'{name}' cannot compute a specialization constant"
        p.fail(message, p.span_from(start), SPIRV_CONSTANT)
    operands = p.operands("(")
    if p.at("<"):
        p.skip_group()
    p.attr_dict()
    p.expect(":")
    p.add_operands("", operands, p.function_type().inputs)
    raise Unreadable


def colon_type_named(p: OpParser, name: str) -> DialectType:
    """`: !spirv.name<...>`, for a syntax that needs to look into it."""
    p.expect(":")
    start = p.pos
    found = p.type()
    if isinstance(found, OpaqueType) and found.name in ("", name):
        raise Unreadable
    wanted = as_kind(found, name)
    if wanted is None:
        p.fail(f"expected a '!{name}', found '{found}'", p.span_from(start), TYPE_CONSTRAINT)
    return wanted


def variable_decorations(p: OpParser) -> None:
    """`bind(0, 1)` or `built_in("Name")`, then any attributes."""
    if p.accept_word("bind"):
        p.expect("(")
        p.named_attribute("descriptor_set", I32)
        p.expect(",")
        p.named_attribute("binding", I32)
        p.expect(")")
    elif p.accept_word("built_in"):
        p.expect("(")
        start = p.pos
        name = p.attribute_of_kind(StringAttr, "a built-in's name in quotes")
        p.set_attribute("built_in", name, p.span_from(start))
        p.expect(")")
    p.attr_dict()


@syntax.op("spirv.GlobalVariable", llvm=EVERY_VERSION)
def global_variable(p: OpParser) -> None:
    p.symbol_name()
    if p.accept_word("initializer"):
        p.expect("(")
        _named_reference(p, "initializer")
        p.expect(")")
    variable_decorations(p)
    _declared_type(p)

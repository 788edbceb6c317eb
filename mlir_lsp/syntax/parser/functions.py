"""The syntax that function-like ops of many dialects share."""

import re
from typing import NamedTuple

from mlir_lsp.ir.attributes import ArrayAttr, DictionaryAttr, StringAttr, TypeAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import FunctionType
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Binding

_NO_ATTRIBUTES = DictionaryAttr(())

_plain_argument = re.compile(r"% ?: (\w++(?:<[^<>]*+>)?)(?=[,)])").match


class Signature(NamedTuple):
    arguments: list[Binding]
    """Empty when the inputs are types without names."""
    type: FunctionType
    is_variadic: bool


def visibility(p: OpParser) -> None:
    start = p.pos
    if p.char != "@" and (word := p.accept_one_of(("public", "private", "nested"))):
        p.set_attribute("sym_visibility", StringAttr(word), p.span_from(start))


def signature(p: OpParser, allow_variadic: bool = False) -> Signature:
    """`(%a: i32 {attrs}, ...) -> (f32 {attrs})`. Sets `arg_attrs` and `res_attrs`."""
    arguments: list[Binding] = []
    inputs: list[Type] = []
    input_attributes: list[DictionaryAttr] = []
    result_attributes: list[DictionaryAttr] = []
    variadic: list[bool] = []

    def argument() -> None:
        if variadic:
            p.fail("'...' must be the last argument")
        plain = _plain_argument(p.text, start := p.pos) if arguments or not inputs else None
        if plain and (type_ := p.phrases.get(plain[1])):
            arguments.append(Binding(p.mention_at(start), (start, start + 1), type_))
            inputs.append(type_)
            input_attributes.append(_NO_ATTRIBUTES)
            p.form.written_types.append((type_, *plain.span(1)))
            p.advance(plain.end())
            return
        if allow_variadic and p.accept("..."):
            variadic.append(True)
            return
        if inputs and p.at_operand() != bool(arguments):
            p.expected("a named argument, as before it" if arguments else "a type, as before it")
        if p.at_operand():
            arguments.append(p.argument())
            arguments[-1].type = p.colon_type()
        inputs.append(arguments[-1].type if arguments else p.type())
        input_attributes.append(p.dictionary() if p.char == "{" else _NO_ATTRIBUTES)
        p.optional_location()

    def result() -> Type:
        found = p.type()
        result_attributes.append(p.dictionary() if p.char == "{" else _NO_ATTRIBUTES)
        return found

    p.listed("(", argument)
    results = (p.listed("(", result) if p.at("(") else [p.type()]) if p.accept("->") else []
    for name, attributes in (("arg_attrs", input_attributes), ("res_attrs", result_attributes)):
        if attributes.count(_NO_ATTRIBUTES) < len(attributes):
            p.set_attribute(name, ArrayAttr(tuple(attributes)))
    return Signature(arguments, FunctionType(tuple(inputs), tuple(results)), bool(variadic))


def function_header(p: OpParser) -> Signature:
    """`private @name(...) -> ...`. Sets `function_type` too."""
    visibility(p)
    p.symbol_name()
    start = p.pos
    found = signature(p)
    p.set_attribute("function_type", TypeAttr(found.type), p.span_from(start))
    return found


def function_body(p: OpParser, arguments: list[Binding]) -> None:
    """The region of a definition, or none for a declaration."""
    if p.char == "{" and not p.at("{-#"):
        p.region(arguments)
    else:
        p.absent_region()


def function_attributes(p: OpParser) -> None:
    """An optional `attributes {...}`, without those that the header gives."""
    if p.accept_word("attributes"):
        for name, (value, span) in p.dictionary_entries().items():
            if name in ("sym_name", "sym_visibility", "function_type"):
                p.fail(f"'{name}' belongs in the header of '{p.form.name}'", span)
            p.set_attribute(name, value, span)


def function(p: OpParser) -> None:
    """The whole of `func.func` after its name."""
    found = function_header(p)
    function_attributes(p)
    function_body(p, found.arguments)

"""The llvm dialect's types. Inside one of them, the others may drop their `!llvm.`."""

from mlir_lsp.catalog.versions import until
from mlir_lsp.codes.parsing import INVALID_TYPE
from mlir_lsp.dialects.llvm import types
from mlir_lsp.dialects.shared.dialect_types import as_kind, only_if_understood
from mlir_lsp.ir.attributes import quote
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.interning import exact_list
from mlir_lsp.ir.types import DialectType, OpaqueType
from mlir_lsp.syntax.declarative.nodes import read_type
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

_PLAIN = ("void", "token", "label", "metadata")
_KEYWORDS = (*_PLAIN, "ptr", "array", "struct", "func", "target", "ppc_fp128", "x86_amx")


def _inner(p: OpParser, role: str = "", banned: tuple[str, ...] = ()) -> Type:
    start = p.pos
    if p.catalog.version <= 20 and p.accept_word("vec"):
        body = p.pos
        p.advance(p.group_end(body) if p.at("<") else p.expected("'<'"))
        return OpaqueType("llvm.vec", p.text[body : p.last])
    if keyword := p.accept_one_of(_KEYWORDS):
        name = f"llvm.{keyword}"
        p.descend()
        read = read_type(p, name)
        p.depth -= 1
        found = read or OpaqueType(name, p.text[start + len(keyword) : p.last])
    else:
        found = p.type()
    if as_kind(found, *banned):
        p.fail(f"'{found}' cannot be {role}", p.span_from(start), INVALID_TYPE)
    return found


@syntax.type(f"llvm.{keyword}" for keyword in _PLAIN)
def plain(p: OpParser, name: str) -> Type:
    return DialectType(name)


@syntax.type("llvm.vec", until(20))
@syntax.type("llvm.x86_mmx", until(19))
def removed_type(p: OpParser, name: str) -> None:
    """Kept as text."""


@syntax.type(types.ARRAY)
@only_if_understood
def array(p: OpParser, name: str) -> Type:
    p.expect("<")
    if p.text.startswith("0x", p.pos):
        p.expected("a size, then ' x '")
    count = p.integer() % (1 << 64)
    p.expect_word("x")
    element = _inner(p, "an array's element", types.UNSIZED)
    p.expect(">")
    return types.array_of(count, element)


@syntax.type(types.FUNCTION)
@only_if_understood
def function(p: OpParser, name: str) -> Type:
    p.expect("<")
    result = _inner(p, "a function's result", (name, "llvm.metadata", "llvm.label"))
    inputs: list[Type] = []
    is_variadic = False
    p.expect("(")
    while not is_variadic and (p.accept(",") if inputs else not p.at(")")):
        if not (is_variadic := p.accept("...")):
            inputs.append(_inner(p, "a function's argument", (name, "llvm.void")))
    p.expect(")")
    p.expect(">")
    return types.function_of(result, inputs, is_variadic)


@syntax.type(types.STRUCT)
@only_if_understood
def struct(p: OpParser, name: str) -> Type | None:
    p.expect("<")
    identifier = p.string() if p.at('"') else None
    if identifier is not None:
        if p.accept(">"):
            return None  # A struct's mention of itself has no finite spelling.
        p.expect(",")
    members, packed = None, False
    if identifier is None or not p.accept_word("opaque"):
        packed = p.accept_word("packed")
        members = p.listed("(", lambda: _inner(p, "a struct's member", types.UNSIZED))
    p.expect(">")
    return types.struct_of(members, packed, identifier)


@syntax.type(types.TARGET)
@only_if_understood
def target(p: OpParser, name: str) -> Type:
    p.expect("<")
    extension = p.string()
    arguments: list[Type] = []
    numbers: list[int] = []
    while p.accept(","):
        if numbers or p.at_integer():
            numbers.append(p.integer())
        else:
            arguments.append(_inner(p))
    p.expect(">")
    params = (
        ("extTypeName", extension),
        ("typeParams", tuple(arguments)),
        ("intParams", tuple(numbers)),
    )
    return DialectType(name, params, f"<{exact_list([quote(extension), *arguments, *numbers])}>")

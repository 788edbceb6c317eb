"""Functions, globals and aliases."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.constraints import WRONG_COUNT
from mlir_lsp.dialects.llvm import keywords, types
from mlir_lsp.ir.attributes import DialectAttr, StringAttr, SymbolRefAttr, TypeAttr, integer_attr
from mlir_lsp.ir.base import Attribute
from mlir_lsp.ir.types import I8, I32, IntegerType
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.parser import functions
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable

syntax = Syntax()


@syntax.attribute("llvm.cconv llvm.tailcallkind")
def keyword_attribute(p: OpParser, name: str) -> Attribute:
    p.expect("<")
    is_convention = name == "llvm.cconv"
    word = p.one_of(keywords.CALLING_CONVENTIONS if is_convention else keywords.TAIL_CALL_KINDS)
    p.expect(">")
    return keywords.keyword_attribute(name, word)


@syntax.attribute("llvm.constant_range")
def constant_range(p: OpParser, name: str) -> Attribute:
    p.expect("<")
    type_ = p.type_of_kind(IntegerType, "an integer type")
    bounds = []
    for _ in range(2):
        p.expect(",")
        bounds.append(integer_attr(p.integer(), IntegerType(type_.width)).value)
    p.expect(">")
    params = (("width", type_.width), ("lower", bounds[0]), ("upper", bounds[1]))
    return DialectAttr(name, params, f"<i{type_.width}, {bounds[0]}, {bounds[1]}>")


@syntax.directive("LLVMLinkage")
def linkage(p: OpParser, _: Slot) -> None:
    keywords.linkage(p)


def _comdat(p: OpParser) -> None:
    if p.accept_word("comdat"):
        p.expect("(")
        start = p.pos
        found = p.attribute_of_kind(SymbolRefAttr, "a selector such as '@comdat::@name'")
        p.set_attribute("comdat", found, p.span_from(start))
        p.expect(")")


def _vscale_range(p: OpParser) -> None:
    p.expect("(")
    least = integer_attr(p.integer(), I32)
    p.expect(",")
    most = integer_attr(p.integer(), I32)
    p.expect(")")
    params = (("minRange", least), ("maxRange", most))
    body = f"<minRange = {least.exact_text}, maxRange = {most.exact_text}>"
    p.set_attribute("vscale_range", DialectAttr("llvm.vscale_range", params, body))


@syntax.op("llvm.func", llvm=EVERY_VERSION)
def function(p: OpParser) -> None:
    keywords.linkage(p)
    keywords.optional_enum(p, "visibility_")
    keywords.optional_enum(p, "unnamed_addr")
    keywords.calling_convention(p)
    p.symbol_name()
    start = p.pos
    found = functions.signature(p, allow_variadic=True)
    span, results = p.span_from(start), found.type.results
    if len(results) > 1:
        p.fail(f"'llvm.func' has one result at most, but has {len(results)}", span, WRONG_COUNT)
    type_ = types.function_of(
        results[0] if results else types.VOID, found.type.inputs, found.is_variadic
    )
    p.set_attribute("function_type", TypeAttr(type_), span)
    if p.accept_word("vscale_range"):
        _vscale_range(p)
    _comdat(p)
    p.attr_dict_with_keyword()
    functions.function_body(p, found.arguments)


def _global_keywords(p: OpParser) -> None:
    keywords.linkage(p)
    keywords.optional_enum(p, "visibility_")
    if p.catalog.version > 20:
        keywords.flag(p, "thread_local", "thread_local_")
    keywords.optional_enum(p, "unnamed_addr")
    if p.catalog.version <= 20:
        keywords.flag(p, "thread_local", "thread_local_")


def _type_and_initializer(p: OpParser, name: str) -> None:
    p.expect(":")
    start = p.pos
    p.set_attribute(name, TypeAttr(p.type()), p.span_from(start))
    functions.function_body(p, [])
    p.form.regions[0].implicit_terminator = False


@syntax.op("llvm.mlir.global", llvm=EVERY_VERSION)
def global_variable(p: OpParser) -> None:
    _global_keywords(p)
    keywords.flag(p, "constant")
    p.symbol_name()
    p.expect("(")
    value = None if p.at(")") else p.named_attribute("value")
    p.expect(")")
    _comdat(p)
    p.attr_dict()
    if not p.at(":") and getattr(value, "name", None) == "":
        raise Unreadable
    if isinstance(value, StringAttr) and not p.at(":"):
        p.set_attribute("global_type", TypeAttr(types.array_of(types.byte_count(value.value), I8)))
        p.absent_region()
    else:
        _type_and_initializer(p, "global_type")


@syntax.op("llvm.mlir.alias")
def alias(p: OpParser) -> None:
    _global_keywords(p)
    p.symbol_name()
    p.attr_dict()
    _type_and_initializer(p, "alias_type")

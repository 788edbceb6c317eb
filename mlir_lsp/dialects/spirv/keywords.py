"""SPIR-V's enums, as its hand-written syntax spells them."""

from mlir_lsp.catalog.model import EnumDef
from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.syntax.declarative.enums import keywords_of, read_enum, spell_keywords
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable


def enum_named(p: OpParser, mnemonic: str) -> EnumDef:
    definition = p.catalog.attribute(f"spirv.{mnemonic}")
    value = definition.parameters.get("value") if definition else None
    if value is None or value.enum is None:
        raise Unreadable  # An imported pack defines the dialect otherwise.
    return value.enum


def enum_attribute(p: OpParser, mnemonic: str, value: int) -> DialectAttr:
    enum = enum_named(p, mnemonic)
    keywords = keywords_of(enum, value)
    assert keywords is not None
    body = f"<{spell_keywords(enum, keywords)}>"
    return DialectAttr(f"spirv.{mnemonic}", (("value", keywords),), body)


def bare_keyword(p: OpParser, mnemonic: str) -> str:
    return p.one_of(enum_named(p, mnemonic).cases)


def bare_enum(p: OpParser, name: str) -> None:
    """Read a keyword into the attribute `name`, which is named after its enum."""
    start = p.pos
    value = enum_named(p, name).cases[bare_keyword(p, name)]
    p.set_attribute(name, enum_attribute(p, name, value), p.span_from(start))


def quoted_enum(p: OpParser, name: str, mnemonic: str = "") -> None:
    """Read a string into the attribute `name`."""
    start, mnemonic = p.pos, mnemonic or name
    enum = enum_named(p, mnemonic)
    if not p.at('"'):
        p.expected(f'the {name.replace("_", " ")} in quotes, such as "{next(iter(enum.cases))}"')
    p.set_attribute(name, enum_attribute(p, mnemonic, read_enum(p, enum)), p.span_from(start))

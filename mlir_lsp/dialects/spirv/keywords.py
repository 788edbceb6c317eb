"""SPIR-V's enums, as its hand-written syntax spells them."""

from mlir_lsp.catalog.catalog import bundled_catalog
from mlir_lsp.catalog.model import EnumDef
from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.syntax.declarative.enums import keywords_of, read_enum, spell_keywords
from mlir_lsp.syntax.parser.op_parser import OpParser


def enum_named(mnemonic: str) -> EnumDef:
    definition = bundled_catalog().attribute(f"spirv.{mnemonic}")
    enum = definition.parameters["value"].enum if definition else None
    assert enum is not None
    return enum


def enum_attribute(mnemonic: str, value: int) -> DialectAttr:
    enum = enum_named(mnemonic)
    keywords = keywords_of(enum, value)
    assert keywords is not None
    body = f"<{spell_keywords(enum, keywords)}>"
    return DialectAttr(f"spirv.{mnemonic}", (("value", keywords),), body)


def bare_keyword(p: OpParser, mnemonic: str) -> str:
    return p.one_of(enum_named(mnemonic).cases)


def bare_enum(p: OpParser, name: str) -> None:
    """Read a keyword into the attribute `name`, which is named after its enum."""
    start = p.pos
    value = enum_named(name).cases[bare_keyword(p, name)]
    p.set_attribute(name, enum_attribute(name, value), p.span_from(start))


def quoted_enum(p: OpParser, name: str, mnemonic: str = "") -> None:
    """Read a string into the attribute `name`."""
    start, mnemonic = p.pos, mnemonic or name
    enum = enum_named(mnemonic)
    if not p.at('"'):
        p.expected(f'the {name.replace("_", " ")} in quotes, such as "{next(iter(enum.cases))}"')
    p.set_attribute(name, enum_attribute(mnemonic, read_enum(p, enum)), p.span_from(start))

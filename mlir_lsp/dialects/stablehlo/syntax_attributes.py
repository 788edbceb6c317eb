"""Dimension numbers and bounds."""

from collections.abc import Mapping

from mlir_lsp.catalog.model import ParameterDef
from mlir_lsp.catalog.spellings import ListOf
from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.base import Attribute
from mlir_lsp.ir.types import spell_list, spell_shape
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

Fields = Mapping[str, int | tuple[int, ...]]

_LAYOUTS = {
    "input": {"b": "batch", "f": "feature"},
    "kernel": {"i": "input_feature", "o": "output_feature"},
    "output": {"b": "batch", "f": "feature"},
}


def integer_list(p: OpParser) -> tuple[int, ...]:
    return tuple(p.listed("[", p.integer))


def _declared(p: OpParser, name: str) -> Mapping[str, ParameterDef]:
    definition = p.catalog.attribute(name)
    assert definition
    return definition.parameters


def record(p: OpParser, name: str, fields: Fields) -> DialectAttr:
    """An attribute of named numbers. A field that is left out is empty, or zero."""
    kept = tuple((key, fields[key]) for key in _declared(p, name) if fields.get(key))
    texts = (f"{key} = {list(n) if isinstance(n, tuple) else n}" for key, n in kept)
    return DialectAttr(name, kept, f"<{'raw ' * (name == 'stablehlo.conv')}{spell_list(texts)}>")


def _fields(p: OpParser, name: str) -> Attribute:
    """`key = [1, 2], key = 3>`, in any order."""
    left = dict(_declared(p, name))
    found: dict[str, int | tuple[int, ...]] = {}
    while left and not p.at(">"):
        field = left.pop(p.one_of(left))
        p.expect("=")
        found[field.name] = integer_list(p) if isinstance(field.spelling, ListOf) else p.integer()
        if not p.accept(","):
            break
    p.expect(">")
    return record(p, name, found)


@syntax.attribute("stablehlo.dot stablehlo.gather stablehlo.scatter stablehlo.output_operand_alias")
def named_numbers(p: OpParser, name: str) -> Attribute:
    p.expect("<")
    return _fields(p, name)


def _layout(p: OpParser, part: str) -> Fields:
    """`[b, 0, 1, f]`: what each dimension is for, where `?` is for nothing."""
    letters, start = _LAYOUTS[part], p.pos

    def role() -> int | str:
        return p.integer() if p.at_integer() else "?" if p.accept("?") else p.one_of(letters)

    roles = p.listed("[", role)
    spatial = range(sum(isinstance(each, int) for each in roles))
    if any(roles.count(wanted) != 1 for wanted in (*letters, *spatial)):
        wanted = spell_list([*letters, *spatial])
        p.fail(f"the {part}'s dimensions must list each of {wanted} once", p.span_from(start))
    return {
        f"{part}_spatial_dimensions": tuple(map(roles.index, spatial)),
        **{f"{part}_{name}_dimension": roles.index(letter) for letter, name in letters.items()},
    }


def convolution_layout(p: OpParser) -> Attribute:
    """`[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`."""
    fields = dict(_layout(p, "input"))
    p.expect_word("x")
    fields |= _layout(p, "kernel")
    p.expect("->")
    return record(p, "stablehlo.conv", fields | dict(_layout(p, "output")))


@syntax.attribute("stablehlo.conv")
def convolution_numbers(p: OpParser, name: str) -> Attribute:
    p.expect("<")
    if p.accept_word("raw"):
        return _fields(p, name)
    found = convolution_layout(p)
    p.expect(">")
    return found


@syntax.attribute("stablehlo.bounds stablehlo.type_extensions")
def bounds(p: OpParser, name: str) -> Attribute:
    """`bounds<3, ?>` is short for `type_extensions<bounds = [3, ?]>`."""

    def bound() -> int | None:
        return None if p.accept("?") else p.integer()

    if name == "stablehlo.bounds":
        sizes = p.listed("<", bound)
    else:
        p.expect("<")
        p.expect_word("bounds")
        p.expect("=")
        sizes = p.listed("[", bound)
        p.expect(">")
    body = f"<{spell_shape(sizes)[1:-1]}>"
    return DialectAttr("stablehlo.bounds", (("bounds", tuple(sizes)),), body)

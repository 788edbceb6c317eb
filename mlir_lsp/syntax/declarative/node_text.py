"""The one spelling that stands for all those of a dialect's type or attribute."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from mlir_lsp.catalog import elements as el
from mlir_lsp.catalog import spellings as sp
from mlir_lsp.catalog.model import NodeDef, ParameterDef
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.attributes import DenseArrayAttr, quote
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.interning import exact_list
from mlir_lsp.syntax.declarative.enums import keywords_of, spell_keywords

_OPENERS = ("<", "(", "[", "{")
_NO_SPACE_BEFORE = ("<", "(", ">", ")", "]", "}", ",")


Value: TypeAlias = (
    "int | float | str | frozenset[str] | Type | Attribute | tuple[Value, ...] | None"
)
"""What a parameter holds. An enum is its keyword, or the set of its flags."""


def parameters_in(definition: NodeDef, *elements: el.Element) -> list[ParameterDef]:
    found: list[ParameterDef] = []
    for element in elements:
        match element:
            case el.Word.PARAMS:
                found += definition.parameters.values()
            case el.Variable("param", name):
                found.append(definition.parameters[name])
            case el.Struct(members):
                found += parameters_in(definition, *members)
    return found


def default_of(parameter: ParameterDef) -> Value:
    """The value of a parameter that is left out; None if it then has none, or none that we know."""
    if isinstance(parameter.spelling, sp.ListOf) and parameter.default_is_known:
        return ()
    if parameter.enum and isinstance(parameter.default, int):
        return keywords_of(parameter.enum, parameter.default)
    return parameter.default


def _is_given(parameter: ParameterDef, values: Mapping[str, Value]) -> bool:
    value = values.get(parameter.name)
    return value is not None and not (parameter.optional and value == default_of(parameter))


def spell_body(definition: NodeDef, values: Mapping[str, Value]) -> str:
    """What follows the mnemonic, with every default left out where it may be."""
    text = ""
    for piece in filter(None, _pieces(definition, definition.format or (), values)):
        tight = not text or text.endswith(_OPENERS) or piece in _NO_SPACE_BEFORE
        text += piece if tight else f" {piece}"
    return text


def _pieces(definition: NodeDef, elements: el.Format, values: Mapping[str, Value]) -> Iterator[str]:
    for element in elements:
        parameters = parameters_in(definition, element)
        match element:
            case el.Token(token):
                yield token
            case el.OptionalGroup(then, otherwise, anchor, inverted):
                given = any(_is_given(each, values) for each in parameters_in(definition, anchor))
                yield from _pieces(definition, then if given != inverted else otherwise, values)
            case el.Struct():
                present = (each for each in parameters if _is_given(each, values))
                yield ", ".join(f"{each.name} = {_spell(each, values)}" for each in present)
            case _:
                yield ", ".join(filter(None, (_spell(each, values) for each in parameters)))


def _spell(parameter: ParameterDef, values: Mapping[str, Value]) -> str:
    return _spell_value(parameter, values.get(parameter.name))


def _spell_value(parameter: ParameterDef, value: Value) -> str:
    if value is None:
        return ""
    if isinstance(value, tuple):
        return ", ".join(_spell_value(parameter, item) for item in value)
    if parameter.enum and isinstance(value, str | frozenset):
        return spell_keywords(parameter.enum, value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, int) and value.bit_length() > 64:
        return hex(value)
    if isinstance(value, float):
        return f"{value:.17e}"
    if isinstance(value, AffineMap) and parameter.spelling is sp.Plain.AFFINE_MAP:
        return value.exact_text.removeprefix("affine_map<").removesuffix(">")
    if isinstance(value, DenseArrayAttr) and isinstance(parameter.spelling, sp.DenseArray):
        return f"[{value.exact_text.partition(': ')[2].removesuffix('>')}]"
    return exact_list([value])

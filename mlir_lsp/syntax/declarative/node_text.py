"""The one spelling that stands for all those of a dialect's type or attribute."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mlir_lsp.catalog.model import Element, NodeDef, ParameterDef
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.attributes import DenseArrayAttr, quote
from mlir_lsp.syntax.declarative.enums import keywords_of, spell_keywords

_OPENERS = ("<", "(", "[", "{")
_NO_SPACE_BEFORE = ("<", "(", ">", ")", "]", "}", ",")


def parameters_in(definition: NodeDef, elements: Sequence[Element]) -> list[ParameterDef]:
    found: list[ParameterDef] = []
    for element in elements:
        if element[0] == "params":
            found += definition.parameters.values()
        elif element[0] == "param":
            found.append(definition.parameters[element[1]])
        elif element[0] == "struct":
            found += parameters_in(definition, element[1])
    return found


def default_of(parameter: ParameterDef) -> Any:
    """The value of a parameter that is left out; None if it then has none, or none that we know."""
    if parameter.spelling[0] == "list" and parameter.default_is_known:
        return ()
    if parameter.enum and parameter.default is not None:
        return keywords_of(parameter.enum, parameter.default)
    return parameter.default


def _is_given(parameter: ParameterDef, values: Mapping[str, Any]) -> bool:
    value = values.get(parameter.name)
    return value is not None and not (parameter.optional and value == default_of(parameter))


def spell_body(definition: NodeDef, values: Mapping[str, Any]) -> str:
    """What follows the mnemonic, with every default left out where it may be."""
    text = ""
    for piece in filter(None, _pieces(definition, definition.format or [], values)):
        tight = not text or text.endswith(_OPENERS) or piece in _NO_SPACE_BEFORE
        text += piece if tight else f" {piece}"
    return text


def _pieces(
    definition: NodeDef, elements: Sequence[Element], values: Mapping[str, Any]
) -> Iterator[str]:
    for element in elements:
        parameters = parameters_in(definition, [element])
        match element:
            case ["literal", token]:
                yield token
            case ["optional", then, otherwise, anchor, inverted]:
                given = any(_is_given(each, values) for each in parameters_in(definition, [anchor]))
                yield from _pieces(definition, then if given != inverted else otherwise, values)
            case ["struct", _]:
                present = (each for each in parameters if _is_given(each, values))
                yield ", ".join(f"{each.name} = {_spell(each, values)}" for each in present)
            case _:
                yield ", ".join(filter(None, (_spell(each, values) for each in parameters)))


def _spell(parameter: ParameterDef, values: Mapping[str, Any]) -> str:
    return _spell_value(parameter, values.get(parameter.name))


def _spell_value(parameter: ParameterDef, value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, tuple):
        return ", ".join(_spell_value(parameter, item) for item in value)
    if parameter.enum:
        return spell_keywords(parameter.enum, value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, int) and value.bit_length() > 64:
        return hex(value)
    if isinstance(value, float):
        return f"{value:.17e}"
    if isinstance(value, AffineMap) and parameter.spelling == ["affine-map"]:
        return str(value).removeprefix("affine_map<").removesuffix(">")
    if isinstance(value, DenseArrayAttr) and parameter.spelling[0] == "dense-array":
        return f"[{str(value).partition(': ')[2].removesuffix('>')}]"
    return str(value)

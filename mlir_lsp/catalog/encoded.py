"""Formats and spellings as a pack holds them: lists of a kind, then its arguments."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeAlias

from mlir_lsp.catalog import elements as el
from mlir_lsp.catalog import spellings as sp

Encoded: TypeAlias = Sequence["str | bool | Encoded"]


_token, _variable, _type_of = cache(el.Token), cache(el.Variable), cache(el.TypeOf)


def decode_format(encoded: Any) -> el.Format:
    return tuple(map(_element, encoded))


def _element(encoded: Any) -> el.Element:
    match encoded:
        case ["literal", token, *_]:
            return _token(token)
        case [
            "operand" | "result" | "attr" | "region" | "successor" | "param" as kind,
            name,
            *rest,
        ]:
            return _variable(kind, name, "qualified" in rest)
        case ["type", group, *rest]:
            return _type_of(group, "qualified" in rest)
        case ["functional-type", inputs, results, *_]:
            return el.FunctionalType(inputs, results)
        case ["optional", then, otherwise, anchor, anchor_is_in_else]:
            branches = decode_format(then), decode_format(otherwise)
            return el.OptionalGroup(*branches, _element(anchor), anchor_is_in_else)
        case ["oilist", clauses]:
            return el.Clauses(tuple(map(decode_format, clauses)))
        case ["struct", members, *_]:
            return el.Struct(decode_format(members))
        case ["custom", name, arguments, *_]:
            return el.Custom(name, tuple(map(_argument, arguments)))
    return el.Word(encoded[0])


def _argument(encoded: Any) -> el.Element | el.Ref | str:
    match encoded:
        case ["string", str(text), *_]:
            return text
        case ["ref", target, *_]:
            return el.Ref(_element(target))
    return _element(encoded)


def decode_spelling(encoded: Any) -> sp.Spelling:
    match encoded:
        case ["attribute", cpp_class, type_]:
            return sp.AnyAttribute(cpp_class, type_)
        case ["dialect-attribute", name]:
            return sp.Stripped("attribute", name)
        case ["dialect-type", name]:
            return sp.Stripped("type", name)
        case ["dense-array", element]:
            return sp.DenseArray(element)
        case ["enum", type_]:
            return sp.Keywords(type_)
        case ["integer", type_]:
            return sp.Integer(type_)
        case ["named", keyword, inner]:
            return sp.Named(keyword, decode_spelling(inner))
        case ["list", item]:
            return sp.ListOf(decode_spelling(item))
        case ["maybe", inner]:
            return sp.Maybe(decode_spelling(inner))
    return sp.Plain(encoded[0])

"""Writing an op by a declared format. What is written is read back, so a guess does no harm."""

import re
from collections.abc import Iterable
from functools import cached_property

from mlir_lsp.analysis.queries import alias_lookup
from mlir_lsp.catalog import elements as el
from mlir_lsp.catalog import spellings as sp
from mlir_lsp.catalog.model import AttributeDef, OpDef
from mlir_lsp.ir.attributes import (
    DYNAMIC,
    DenseArrayAttr,
    DialectAttr,
    IntegerAttr,
    StringAttr,
    spell_name,
)
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade, needed
from mlir_lsp.syntax.declarative.enums import keywords_of, spell_keywords
from mlir_lsp.syntax.declarative.item_parser import ItemParser
from mlir_lsp.syntax.declarative.ops import directive_spans
from mlir_lsp.text.lexical import WORD_CHAR

_ends_in_name = re.compile(rf"{WORD_CHAR}\Z").search


def joined(pieces: Iterable[str]) -> str:
    """With blanks where LLVM's printer has them."""
    text = ""
    for piece in filter(None, pieces):
        is_call = piece[0] in "([" and len(piece) == 1 and _ends_in_name(text[-1:])
        is_tight = piece[0] in ",)]>" or text.endswith(("(", "[", "<")) or is_call
        text += piece if is_tight or not text else f" {piece}"
    return text


def function_type(upgrade: Upgrade, inputs: list[Type], results: list[Type]) -> str:
    given, made = (", ".join(map(upgrade.spell, types)) for types in (inputs, results))
    return f"({given}) -> {made if len(results) == 1 and made[0] != '(' else f'({made})'}"


class FormatWriter:
    def __init__(self, upgrade: Upgrade, definition: OpDef) -> None:
        self._upgrade, self._definition = upgrade, definition
        self._format = definition.format or ()

    def text(self) -> str:
        """All after the op's name. Raises `NoUpgrade`."""
        return self._all(self._format)

    def _all(self, elements: el.Format) -> str:
        text = ""
        for element in elements:
            piece = self._one(element)
            is_subscript = isinstance(element, el.Custom) and piece[:1] == "["
            is_tight = is_subscript and "%" in text.rpartition(" ")[2][:1]
            text = text + piece if is_tight else joined([text, piece])
        return text

    def _one(self, element: el.Element) -> str:
        upgrade = self._upgrade
        match element:
            case el.Token(token):
                return token
            case el.Variable("operand", name):
                return ", ".join(use.text for use in upgrade.operands.get(name, ()))
            case el.Word.OPERANDS:
                return ", ".join(use.text for uses in upgrade.operands.values() for use in uses)
            case el.Variable("attr", name):
                return self._attribute(name, element.qualified)
            case el.Variable("region", name):
                return "".join(upgrade.regions.get(name, ()))
            case el.TypeOf(group):
                return ", ".join(map(upgrade.spell, self._types(group)))
            case el.FunctionalType(inputs, results):
                return function_type(upgrade, self._types(inputs), self._types(results))
            case el.Word.ATTR_DICT | el.Word.ATTR_DICT_WITH_KEYWORD | el.Word.PROP_DICT:
                return self._dictionary(element)
            case el.OptionalGroup(then, otherwise, anchor, is_in_else):
                return self._all(then if self._is_there(anchor) != is_in_else else otherwise)
            case el.Clauses(clauses):
                used = (each for each in clauses if any(map(self._is_there, el.walk(each))))
                return joined(map(self._all, used))
            case el.Custom():
                return self._directive(element)
        raise NoUpgrade

    def _types(self, group: str) -> list[Type]:
        operands, results = self._upgrade.operands, self._upgrade.results
        if group == el.ALL_OPERANDS:
            return [use.type for uses in operands.values() for use in uses]
        if group in operands:
            return [use.type for use in operands[group]]
        if group == el.ALL_RESULTS:
            return results
        start, declared = 0, self._definition.results
        spare = len(results) - sum(each.arity == "single" for each in declared)
        for each in declared:
            count = 1 if each.arity == "single" else spare
            if each.name == group:
                return results[start : start + count]
            start += count
        return []

    def _is_there(self, element: el.Element) -> bool:
        upgrade = self._upgrade
        match element:
            case el.Variable("attr", name):
                value = upgrade.attributes.get(name)
                return value is not None and getattr(value, "values", None) != ()
            case el.Variable(_, name):
                return bool(upgrade.operands.get(name) or upgrade.regions.get(name))
            case el.TypeOf(group):
                return bool(self._types(group))
            case el.Custom():
                return any(map(self._is_there, element.outputs))
        return False

    def _dictionary(self, word: el.Word) -> str:
        upgrade = self._upgrade
        placed = _variables(self._format) | {each.segments for each in self._definition.operands}
        apart = upgrade.properties if el.Word.PROP_DICT in self._format else set()
        wanted = word is el.Word.PROP_DICT
        names = [n for n in upgrade.attributes if n not in placed and (n in apart) == wanted]
        text = upgrade.dictionary(names, upgrade.phrases)
        if wanted:
            return text and f"<{text}>"
        return text and f"attributes {text}" if word is el.Word.ATTR_DICT_WITH_KEYWORD else text

    def _attribute(self, name: str, qualified: bool) -> str:
        value, declared = self._upgrade.attributes.get(name), self._definition.attributes[name]
        if value is None or declared.is_unit:
            return ""
        bare = None if qualified else _bare(value, declared)
        return self._upgrade.phrases.get(name) or bare or self._upgrade.spell(value)

    def _directive(self, directive: el.Custom) -> str:
        upgrade = self._upgrade
        if directive.name in upgrade.phrases:
            return upgrade.phrases[directive.name]
        if directive.name.endswith("DynamicIndexList") and len(directive.outputs) in (2, 3):
            return self._index_list(directive)
        namesakes = [pair for pair in self._old_directives if pair[0].name == directive.name]
        for old, text in namesakes:
            if _variables(old.outputs) & _variables(directive.outputs) or len(namesakes) == 1:
                return text
        if self._is_there(directive):
            raise NoUpgrade
        return ""

    def _index_list(self, directive: el.Custom) -> str:
        upgrade = self._upgrade
        group, *_, attribute = (getattr(each, "name", "") for each in directive.outputs)
        if attribute not in upgrade.attributes:
            return ""
        values = iter(upgrade.operands.get(group, ()))
        is_typed = any(isinstance(each, el.TypeOf) for each in directive.outputs)

        def entry(number: int) -> str:
            if number != DYNAMIC or (use := next(values, None)) is None:
                return str(number)
            return f"{use.text} : {upgrade.spell(use.type)}" if is_typed else use.text

        text = ", ".join(map(entry, needed(upgrade.attributes[attribute], DenseArrayAttr).values))
        return f"({text})" if "Paren" in directive.arguments else f"[{text}]"

    @cached_property
    def _old_directives(self) -> list[tuple[el.Custom, str]]:
        upgrade, source = self._upgrade, self._upgrade.source
        parser = ItemParser(source.text, source.catalog, alias_lookup(upgrade.document, upgrade.op))
        parser.form.name, parser.form.definition = source.name, source.definition
        parser.advance(source.name_span[1])
        return [(each, upgrade.written(span)) for each, span in directive_spans(parser)]


def _variables(elements: el.Format) -> set[str]:
    return {each.name for each in el.walk(elements) if isinstance(each, el.Variable)}


def _bare(value: Attribute, declared: AttributeDef) -> str | None:
    """An attribute without what the format implies: its type, or its dialect's prefix."""
    match declared.spelling, value:
        case sp.Keywords(), IntegerAttr(number) if declared.enum:
            return spell_keywords(declared.enum, keywords_of(declared.enum, number) or "")
        case sp.AnyAttribute(_, implied), _ if implied:
            return value.exact_text.removesuffix(f" : {implied}")
        case sp.Stripped(), DialectAttr():
            return value.body.strip()
        case sp.DenseArray(), DenseArrayAttr(_, numbers):
            return str(list(numbers))
        case sp.Plain.SYMBOL, StringAttr(name):
            return f"@{spell_name(name)}"
    return None

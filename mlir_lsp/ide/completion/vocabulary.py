"""The words that come from the language and the catalog: types, attributes and keywords."""

import re
from collections.abc import Iterator

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.elements import Variable
from mlir_lsp.catalog.model import AttributeDef, EnumDef, OpDef
from mlir_lsp.catalog.spellings import Keywords, Stripped
from mlir_lsp.catalog.versions import lacks_float_type
from mlir_lsp.ide.completion.model import Kind, Suggestion
from mlir_lsp.ide.completion.typing_context import TypingContext
from mlir_lsp.numeric.formats import FORMATS

_COMMON_TYPES = ("i32", "f32", "index", "i1", "i8", "i16", "i64", "f16", "bf16", "f64")
_SIGNED_TYPES = tuple(f"{sign}i{width}" for sign in "su" for width in (8, 16, 32, 64))
_SCALARS = dict.fromkeys([*_COMMON_TYPES, *_SIGNED_TYPES, *FORMATS, "none"])
_CONTAINERS = {
    **dict.fromkeys(("tensor", "memref", "vector"), "<${1:4}x${2:f32}>"),
    "complex": "<${1:f32}>",
    "tuple": "<$1>",
}
_ATTRIBUTES = {
    "true": "",
    "false": "",
    "unit": "",
    "dense": "<$1> : ${2:type}",
    "array": "<${1:i64}: $2>",
    "affine_map": "<(${1:d0}) -> (${2:d0})>",
    "affine_set": "<(${1:d0}) : (${2:d0 >= 0})>",
}

_keywords = re.compile(r"(?<![\w$])[A-Za-z_]\w*").findall
_enum_opening = re.compile(r"(#?[\w.]+)?\s*<(?:(\w+) +)?(?:\w+\s*[,|]\s*)*\Z").search
_assignment = re.compile(r'([\w.]+)\s*=\s*"?\Z').search


def builtin_types(catalog: Catalog) -> list[Suggestion]:
    containers = [Suggestion(name, "type", snippet=rest) for name, rest in _CONTAINERS.items()]
    scalars = [name for name in _SCALARS if not lacks_float_type(catalog.version, name)]
    return containers + [Suggestion(name, "type") for name in scalars]


def builtin_attributes() -> list[Suggestion]:
    return [Suggestion(name, "keyword", snippet=rest) for name, rest in _ATTRIBUTES.items()]


def dialect_nodes(catalog: Catalog, sigil: str, prefix: str) -> list[Suggestion]:
    """Types after `!`, attributes after `#`."""
    dialect, dot, _ = prefix.partition(".")
    if not dot:
        return [Suggestion(sigil + name, "dialect") for name in catalog.dialect_names()]
    names = catalog.type_names(dialect) if sigil == "!" else catalog.attribute_names(dialect)
    kind: Kind = "type" if sigil == "!" else "attribute"
    return [_dialect_node(catalog, sigil, name, kind) for name in names]


def _dialect_node(catalog: Catalog, sigil: str, name: str, kind: Kind) -> Suggestion:
    """One whose format has no brackets of its own is written as in `#gpu<dim x>`."""
    node = catalog.type(name) if sigil == "!" else catalog.attribute(name)
    if not (node and node.format and isinstance(node.format[0], Variable)):
        return Suggestion(sigil + name, kind)
    label = sigil + name.replace(".", "<", 1)
    return Suggestion(label, kind, snippet=" $0>", filter_text=sigil + name)


def attribute_names(context: TypingContext) -> list[Suggestion]:
    """Those of the op's attributes that its dictionary does not have yet."""
    declared = context.definition.attributes.values() if context.definition else ()
    present = re.findall(r"[\w.]+(?=\s*[=,])", context.text[context.brackets[0] :])
    return [
        Suggestion(each.name, "attribute", _wanted(each), "" if each.is_unit else " = $0")
        for each in declared
        if each.name not in present
    ]


def _wanted(attribute: AttributeDef) -> str:
    return attribute.constraint.describe() if attribute.constraint else ""


def enum_cases(context: TypingContext) -> list[Suggestion]:
    """The cases that may follow `#arith.fastmath<`, `overflow<`, `name = ` or an op's name."""
    text, definition = context.text[-200:], context.definition
    if opening := _enum_opening(text):
        return _cases(_bracketed_enums(context, opening[1] or "", opening[2]))
    if definition is None:
        return []
    if assigned := _assignment(text):
        attribute = definition.attributes.get(assigned[1])
        in_dictionary = bool(context.brackets) and context.text[context.brackets[0]] == "{"
        return _assigned_cases(attribute, in_dictionary) if attribute else []
    return _cases(_enums_after(definition, context.template, context.after_name or ""))


def _cases(enums: Iterator[EnumDef]) -> list[Suggestion]:
    names = dict.fromkeys(name for enum in enums for name in enum.cases)
    return [Suggestion(name, "case") for name in names]


def _bracketed_enums(context: TypingContext, word: str, mnemonic: str | None) -> Iterator[EnumDef]:
    if word.startswith("#"):
        node = context.document.catalog.attribute(".".join(filter(None, [word[1:], mnemonic])))
        yield from (p.enum for p in (node.parameters.values() if node else ()) if p.enum)
    elif definition := context.definition:
        lead = "" if word == definition.name else re.escape(word)
        holes = re.findall(rf"{lead}(?:\s*=\s*)?\s*<\$(\w+)", context.template)
        for name in holes:
            if (attribute := definition.attributes.get(name)) and attribute.enum:
                yield attribute.enum


def _assigned_cases(attribute: AttributeDef, in_dictionary: bool) -> list[Suggestion]:
    """A dictionary holds the attribute itself, not the keyword that a format has for it."""
    cases = attribute.enum.cases if attribute.enum else {}
    match attribute.spelling:
        case Stripped("attribute", name):
            return [Suggestion(f"#{name}<{case}>", "case") for case in cases]
        case Keywords(type_) if in_dictionary:
            return [Suggestion(f"{n} : {type_}", "case", case) for case, n in cases.items()]
    return [Suggestion(case, "case") for case in cases]


def _enums_after(definition: OpDef, template: str, typed: str) -> Iterator[EnumDef]:
    """The enums whose hole, in the op's syntax, follows what was typed last."""
    template = re.sub("[⟦⟧]", "", template)
    last = typed.rstrip()[-1:]
    for hole in re.finditer(r"\$(\w+)", template):
        attribute = definition.attributes.get(hole[1])
        before = template[: hole.start()].rstrip()
        if attribute and attribute.enum and (before[-1:] == last or re.search(r"\$\w+$", before)):
            yield attribute.enum


def format_keywords(context: TypingContext) -> list[Suggestion]:
    words = _keywords(context.template)
    return [Suggestion(word, "keyword") for word in dict.fromkeys(words)]

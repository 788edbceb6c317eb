"""Whether a pack has all of a dialect's types, or attributes. C++ may define more."""

import re
from collections.abc import Sequence

from mlir_lsp.catalog.model import Completeness
from mlir_lsp.catalog.ods.classes import dialect_of, short_name
from mlir_lsp.catalog.ods.sources import read_source, unread_neighbours
from mlir_lsp.catalog.ods.tablegen import Record, Records, instances, is_a, text

_KINDS = {
    "types": ("TypeDef", "DialectType", "useDefaultTypePrinterParser"),
    "attributes": ("AttrDef", "DialectAttr", "useDefaultAttributePrinterParser"),
}
_may_define_nodes = re.compile(r"\bmnemonic\b|(?:Type|Attr)Def\b|EnumAttr\b").search


def completeness(dumps: Sequence[Records], dialect: str) -> dict[str, Completeness]:
    """By section. One that is left out may lack any name."""
    found: dict[str, Completeness] = {}

    def own(class_name: str) -> list[tuple[Record, Record]]:
        every = ((each, dialect_of(r, each)) for r in dumps for each in instances(r, class_name))
        return [(record, owner) for record, owner in every if owner.get("name") == dialect]

    for section, (definition, constraint, is_generated) in _KINDS.items():
        if not (defined := own(definition)):
            continue
        nodes, owner = [node for node, _ in defined], defined[0][1]
        if owner.get(is_generated):
            unread = unread_neighbours(nodes, dumps)
            is_whole = not any(_may_define_nodes(read_source(file)) for file in unread)
            found[section] = "certain" if is_whole else "likely"
        elif not _has_cpp_classes(nodes, [each for each, _ in own(constraint)], owner):
            found[section] = "likely"
    return found


def _has_cpp_classes(nodes: list[Record], constraints: list[Record], dialect: Record) -> bool:
    """Whether the records speak of a class of the dialect that has no name in them."""
    named = {text(node, "cppClassName") for node in nodes if node.get("mnemonic")}
    namespace = short_name(text(dialect, "cppNamespace"))
    return not all(node.get("mnemonic") for node in nodes) or any(
        name not in named
        for each in constraints
        if not is_a(each, "AttrOrTypeDef")
        for name in re.findall(rf"\b{re.escape(namespace)}::(\w+)", _classes_in(each))
    )


def _classes_in(constraint: Record) -> str:
    return f"{text(constraint, 'cppType')} {text(constraint, 'storageType')}"

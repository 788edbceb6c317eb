"""The text of an op that has reached the chosen version: the nearest to the user's that fits."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from mlir_lsp.ir.attributes import DialectAttr, TypeAttr
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.interning import Node, Unspellable
from mlir_lsp.rewrite.upgrading.formats import FormatWriter, function_type, joined
from mlir_lsp.rewrite.upgrading.migrations import respelt
from mlir_lsp.rewrite.upgrading.newer import needs_generic_form
from mlir_lsp.rewrite.upgrading.older import is_bookkeeping, is_valid, key_span, reading, target_of
from mlir_lsp.rewrite.upgrading.upgrade import EMPTY_REGION, NoUpgrade, Upgrade
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.masking import mask
from mlir_lsp.syntax.tree.spans import Span


def final_text(upgrade: Upgrade) -> str:
    """From the op's name on. Raises `NoUpgrade`."""
    source, document = upgrade.source, upgrade.document
    if upgrade.text is not None:
        return f"{upgrade.name} {upgrade.text.lstrip()}"
    results = upgrade.written((0, source.name_span[0]))
    for write in _ways(upgrade):
        with suppress(NoUpgrade, Unspellable):
            text = respelt(write(), document.catalog, source.dialect)
            masked, names = mask(results + text)
            form = reading(document, upgrade.op, masked, target_of(document))
            if not form or needs_generic_form(document, form):
                continue
            if _says_the_same(form, names, upgrade) and is_valid(form):
                return text
    raise NoUpgrade


def _ways(upgrade: Upgrade) -> Iterator[Callable[[], str]]:
    source, catalog = upgrade.source, upgrade.document.catalog
    name = f'"{upgrade.name}"' if upgrade.is_generic else upgrade.name
    name = upgrade.written(source.name_span) if upgrade.name == source.name else name
    yield lambda: name + upgrade.written_with(*_new_keys(upgrade))
    if not upgrade.is_generic:
        # A parser in C++ often still reads what the op's last declared format did.
        for version in range(target_of(upgrade.document), source.catalog.version - 1, -1):
            if (definition := catalog.at(version).op(upgrade.name)) and definition.format:
                yield partial(_custom, name, FormatWriter(upgrade, definition))
    if upgrade.is_generic or not source.regions:
        yield partial(_generic, upgrade)


def _new_keys(upgrade: Upgrade) -> list[tuple[Span, str]]:
    """Each with its value, where that has changed too."""
    source, changes = upgrade.source, []
    for old, new in upgrade.new_names.items():
        if new != old and new in upgrade.attributes and (key := key_span(source, old)):
            changes.append((key, new))
            if (value := upgrade.attributes[new]) is not source.attributes[old]:
                text = upgrade.phrases.get(new) or upgrade.spell(value)
                changes.append((source.attribute_span(old), text))
    return sorted(changes)


def _custom(name: str, writer: FormatWriter) -> str:
    text = writer.text()
    return f"{name}{' ' * (text[:1] not in '(')}{text}"


def _generic(upgrade: Upgrade) -> str:
    definition, source, attributes = upgrade.definition, upgrade.source, upgrade.attributes
    if source.successors and not upgrade.is_generic:
        raise NoUpgrade
    uses = [use for group in upgrade.operands.values() for use in group]
    inner = [
        name
        for name in attributes
        if name in upgrade.properties
        or (name in definition.attributes and definition.attributes[name].is_property)
    ]
    outer = [name for name in attributes if name not in inner]
    entries = [upgrade.dictionary(names)[1:-1] for names in (inner, outer)]
    if "AttrSizedOperandSegments" in definition.traits:
        sizes = ", ".join(str(len(group)) for group in upgrade.operands.values())
        place = "operandSegmentSizes" in source.attributes
        place &= not source.is_property("operandSegmentSizes")
        listed = [entries[place], f"operandSegmentSizes = array<i32: {sizes}>"]
        entries[place] = ", ".join(filter(None, listed))
    successors = ", ".join(f"^{each.label}" for each in source.successors)
    regions = ", ".join("".join(written) or EMPTY_REGION for written in upgrade.regions.values())
    parts = [
        f'"{upgrade.name}"({", ".join(use.text for use in uses)})',
        successors and f"[{successors}]",
        entries[0] and f"<{{{entries[0]}}}>",
        regions and f"({regions})",
        entries[1] and f"{{{entries[1]}}}",
        f": {function_type(upgrade, [use.type for use in uses], upgrade.results)}",
    ]
    return joined(parts)


def _says_the_same(form: Form, names: list[str], upgrade: Upgrade) -> bool:
    if form.name != upgrade.name or len(form.result_types) != len(upgrade.results):
        return False
    nodes: list[tuple[Node, Node]] = [*zip(upgrade.results, form.result_types, strict=True)]
    for group, uses in upgrade.operands.items():
        found = form.group(group)
        read = [(f"%{names[each.mention]}", each.number) for each in found]
        wanted = [use.text.partition("#") for use in uses]
        if read != [(name.strip(), int(number or 0)) for name, _, number in wanted]:
            return False
        nodes += [(use.type, each.type) for use, each in zip(uses, found, strict=True)]
    attributes, declared = upgrade.attributes, upgrade.definition.attributes
    added = {name for name in form.attributes.keys() - attributes if not is_bookkeeping(name)}
    if added - declared.keys() or added & upgrade.source.attributes.keys():
        return False
    for name, value in attributes.items():
        if name in form.attributes:
            nodes.append((value, form.attributes[name]))
        elif getattr(value, "values", None) != ():  # A format leaves out an empty list.
            return False
    return all(_is_carried(old, new, upgrade) for old, new in nodes)


def _is_carried(old: Node, new: Node, upgrade: Upgrade) -> bool:
    if not differ(old, new):
        return True
    if isinstance(old, DialectAttr) and isinstance(new, DialectAttr) and old.body == new.body:
        return True  # An enum that has moved to another name.
    read = upgrade.read(respelt(old.exact_text, upgrade.document.catalog))
    return read is new or (isinstance(read, TypeAttr) and read.value is new)

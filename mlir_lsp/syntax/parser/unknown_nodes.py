"""The one place that decides what to say of a type or attribute that a known dialect lacks."""

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.model import Section
from mlir_lsp.codes.parsing import UNKNOWN_ATTRIBUTE, UNKNOWN_TYPE_NAME
from mlir_lsp.syntax.parser.hooks import ATTRIBUTE_SYNTAX, TYPE_SYNTAX
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.syntax.tree.remedies import Misspelt
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.slips import one_edit_from

_LONGEST_NAME = 80


def node_names(catalog: Catalog, section: Section, dialect: str) -> set[str]:
    """The full names of those that are defined, and of those that only its package reads."""
    if section == "types":
        return {*catalog.type_names(dialect), *catalog.supplied_names(TYPE_SYNTAX, dialect)}
    return {*catalog.attribute_names(dialect), *catalog.supplied_names(ATTRIBUTE_SYNTAX, dialect)}


def unknown_node(catalog: Catalog, section: Section, name: str, span: Span) -> Problem | None:
    """`span` ends with the mnemonic. None where the dialect has the name, or C++ may define it."""
    dialect, _, mnemonic = name.partition(".")
    owner = catalog.dialect(dialect)
    if not owner or not mnemonic or section not in owner.complete or catalog.node(section, name):
        return None
    names = node_names(catalog, section, dialect)
    if name in names:
        return None
    if owner.complete[section] == "likely":
        slips = one_edit_from(mnemonic[:_LONGEST_NAME])
        if names.isdisjoint(f"{dialect}.{slip}" for slip in slips):
            return None
    kind, sigil, code = (
        ("type", "!", UNKNOWN_TYPE_NAME)
        if section == "types"
        else ("attribute", "#", UNKNOWN_ATTRIBUTE)
    )
    message = f"the {dialect} dialect has no {kind} '{sigil}{name}'"
    return Problem(span, message, code, Misspelt(kind, name))

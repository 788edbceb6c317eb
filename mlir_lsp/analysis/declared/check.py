"""Everything that an op's definition says about the op's own text."""

from mlir_lsp.analysis.declared.attributes import check_attributes
from mlir_lsp.analysis.declared.counts import check_counts
from mlir_lsp.analysis.declared.look_alikes import check_look_alikes
from mlir_lsp.analysis.declared.properties import check_has_properties
from mlir_lsp.analysis.declared.relations import check_relations
from mlir_lsp.analysis.declared.traits import check_traits
from mlir_lsp.analysis.declared.value_types import check_value_types
from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form

_MOST_PASSED = 8_192


@per_catalog
def _passed_types(_: Catalog) -> set[tuple[object, ...] | None]:
    """Ops that differ in their attributes or their location often have the same types."""
    return set()


def check_declared(form: Form) -> tuple[list[Finding], bool]:
    """The first fault, as the rest tend to follow from it; and whether rules may now run.

    Rules rely on the declared shape of the op, so they may not run after a fault, nor when a type
    or attribute is opaque and its constraint could not be told, nor on what only an older LLVM
    allows.
    """
    definition = form.definition
    if definition is None or not form.parsed:
        return [], False
    faults, certain = _check_against(form, definition)
    if certain and definition.reference:
        certain = _check_against(form, definition.reference)[1]
    return faults, certain


def _check_against(form: Form, definition: OpDef) -> tuple[list[Finding], bool]:
    if fault := check_has_properties(form, definition) or check_counts(form, definition):
        return [fault], False
    fault, attributes_are_certain = check_attributes(form, definition)
    if fault:
        return [fault], False
    key = _types_of(form, definition) if form.catalog.shortcuts else None
    passed = _passed_types(form.catalog)
    if key in passed:
        return [], attributes_are_certain
    fault, types_are_certain = check_value_types(form, definition)
    fault = fault or check_relations(form, definition) or check_traits(form, definition)
    if fault := fault or check_look_alikes(form, definition):
        return [fault], False
    if key and types_are_certain:
        if len(passed) > _MOST_PASSED:
            passed.clear()
        passed.add(key)
    return [], attributes_are_certain and types_are_certain


def _types_of(form: Form, definition: OpDef) -> tuple[object, ...] | None:
    """All that the checks of types look at; None where they also look at attributes."""
    if _relates_attributes(form.catalog, definition):
        return None
    operands = [(name, use.type) for name, uses in (form.groups or {}).items() for use in uses]
    sizes = [len(group) for group in (form.result_groups or {}).values()]
    return definition, *operands, *sizes, *form.result_types


@per_catalog
def _relates_attributes(_: Catalog, definition: OpDef) -> bool:
    return any(
        relation.kind == "test" or not definition.attributes.keys().isdisjoint(relation.names)
        for relation in definition.relations
    )

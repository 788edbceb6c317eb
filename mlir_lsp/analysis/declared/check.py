"""Everything that an op's definition says about the op's own text."""

from mlir_lsp.analysis.declared.attributes import check_attributes
from mlir_lsp.analysis.declared.counts import check_counts
from mlir_lsp.analysis.declared.look_alikes import check_look_alikes
from mlir_lsp.analysis.declared.properties import check_has_properties
from mlir_lsp.analysis.declared.relations import check_relations
from mlir_lsp.analysis.declared.traits import check_traits
from mlir_lsp.analysis.declared.value_types import check_value_types
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form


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
    fault = form.properties and check_has_properties(form, definition)
    if fault := fault or check_counts(form, definition):
        return [fault], False
    fault, attributes_are_certain = check_attributes(form, definition)
    if fault:
        return [fault], False
    fault, types_are_certain = check_value_types(form, definition)
    fault = fault or check_relations(form, definition) or check_traits(form, definition)
    if fault := fault or check_look_alikes(form, definition):
        return [fault], False
    return [], attributes_are_certain and types_are_certain

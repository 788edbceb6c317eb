"""The constraint on each operand's and each result's type."""

from mlir_lsp.analysis.declared.op_values import OpValue, operands_of, results_of
from mlir_lsp.catalog.constraints.model import Constraint
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.codes.constraints import TYPE_CONSTRAINT
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import OpaqueType, element_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form


def check_value_types(form: Form, definition: OpDef) -> tuple[Finding | None, bool]:
    """The first fault, and whether every opaque type is known to fit."""
    certain = True
    operands, results = form.groups or {}, form.result_groups or {}
    for declared in definition.operands:
        if constraint := declared.constraint:
            for operand in operands.get(declared.name, ()):
                if not (answer := constraint.holds(operand.type)):
                    if answer is False:
                        value = next(v for v in operands_of(form) if v.operand is operand)
                        return _violation(value, constraint), False
                    certain = certain and not _is_opaque(operand.type)
    for declared in definition.results:
        if constraint := declared.constraint:
            for type_ in results.get(declared.name, ()):
                if not (answer := constraint.holds(type_)):
                    if answer is False:
                        key = (declared.name, type_)
                        value = next(v for v in results_of(form) if (v.group, v.type) == key)
                        return _violation(value, constraint), False
                    certain = certain and not _is_opaque(type_)
    return None, certain


def _is_opaque(type_: Type) -> bool:
    return isinstance(element_of(type_), OpaqueType)


def _violation(value: OpValue, constraint: Constraint) -> Finding:
    name = value.form.name
    message = f"{value} of '{name}' must be {constraint.describe()}, but is '{value.type}'"
    return Finding(value.span, message, code=TYPE_CONSTRAINT)

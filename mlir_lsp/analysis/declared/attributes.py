"""Required attributes, and the constraints on those that are given."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from mlir_lsp.analysis.declared.dropped import dropped_names, is_dropped
from mlir_lsp.catalog.constraints.describe import listing
from mlir_lsp.catalog.model import AttributeDef, OpDef
from mlir_lsp.catalog.spellings import Keywords, Maybe
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT, DROPPED_ATTRIBUTE, MISSING_ATTRIBUTE
from mlir_lsp.ir.attributes import (
    FALSE,
    TRUE,
    UNIT,
    ArrayAttr,
    DialectAttr,
    IntegerAttr,
    OpaqueAttr,
)
from mlir_lsp.ir.base import Attribute
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form

_LOW_32_BITS = (1 << 32) - 1


def check_attributes(form: Form, definition: OpDef) -> tuple[Finding | None, bool]:
    """The first fault, and whether every opaque attribute is known to fit."""
    certain = True
    given = form.attributes
    for name, declared in definition.attributes.items():
        if name not in given:
            if declared.required:
                return _missing(form, definition), False
            continue
        value = given[name]
        answer = declared.constraint.holds(value) if declared.constraint else True
        if answer is False and is_dropped(form, declared, value):
            certain = False
        elif (
            answer is False
            or (declared.enum and _is_no_case(form, declared, value))
            or (declared.is_property and _cannot_be_stored(form, declared, value))
        ):
            wanted = _wanted(declared)
            message = f"attribute '{name}' of '{form.name}' must be {wanted}, but is '{value}'"
            return Finding(form.attribute_span(name), message, code=ATTRIBUTE_CONSTRAINT), False
        if answer is None and isinstance(value, OpaqueAttr):
            certain = False
    return None, certain


def dropped_attributes(form: Form, definition: OpDef) -> Iterator[Finding]:
    for name in dropped_names(form):
        message = (
            f"attribute '{name}' of '{form.name}' must be {_wanted(definition.attributes[name])}, "
            f"so MLIR drops this '{form.attributes[name]}'"
        )
        yield Finding(form.attribute_span(name), message, code=DROPPED_ATTRIBUTE)


def _is_no_case(form: Form, declared: AttributeDef, value: Attribute) -> bool:
    """For an enum that is stored as a number."""
    enum = declared.enum
    if enum is None or not isinstance(value, IntegerAttr):
        return False
    if declared.is_property and not form.is_property(declared.name):
        return False  # MLIR ignores it there.
    if not enum.is_flags:
        return declared.is_property and enum.keyword(value.value) is None
    stray = value.value & ~reduce(or_, enum.cases.values(), 0)
    return bool(stray & _LOW_32_BITS) and (declared.is_property or value.value > 0)


def _cannot_be_stored(form: Form, declared: AttributeDef, value: Attribute) -> bool:
    """For a property that is no attribute, and so has no constraint."""
    if not declared.is_property or not value.understood or not form.is_property(declared.name):
        return False
    if declared.is_unit:
        return value not in (UNIT, TRUE, FALSE)
    if isinstance(declared.spelling, Maybe):
        return not isinstance(value, ArrayAttr)
    return declared.enum is not None and not isinstance(value, IntegerAttr | DialectAttr)


def _wanted(declared: AttributeDef) -> str:
    enum = declared.enum
    if enum and isinstance(declared.spelling, Keywords) and not declared.is_property:
        cases = listing(f"{number} ({keyword})" for keyword, number in enum.cases.items())
        return (
            f"an {declared.spelling.type} {'made of the bits' if enum.is_flags else 'of'} {cases}"
        )
    if enum and declared.is_property:
        return f"a number for {listing(enum.cases)}"
    if declared.is_property and isinstance(declared.spelling, Maybe):
        return "a list of one value or none"
    if declared.dialect_attribute and declared.enum:
        return f"a #{declared.dialect_attribute} of {listing(declared.enum.cases)}"
    return declared.constraint.describe() if declared.constraint else "another kind of attribute"


def _missing(form: Form, definition: OpDef) -> Finding:
    absent = [
        declared
        for name, declared in definition.attributes.items()
        if declared.required and name not in form.attributes
    ]
    if len(absent) > 1:
        what = "attributes " + listing((f"'{declared.name}'" for declared in absent), "and")
    else:
        constraint = absent[0].constraint
        has_kind = constraint is not None and isinstance(constraint.tree, list)
        what = f"attribute '{absent[0].name}'" + (f", {_wanted(absent[0])}" if has_kind else "")
    return Finding(form.name_span, f"'{form.name}' needs the {what}", code=MISSING_ATTRIBUTE)

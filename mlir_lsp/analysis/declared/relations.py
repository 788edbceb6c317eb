"""The predicate traits, which relate several operands, results and attributes."""

from operator import attrgetter
from typing import Any

from mlir_lsp.analysis.declared.op_values import (
    OpValue,
    cast_to,
    disagreement,
    note_on,
    operands_of,
    results_of,
)
from mlir_lsp.catalog.constraints.describe import aspect, listing, statement
from mlir_lsp.catalog.constraints.evaluate import OPERANDS, RESULTS, SUBJECT, Scope
from mlir_lsp.catalog.constraints.functions import equal, type_of
from mlir_lsp.catalog.constraints.model import Relation
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.codes.constraints import TYPE_RELATION
from mlir_lsp.ir.types import spell_list
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.plurals import counted

_type = attrgetter("type")
_CODE = TYPE_RELATION
_LONGEST_STATEMENT = 200


def check_relations(form: Form, definition: OpDef) -> Finding | None:
    if not definition.relations:
        return None
    scope = _scope(form, definition)
    for relation in definition.relations:
        check = _CHECKS.get(relation.kind)
        if check and (fault := check(form, relation, scope)):
            return fault
    return None


def _scope(form: Form, definition: OpDef) -> Scope:
    scope: dict[str, Any] = {}
    for name, value in form.attributes.items():
        if name in definition.attributes:
            scope[name] = value
    groups = form.groups or {}
    for declared in definition.operands:
        operands = groups.get(declared.name, ())
        if declared.arity in ("variadic", "nested"):
            scope[declared.name] = tuple(map(_type, operands))
        elif operands:
            scope[declared.name] = operands[0].type
    for declared in definition.results:
        types = form.result_group(declared.name)
        if declared.arity == "variadic":
            scope[declared.name] = tuple(types)
        elif types:
            scope[declared.name] = types[0]
    return scope


def _values(form: Form, *names: str) -> list[OpValue]:
    every = operands_of(form) + results_of(form)
    return [value for name in names for value in every if value.group == name]


def _shown(name: str, scope: Scope) -> str:
    found = scope[name]
    return f"({spell_list(found)})" if isinstance(found, tuple) else f"'{found}'"


def _span(form: Form, name: str) -> Span:
    values = _values(form, name)
    return values[0].span if values else form.attribute_span(name)


def _check_same(form: Form, relation: Relation, scope: Scope) -> Finding | None:
    names = [name for name in relation.names if name in scope]
    for name in names[1:]:
        first, other = scope[names[0]], scope[name]
        if first is other:
            continue
        ours, theirs = relation.evaluate({SUBJECT: first}), relation.evaluate({SUBJECT: other})
        if ours is not theirs and equal(ours, theirs) is False:
            wanted = f"the same {aspect(relation.tree)}"
            values = _values(form, names[0], name)
            if len(values) == 2 and not isinstance(first, tuple):
                return disagreement(wanted, *values)
            message = (
                f"'{form.name}' needs '{names[0]}' and '{name}' to have {wanted},"
                f" but they are {_shown(names[0], scope)} and {_shown(name, scope)}"
            )
            return Finding(_span(form, name), message, code=_CODE)
    return None


def _check_derived(form: Form, relation: Relation, scope: Scope) -> Finding | None:
    source, target = relation.names
    if source not in scope or target not in scope:
        return None
    wanted, found = relation.evaluate({SUBJECT: type_of(scope[source])}), type_of(scope[target])
    if wanted is found or equal(wanted, found) is not False:
        return None
    sources, targets = _values(form, source), _values(form, target)
    cause = f"as {sources[0] if len(sources) == 1 else repr(source)} is {_shown(source, scope)}"
    if isinstance(wanted, tuple):
        if len(wanted) != len(found):
            problem = f"needs {counted(len(wanted), 'value')} for '{target}', {cause}"
            message = f"'{form.name}' {problem}, but has {len(found)}"
            return Finding(form.name_span, message, code=_CODE)
        index = [equal(*pair) for pair in zip(wanted, found, strict=True)].index(False)
        wanted, found, targets = wanted[index], found[index], targets[index:]
    span = targets[0].span if targets else form.attribute_span(target)
    subject = targets[0] if targets else f"the type of '{target}'"
    message = f"{subject} of '{form.name}' must be '{wanted}', {cause}, but is '{found}'"
    notes = note_on(sources[0], span) if sources else ()
    remedy = cast_to(targets[0], wanted) if targets else None
    return Finding(span, message, notes, remedy, _CODE)


def _check_test(form: Form, relation: Relation, scope: Scope) -> Finding | None:
    positional = {OPERANDS: tuple(form.operand_types), RESULTS: tuple(form.result_types)}
    if relation.evaluate({**scope, **positional}) is not False:
        return None
    names = [name for name in relation.names if name in scope]
    found = listing((f"'{name}' is {_shown(name, scope)}" for name in names), "and")
    if not names:
        found = f"its type is {_shown(OPERANDS, positional)} -> {_shown(RESULTS, positional)}"
    wanted = relation.summary or statement(relation.tree)
    span = _span(form, names[-1]) if names else form.name_span
    message = f"'{form.name}' requires that {wanted}, but {found}"
    if len(wanted) > _LONGEST_STATEMENT:
        message = f"'{form.name}' does not allow this combination: {found}"
    return Finding(span, message, code=_CODE)


_CHECKS = {"same": _check_same, "derived": _check_derived, "test": _check_test}

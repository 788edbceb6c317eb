"""Binding an op's operands to their definitions, and checking the names that it defines."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile

from mlir_lsp.analysis.incremental.definitions import group_of
from mlir_lsp.analysis.incremental.plan import Plan
from mlir_lsp.analysis.incremental.watchers import Watchers
from mlir_lsp.analysis.names.dominance import reaches
from mlir_lsp.analysis.names.scopes import is_above, look_up, namesakes
from mlir_lsp.analysis.remedies import Cast
from mlir_lsp.codes.names import (
    DOMINANCE,
    ISOLATED_FROM_ABOVE,
    LIKELY_TYPE_MISMATCH,
    REDEFINED_VALUE,
    TYPE_MISMATCH,
    UNDEFINED_VALUE,
)
from mlir_lsp.codes.parsing import SYNTAX
from mlir_lsp.ir.base import differ, likely_differ
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Operand, Reading
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.syntax.tree.remedies import Misspelt
from mlir_lsp.text.plurals import counted


def bind(
    ops: Iterable[Op], plans: Iterable[Plan], watchers: Watchers, shortcuts: bool
) -> Iterator[tuple[Op, list[Finding]]]:
    """Set each op's operands and join their users. Yields the ops that have findings so far."""
    findings: list[Finding] = []
    for op, plan in zip(ops, plans, strict=True):
        names = op.names
        operands: list[Value | None] = []
        for mention, number, wanted in plan.uses:
            name, item = names[mention], op
            # The usual use: of the one definition above, with nothing in the way.
            while True:
                region = item.region
                value = region.values.get(name)
                if value is not None or region.sealed or region.owner is None:
                    break
                item = region.owner
            if not (
                shortcuts
                and value is not None
                and value.type is wanted is value.agreed
                and not (number or region.duplicates)
                and (
                    (above := value.op).region is not region
                    or (
                        above.run.at + above.at < item.run.at + item.at
                        and (not region.branching or reaches(above, item))
                    )
                )
            ):
                value = _resolve(op, op.form.operands[len(operands)], findings, watchers)
            if value is not None:
                value.users.append(op)
            operands.append(value)
        op.operands = operands
        for value in _definitions_of(op) if op.regions else op.results:
            name, region = value.name, value.region
            may_clash = region.duplicates is not None or not name or not shortcuts
            while not may_clash and (owner := region.owner):
                region = owner.region
                may_clash = name in region.values
            if may_clash:
                findings += _redefinition(value, watchers)
        if findings or plan.findings:
            yield op, [*plan.findings, *findings]
            findings = []


def _definitions_of(op: Op) -> list[Value]:
    values = [*op.results]
    for region in op.regions:
        values += region.arguments
    return values


def _defined_here(value: Value, message: str = "defined here") -> Note:
    return Note(value.binding.span, message, value.op)


def _resolve(op: Op, use: Operand, findings: list[Finding], watchers: Watchers) -> Value | None:
    name = op.names[use.mention]
    found = look_up(op, name)
    if found is None or found[2] or not is_above(*found[:2]):
        watchers.watch(op, ("value", name))
    if found is None:
        if op.form.parsed or use.type is not UNKNOWN_TYPE:
            findings.append(_undefined(use, name))
        return None
    first, item, barrier = found
    group = group_of(first)
    value = group[use.number] if use.number < len(group) else None
    if value is None:
        watchers.watch(op, first.op)
    if not op.form.parsed and use.type is UNKNOWN_TYPE:
        return None if barrier else value
    if value and use.type is not UNKNOWN_TYPE:
        agrees = value.agreed in (use.type, UNKNOWN_TYPE) and not likely_differ(
            value.type, use.type
        )
        value.agreed = use.type if agrees else None
    here = (_defined_here(first),)
    if barrier and barrier.owner:
        code = ISOLATED_FROM_ABOVE
        message = f"'%{name}' is defined outside '{barrier.owner.name}', which is isolated"
    elif value is None:
        if first.op.form.reading is Reading.DAMAGED or not (
            first.op.form.parsed or first.is_result
        ):
            return None
        code = UNDEFINED_VALUE
        message = f"'%{name}' names {counted(len(group), 'value')}, so there is no #{use.number}"
    elif first.op.region is item.region and not reaches(first.op, item):
        code = DOMINANCE
        message = f"'%{name}' is used before it is defined"
        if is_above(first, item):
            message = f"'%{name}' is not defined on every path that leads here"
    elif likely_differ(value.type, use.type):
        message = (
            f"'{value.spelling}' has type '{value.type}', but '{op.name}' uses it as '{use.type}'"
        )
        notes = (_defined_here(value, f"defined here as '{value.type}'"),)
        if differ(value.type, use.type):
            findings.append(Finding(use.span, message, notes, Cast(use, use.type), TYPE_MISMATCH))
        else:
            findings.append(Finding(use.span, message, notes, code=LIKELY_TYPE_MISMATCH))
        return value
    else:
        return value
    findings.append(Finding(use.span, message, here, code=code))
    watchers.watch(op, first.op)
    return value


@lru_cache(maxsize=64)
def _undefined(use: Operand, name: str) -> Finding:
    """Cached, as renaming a value makes all its uses undefined at once."""
    if not name:
        return Finding(use.span, "expected a name after '%'", code=SYNTAX)
    remedy = Misspelt("value", name)
    return Finding(use.span, f"'%{name}' is not defined", remedy=remedy, code=UNDEFINED_VALUE)


def _is_firm(value: Value) -> bool:
    """Whether this is a definition for certain, and not a guess about text that was not read."""
    form = value.op.form
    return form.parsed or (form.reading is Reading.TOLERANT and value.is_result)


def _redefinition(value: Value, watchers: Watchers) -> Iterator[Finding]:
    if not _is_firm(value) or value.number:
        return
    if not value.name:
        yield Finding(value.binding.span, "expected a name after '%'", code=SYNTAX)
        return
    for other in _earlier_namesakes(value):
        watchers.watch(value.op, other.op)
        if _is_firm(other):
            notes = (_defined_here(other, "first defined here"),)
            message = f"'%{value.name}' is already defined"
            yield Finding(value.binding.span, message, notes, code=REDEFINED_VALUE)
            return


def _earlier_namesakes(value: Value) -> Iterator[Value]:
    region, name = value.region, value.name
    if region.duplicates:
        yield from takewhile(lambda other: other is not value, namesakes(region, name))
    # An op that was not read may hide the names outside it.
    while (owner := region.owner) and owner.form.parsed and not region.shape.shadows:
        region = owner.region
        if name in region.values:
            yield from (other for other in namesakes(region, name) if is_above(other, owner))

"""Whether code that was written for one definition of an op suits another."""

from collections.abc import Iterable
from typing import get_args

from mlir_lsp.catalog.dialect import Role
from mlir_lsp.catalog.model import AttributeDef, OpDef


def unsuited_roles(op: OpDef, model: OpDef | None) -> frozenset[Role]:
    """The kinds of code for `model` that may be wrong for `op`."""
    if model is None or not _has_same_parts(op, model):
        return frozenset(get_args(Role))
    unsuited: set[Role] = set()
    if (op.format, op.generic_only) != (model.format, model.generic_only):
        unsuited.update(("syntax", "actions"))
    if model.has_verifier and not op.has_verifier:
        unsuited.add("rules")
    return frozenset(unsuited)


def is_like(op: OpDef, model: OpDef) -> bool:
    return op.format == model.format and _has_same_parts(op, model)


def _has_same_parts(op: OpDef, model: OpDef) -> bool:
    """`op` may lack optional attributes."""
    wanted = [
        each for each in model.attributes.values() if each.required or each.name in op.attributes
    ]
    return _outline(op, op.attributes.values()) == _outline(model, wanted)


def _outline(op: OpDef, attributes: Iterable[AttributeDef]) -> object:
    return (
        [[(value.name, value.arity) for value in group] for group in (op.operands, op.results)],
        [[(each.name, each.variadic) for each in group] for group in (op.regions, op.successors)],
        {each.name: (each.required, each.spelling) for each in attributes},
    )

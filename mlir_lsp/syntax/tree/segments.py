"""Splitting an op's flat operands and results into their declared groups."""

from collections.abc import Sequence
from typing import TypeVar

from mlir_lsp.catalog.model import ValueDef
from mlir_lsp.syntax.tree.form import Form

T = TypeVar("T")


def split_groups(
    form: Form, values: Sequence[T], declared: Sequence[ValueDef], kind: str
) -> dict[str, Sequence[T]] | None:
    """`kind` is "operand" or "result". None when the values do not fit the declaration."""
    if len(declared) == len(values) == 1:
        return {declared[0].name: values}
    if not declared:
        return None if values else {}
    flexible = [group for group in declared if group.arity != "single"]
    if not flexible:
        if len(values) != len(declared):
            return None
        return {group.name: (values[n],) for n, group in enumerate(declared)}
    sizes: Sequence[int] | None
    if form.has_trait(f"AttrSized{kind.title()}Segments"):
        sizes = form.integers(f"{kind}SegmentSizes") or form.integers(f"{kind}_segment_sizes")
    else:
        share = (len(values) - len(declared) + len(flexible)) // len(flexible)
        sizes = [1 if group.arity == "single" else share for group in declared]
    if sizes is None or len(sizes) != len(declared) or sum(sizes) != len(values):
        return None
    groups: dict[str, Sequence[T]] = {}
    start = 0
    for group, size in zip(declared, sizes, strict=True):
        if size < (group.arity == "single") or (size > 1 and group.arity in ("single", "optional")):
            return None
        groups[group.name] = values[start : start + size]
        start += size
    return groups

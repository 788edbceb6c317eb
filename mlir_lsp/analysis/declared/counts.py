"""How many operands, results, regions and successors an op has."""

from collections.abc import Sequence

from mlir_lsp.catalog.model import OpDef, RegionDef, ValueDef
from mlir_lsp.codes.constraints import SEGMENT_SIZES, WRONG_COUNT
from mlir_lsp.ir.attributes import DenseArrayAttr
from mlir_lsp.ir.types import I32
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.plurals import counted

_NEED_AN_OPERAND = frozenset(
    f"SameOperands{what}"
    for what in (
        *("Shape", "ElementType"),
        *("AndResultShape", "AndResultElementType", "AndResultType", "AndResultRank"),
    )
)
"""Traits that refuse an op with nothing to compare, even if all its operands are variadic."""


def check_counts(form: Form, definition: OpDef) -> Finding | None:
    if form.reading is Reading.GENERIC and (fault := _malformed_sizes(form, definition)):
        return fault
    if form.groups is None and not _all_groups_empty(form, definition.operands):
        spans = [operand.span for operand in form.operands]
        return _misfit(form, definition.operands, spans, "operand")
    if not form.operands and not _NEED_AN_OPERAND.isdisjoint(definition.traits):
        return _wrong_count(form, form.name_span, 1, None, 0, "operand")
    if form.result_groups is None:
        spans = [form.result_span(index) for index in range(len(form.result_types))]
        return _misfit(form, definition.results, spans, "result")
    if len(form.regions) != len(definition.regions) and (
        fault := _miscount(form, definition.regions, len(form.regions), "region")
    ):
        return fault
    if len(form.successors) != len(definition.successors) and (
        fault := _miscount(form, definition.successors, len(form.successors), "successor")
    ):
        return fault
    for group in definition.operands:
        if group.segments and (fault := _nested_misfit(form, group)):
            return fault
    return None


def _all_groups_empty(form: Form, declared: Sequence[ValueDef]) -> bool:
    """Segment sizes that are left out are zeros, which fits an op with no operands."""
    if form.operands or any(group.arity == "single" for group in declared):
        return False
    sizes = form.integers(_sizes_name(form, "operand"))
    return sizes is None or not any(sizes)


def _sizes_name(form: Form, kind: str) -> str:
    old = f"{kind}_segment_sizes"
    return old if old in form.attributes else f"{kind}SegmentSizes"


def _malformed_sizes(form: Form, definition: OpDef) -> Finding | None:
    name = _sizes_name(form, "operand")
    sizes = form.attributes.get(name)
    if sizes is None or not sizes.understood or not form.has_trait("AttrSizedOperandSegments"):
        return None
    if not form.operands and not form.is_property(name):
        return None  # MLIR drops it, which leaves zeros.
    if not isinstance(sizes, DenseArrayAttr) or sizes.element is not I32:
        message = f"'{name}' of '{form.name}' must be an array<i32>, but is '{sizes}'"
        return Finding(form.attribute_span(name), message, code=SEGMENT_SIZES)
    if not form.operands and len(sizes.values) != len(definition.operands):
        return _bad_segments(form, definition.operands, 0, "operand")
    return None


def _wrong_count(
    form: Form, span: Span, least: int, most: int | None, found: int, kind: str
) -> Finding:
    if most is None:
        wanted = f"at least {counted(least, kind)}"
    else:
        wanted = counted(most, kind) if least == most else f"{least} to {counted(most, kind)}"
    return Finding(span, f"'{form.name}' needs {wanted}, but has {found}", code=WRONG_COUNT)


def _miscount(form: Form, declared: Sequence[RegionDef], found: int, kind: str) -> Finding | None:
    least = sum(not each.variadic for each in declared)
    most = least if least == len(declared) else None
    if most is None and found >= least:
        return None
    return _wrong_count(form, form.name_span, least, most, found, kind)


def _misfit(form: Form, declared: Sequence[ValueDef], spans: list[Span], kind: str) -> Finding:
    """Why values could not be split into their declared groups."""
    found = len(spans)
    least = sum(group.arity == "single" for group in declared)
    bounded = all(group.arity in ("single", "optional") for group in declared)
    most = len(declared) if bounded else None
    if found < least or (most is not None and found > most):
        span = spans[most] if most is not None and found > most else form.name_span
        return _wrong_count(form, span, least, most, found, kind)
    if form.has_trait(f"AttrSized{kind.title()}Segments"):
        return _bad_segments(form, declared, found, kind)
    names = ", ".join(f"'{group.name}'" for group in declared if group.arity != "single")
    message = f"'{form.name}' needs equally many {kind}s in {names}, but has {found - least} in all"
    return Finding(form.name_span, message, code=WRONG_COUNT)


def _bad_segments(form: Form, declared: Sequence[ValueDef], found: int, kind: str) -> Finding:
    name = _sizes_name(form, kind)
    sizes = form.integers(name)
    names = ", ".join(group.name for group in declared)
    if sizes is None or len(sizes) != len(declared):
        problem = f"must be an array<i32> with one size for each of {names}"
    elif sum(sizes) != found:
        problem = f"adds up to {sum(sizes)}, but the op has {counted(found, kind)}"
    else:
        problem = next(
            f"gives '{group.name}', which is {group.arity}, {counted(size, kind)}"
            for group, size in zip(declared, sizes, strict=True)
            if size < (group.arity == "single")
            or (size > 1 and group.arity in ("single", "optional"))
        )
    message = f"'{name}' of '{form.name}' {problem}"
    return Finding(form.attribute_span(name), message, code=SEGMENT_SIZES)


def _nested_misfit(form: Form, group: ValueDef) -> Finding | None:
    sizes, found = form.integers(group.segments), len(form.group(group.name))
    if sizes is None or (sum(sizes) == found and min(sizes, default=0) >= 0):
        return None
    message = (
        f"'{group.segments}' of '{form.name}' must split the {counted(found, 'operand')}"
        f" of '{group.name}', but is {list(sizes)}"
    )
    return Finding(form.attribute_span(group.segments), message, code=SEGMENT_SIZES)

"""OpenMP's clauses, and the declarations that they refer to."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.control_flow import REGION_ARGUMENTS, YIELD_MISMATCH
from mlir_lsp.codes.omp import OMP_CLAUSE, OMP_NESTING
from mlir_lsp.codes.symbols import SYMBOL_KIND
from mlir_lsp.dialects.shared import atomics
from mlir_lsp.ir.attributes import ArrayAttr, SymbolRefAttr, TypeAttr
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.flow import check_arguments, check_passed
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import resolve_symbol
from mlir_lsp.verify.values import is_computed, value_of

rules = Rules()

_ATOMICS = "omp.atomic.read omp.atomic.write omp.atomic.update omp.atomic.capture"
_BANNED_ORDERS = {
    "omp.atomic.read": ("acq_rel", "release"),
    "omp.atomic.write": ("acq_rel", "acquire"),
    "omp.atomic.update": ("acq_rel", "acquire"),
}
_DECLARATIONS = {
    "omp.parallel": ("private", "reduction"),
    "omp.task": ("in_reduction",),
    "omp.taskgroup": ("task_reduction",),
    "omp.taskloop": ("reduction", "in_reduction"),
    **dict.fromkeys(("omp.wsloop", "omp.loop", "omp.sections", "omp.teams"), ("reduction",)),
}
"""The clauses whose symbols LLVM looks up."""
_BANNED_MAPS = {
    "omp.target": {"del"},
    "omp.target_data": {"del"},
    "omp.target_enter_data": {"from", "del"},
    "omp.target_exit_data": {"to"},
    "omp.target_update": {"del"},
}

rules.contextual(OMP_CLAUSE, on="omp.atomic.read")(atomics.check_read)
rules.local(OMP_CLAUSE, on="omp.atomic.write")(atomics.check_write)
rules.contextual(OMP_CLAUSE, on="omp.atomic.update")(atomics.check_update)
rules.contextual(OMP_NESTING, on="omp.atomic.capture")(atomics.check_capture)


@rules.local(OMP_CLAUSE, on=f"{_ATOMICS} omp.critical.declare")
def synchronization(form: Form) -> Iterator[Finding]:
    hint, order = form.integer("hint") or 0, form.keyword("memory_order")
    if hint & 0b11 == 0b11 or hint & 0b1100 == 0b1100:
        yield Finding(form.attribute_span("hint"), "a hint cannot be given with its opposite")
    elif order in _BANNED_ORDERS.get(form.name, ()):
        yield Finding(form.attribute_span("memory_order"), f"'{form.name}' cannot be '{order}'")


@rules.contextual(SYMBOL_KIND, on="omp.critical", when=lambda form: "name" in form.attributes)
def critical_section(op: Op, ctx: Context) -> Iterator[Finding]:
    yield from resolve_symbol(op, ctx, "name", "omp.critical.declare")[1]


@rules.contextual(OMP_CLAUSE, on=list(_DECLARATIONS), when=lambda form: form.operands)
def declared_symbols(op: Op, ctx: Context) -> Iterator[Finding]:
    for clause in _DECLARATIONS[op.name]:
        name, values = f"{clause}_syms", op.form.group(f"{clause}_vars")
        listed = op.form.attributes.get(name)
        references = listed.items if isinstance(listed, ArrayAttr) else ()
        if len(references) != len(values):
            has = f"{counted(len(values), 'value')}, but {counted(len(references), 'symbol')}"
            yield Finding(op.form.attribute_span(name), f"the '{clause}' clause has {has}")
            return
        kind = "omp.private" if clause == "private" else "omp.declare_reduction"
        for reference in references:
            if isinstance(reference, SymbolRefAttr):
                target, findings = ctx.resolve(reference, name)
                yield from findings
                if target and target.name != kind:
                    message = f"'{reference}' must be a '{kind}', but is a '{target.name}'"
                    yield Finding(op.form.attribute_span(name), message, code=SYMBOL_KIND)


@rules.contextual(OMP_CLAUSE, on=list(_BANNED_MAPS), when=lambda form: form.group("map_vars"))
def map_entries(op: Op, ctx: Context) -> Iterator[Finding]:
    for operand in op.form.group("map_vars"):
        if is_computed(ctx, operand, "omp.map.info"):
            yield Finding(operand.span, "a map entry must come from 'omp.map.info'")
        elif entry := ctx.definition(ctx.value(operand)):
            flags = entry.form.keywords("map_type")
            if flags is None:
                continue
            if banned := flags & _BANNED_MAPS[op.name]:
                yield Finding(operand.span, f"'{op.name}' cannot map with '{min(banned)}'")
            elif op.name == "omp.target_update" and ("to" in flags) == ("from" in flags):
                yield Finding(operand.span, f"'{op.name}' maps either 'to' or 'from'")


@rules.local(OMP_CLAUSE, on="omp.target_data")
def maps_something(form: Form) -> Iterator[Finding]:
    if not any(form.group(f"{name}_vars") for name in ("map", "use_device_ptr", "use_device_addr")):
        yield Finding(form.name_span, f"'{form.name}' needs 'map_entries' or a 'use_device' clause")


@rules.local(OMP_CLAUSE, on="omp.map.bounds")
def bounds(form: Form) -> Iterator[Finding]:
    if not form.group("extent") and not form.group("upper_bound"):
        yield Finding(form.name_span, f"'{form.name}' needs an 'extent' or an 'upper_bound'")


@rules.local(OMP_CLAUSE, on="omp.simd")
def simd_length(form: Form) -> Iterator[Finding]:
    preferred, safe = form.integer("simdlen"), form.integer("safelen")
    if preferred and safe and preferred > safe:
        yield Finding(form.attribute_span("simdlen"), f"'simdlen' exceeds the 'safelen' of {safe}")


@rules.local(OMP_CLAUSE, on="omp.taskloop")
def task_count(form: Form) -> Iterator[Finding]:
    if form.group("grainsize") and form.group("num_tasks"):
        yield Finding(form.operand("num_tasks").span, "'num_tasks' excludes 'grainsize'")
    elif form.group("reduction_vars") and "nogroup" in form.attributes:
        yield Finding(form.attribute_span("nogroup"), "'nogroup' excludes 'reduction'")


@rules.local(OMP_CLAUSE, on="omp.teams")
def team_bounds(form: Form) -> Iterator[Finding]:
    lower, upper = (
        form.optional_operand("num_teams_lower"),
        form.optional_operand("num_teams_upper"),
    )
    if lower and upper:
        yield from has_type(value_of(form, lower, "lower bound"), upper.type)
    elif lower:
        yield Finding(lower.span, "a lower bound on 'num_teams' needs an upper one")


@rules.contextual(REGION_ARGUMENTS, on="omp.declare_reduction")
def combiner_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    type_ = op.form.attributes["type"]
    if isinstance(type_, TypeAttr):
        yield from check_arguments(op, op.regions[2], [type_.value] * 2)


@rules.contextual(YIELD_MISMATCH, on="omp.yield")
def reduced_value(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent and parent.name == "omp.declare_reduction" and op.region in parent.regions[:3]:
        type_ = parent.form.attributes["type"]
        if isinstance(type_, TypeAttr):
            wants = f"'@{parent.form.symbol}' reduces"
            yield from check_passed(op.form, op.form.operands, [type_.value], wants)


@rules.contextual(OMP_CLAUSE, on="omp.private")
def copy_region(op: Op, ctx: Context) -> Iterator[Finding]:
    kind, region = op.form.keyword("data_sharing_type"), op.regions[1]
    if kind and region.closed and (kind == "firstprivate") != (region.first is not None):
        message = f"'{op.name}' has a 'copy' region exactly when it is 'firstprivate'"
        yield Finding(op.form.name_span, message)

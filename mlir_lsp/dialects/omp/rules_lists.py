"""The lists of values in OpenMP's clauses, against the attributes that go with them."""

from collections.abc import Iterator, Sequence

from mlir_lsp.analysis.incremental.context import Context, Resolution
from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.control_flow import REGION_ARGUMENTS
from mlir_lsp.codes.omp import OMP_CLAUSE
from mlir_lsp.codes.symbols import SYMBOL_KIND
from mlir_lsp.ir.attributes import (
    ArrayAttr,
    IntegerAttr,
    SymbolRefAttr,
)
from mlir_lsp.ir.base import Attribute
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import has_type, without
from mlir_lsp.verify.flow import (
    certain_entry,
    lists_differ,
)
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.signatures import resolve_symbol, signature_of
from mlir_lsp.verify.values import (
    is_computed,
    value_of,
)
from mlir_lsp.verify.wording import attribute_must, needs

rules = Rules()

_ALLOCATING = "parallel teams sections single distribute taskloop"
_DEPENDING = "task target target_enter_data target_exit_data target_update"
_PASSED_IN = """has_device_addr host_eval in_reduction map private reduction task_reduction
use_device_addr use_device_ptr"""
_REDUCTIONS = {
    "reduction": "parallel teams sections wsloop loop taskloop",
    "in_reduction": "task taskloop",
    "task_reduction": "taskgroup",
}
_HOST_USES = {
    "omp.teams": ("num_teams_lower", "num_teams_upper", "thread_limit"),
    "omp.parallel": ("num_threads",),
    "omp.loop_nest": ("loop_lower_bounds", "loop_upper_bounds", "loop_steps"),
}
_ENTRIES = {
    "omp.map.info": ("members",),
    "omp.declare_mapper.info": ("map_vars",),
    "omp.target": ("has_device_addr_vars",),
    "omp.target_data": ("use_device_ptr_vars", "use_device_addr_vars"),
}


def _ops(names: str) -> list[str]:
    return [f"omp.{name}" for name in names.split()]


def _items(form: Form, name: str) -> Sequence[Attribute]:
    found = form.attributes.get(name)
    return found.items if isinstance(found, ArrayAttr) else ()


def _one_each(form: Form, values: str, name: str, count: int) -> Findings:
    if count != (wanted := len(form.group(values))):
        has = f"{counted(wanted, 'value')} in '{values}', but {count} in '{name}'"
        yield Finding(form.attribute_span(name), f"'{form.name}' has {has}")


def _each_once(op: Op, ctx: Context, *groups: str) -> Findings:
    seen = set()
    for operand in (operand for name in groups for operand in op.form.group(name)):
        if (value := ctx.value(operand)) and value in seen:
            yield Finding(operand.span, f"'{op.name}' lists this value twice")
        seen.add(value)


@rules.local(OMP_CLAUSE, on=_ops(_ALLOCATING))
def allocators(form: Form) -> Findings:
    return _one_each(form, "allocate_vars", "allocator_vars", len(form.group("allocator_vars")))


@rules.local(OMP_CLAUSE, on=_ops(_DEPENDING))
def dependences(form: Form) -> Findings:
    return _one_each(form, "depend_vars", "depend_kinds", len(_items(form, "depend_kinds")))


@rules.local(OMP_CLAUSE, on="omp.wsloop omp.simd", llvm=since(22))
def linear_types(form: Form) -> Findings:
    if form.group("linear_vars"):
        count = len(_items(form, "linear_var_types"))
        yield from _one_each(form, "linear_vars", "linear_var_types", count)


@rules.local(OMP_CLAUSE, on="omp.target")
def private_maps(form: Form) -> Findings:
    if (maps := form.integers("private_maps")) is not None:
        yield from _one_each(form, "private_vars", "private_maps", len(maps))


@rules.local(OMP_CLAUSE, on="omp.distribute")
def chunk_size(form: Form) -> Findings:
    if "dist_schedule_static" not in form.attributes:
        yield from without(form, "dist_schedule_chunk_size", "without 'dist_schedule_static'")


@rules.local(OMP_CLAUSE, on="omp.allocate_dir")
def allocation_alignment(form: Form) -> Findings:
    if (form.integer("align") or 0).bit_count() > 1:
        yield attribute_must(form, "align", "be a power of two")


@rules.contextual(OMP_CLAUSE, on="omp.simd", stepwise=True)
def simd_lists(op: Op, ctx: Context) -> Findings:
    alignments = _items(op.form, "alignments")
    yield from _one_each(op.form, "aligned_vars", "alignments", len(alignments))
    if not all(isinstance(each, IntegerAttr) and each.value > 0 for each in alignments):
        yield attribute_must(op.form, "alignments", "be positive integers")
    yield from _each_once(op, ctx, "aligned_vars")
    yield from _each_once(op, ctx, "nontemporal_vars")


def _declarations(op: Op, ctx: Context, clause: str) -> Iterator[tuple[Operand, Resolution]]:
    name = f"{clause}_syms"
    for operand, symbol in zip(
        op.form.group(f"{clause}_vars"), _items(op.form, name), strict=False
    ):
        if isinstance(symbol, SymbolRefAttr):
            yield operand, ctx.resolve(symbol, name)


@rules.contextual(OMP_CLAUSE, on="omp.simd", llvm=since(22))
def simd_privatizers(op: Op, ctx: Context) -> Findings:
    for operand, (target, findings) in _declarations(op, ctx, "private"):
        yield from findings
        if target and target.form.keyword("data_sharing_type") == "firstprivate":
            yield Finding(operand.span, f"'{op.name}' cannot have a 'firstprivate' value")


@rules.contextual(OMP_CLAUSE, on="omp.parallel", llvm=since(21))
def private_types(op: Op, ctx: Context) -> Findings:
    for operand, (target, _) in _declarations(op, ctx, "private"):
        entries = map(certain_entry, target.regions if target else ())
        for region in target.regions if target else ():
            ctx.watch(region)
        if taken := next((each.argument_types for each in entries if each), None):
            yield from has_type(value_of(op.form, operand, "private value"), taken[0])


@rules.contextual(
    OMP_CLAUSE, on={op for ops in _REDUCTIONS.values() for op in _ops(ops)}, stepwise=True
)
def accumulators(op: Op, ctx: Context) -> Findings:
    form = op.form
    clauses = [clause for clause, ops in _REDUCTIONS.items() if op.name in _ops(ops)]
    yield from _each_once(op, ctx, *(f"{clause}_vars" for clause in clauses))
    for clause in clauses:
        flags = form.integers(f"{clause}_byref")
        if flags is not None and form.group(f"{clause}_vars"):
            yield from _one_each(form, f"{clause}_vars", f"{clause}_byref", len(flags))
        for operand, (target, _) in _declarations(op, ctx, clause):
            if target and target.name == "omp.declare_reduction":
                ctx.watch(target.regions[3])
                if (atomic := certain_entry(target.regions[3])) and atomic.arguments:
                    yield from has_type(
                        value_of(form, operand, "accumulator"), atomic.arguments[0].type
                    )


@rules.contextual(OMP_CLAUSE, on="omp.single", stepwise=True, llvm=since(22))
def copy_functions(op: Op, ctx: Context) -> Findings:
    count = len(_items(op.form, "copyprivate_syms"))
    yield from _one_each(op.form, "copyprivate_vars", "copyprivate_syms", count)
    for operand, (target, findings) in _declarations(op, ctx, "copyprivate"):
        yield from findings
        signature = target and signature_of(target.form)
        if target and (not signature or lists_differ(signature.inputs, [operand.type] * 2)):
            message = f"'@{target.form.symbol}' must be a function of two '{operand.type}'"
            yield Finding(operand.span, message)


@rules.contextual(OMP_CLAUSE, on=list(_ENTRIES), llvm=since(21))
def map_entries(op: Op, ctx: Context) -> Findings:
    for operand in (operand for name in _ENTRIES[op.name] for operand in op.form.group(name)):
        if is_computed(ctx, operand, "omp.map.info"):
            yield Finding(operand.span, "a map entry must come from 'omp.map.info'")


@rules.contextual(SYMBOL_KIND, on="omp.map.info", when=lambda form: "mapper_id" in form.attributes)
def mapper(op: Op, ctx: Context) -> Findings:
    yield from resolve_symbol(op, ctx, "mapper_id", "omp.declare_mapper")[1]


@rules.contextual(REGION_ARGUMENTS, on="BlockArgOpenMPOpInterface")
def passed_values(op: Op, ctx: Context) -> Findings:
    clauses = ("use_device_addr", "use_device_ptr") if op.name == "omp.target_data" else None
    count = sum(len(op.form.group(f"{name}_vars")) for name in clauses or _PASSED_IN.split())
    block = certain_entry(op.regions[0]) if op.regions else None
    if block and len(block.arguments) < count:
        yield needs(op.form, f"a region that takes at least {counted(count, 'argument')}")


@rules.contextual(OMP_CLAUSE, on="omp.target_update", llvm=since(22))
def update_modifiers(op: Op, ctx: Context) -> Findings:
    for operand in op.form.group("map_vars"):
        entry = ctx.definition(ctx.value(operand))
        flags = entry.form.keywords("map_type") if entry else None
        if banned := (flags or frozenset()) & {"always", "close", "implicit"}:
            yield Finding(operand.span, f"'{op.name}' cannot map with '{min(banned)}'")


@rules.contextual(OMP_CLAUSE, on="omp.target", stepwise=True, llvm=since(21))
def host_values(op: Op, ctx: Context) -> Findings:
    block, first = certain_entry(op.regions[0]), len(op.form.group("has_device_addr_vars"))
    values = block.values[first : first + len(op.form.group("host_eval_vars"))] if block else ()
    for value in values:
        for user in ctx.users(value):
            places = (
                each for name in _HOST_USES.get(user.name, ()) for each in user.form.group(name)
            )
            if user.sound and all(user.operands[each.index] is not value for each in places):
                message = f"'{value.spelling}' is for the host, not for this '{user.name}'"
                yield Finding(op.form.name_span, message)


rules.partial(
    "omp.target", "that a 'host_eval' thread count or loop bound suits the kind of kernel"
)
rules.needless("omp.target_allocmem")

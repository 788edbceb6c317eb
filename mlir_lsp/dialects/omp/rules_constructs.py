"""Where OpenMP's constructs may stand, and what they may hold."""

from collections.abc import Callable

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.blocks import blocks
from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.omp import OMP_CLAUSE, OMP_NESTING
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.wording import needs

rules = Rules()

_NOT_IN_WORKDISTRIBUTE = ("omp.barrier", "omp.parallel", "omp.teams")
_CANCELLED_WRAPPERS = {"loop": "omp.wsloop", "taskgroup": "omp.taskloop"}


def _named(*names: str) -> Callable[[Op], bool]:
    return lambda op: op.name in names


def _inside(op: Op, name: str) -> list[Op]:
    return [each for each in op.regions[0] if each.name == name]


@rules.contextual(OMP_NESTING, on="omp.workshare.loop_wrapper")
def in_workshare(op: Op, ctx: Context) -> Findings:
    if ctx.is_outside(op, _named("omp.workshare")):
        yield needs(op.form, "an 'omp.workshare' around it")


@rules.contextual(OMP_NESTING, on="omp.target", llvm=since(20))
def one_league(op: Op, ctx: Context) -> Findings:
    if len(_inside(op, "omp.teams")) > 1:
        yield Finding(op.form.name_span, f"'{op.name}' holds at most one 'omp.teams'")


@rules.contextual(OMP_NESTING, on="omp.parallel", stepwise=True, llvm=since(20))
def composite_parallel(op: Op, ctx: Context) -> Findings:
    form, loops = op.form, _inside(op, "omp.distribute")
    if not op.regions[0].closed:
        return
    if len(loops) > 1:
        yield Finding(form.name_span, f"'{op.name}' holds at most one 'omp.distribute'")
    if bool(loops) != ("omp.composite" in form.attributes):
        yield needs(form, "the attribute 'omp.composite' exactly when it holds an 'omp.distribute'")
    for each in op.regions[0] if loops else ():
        is_construct = each.form.dialect == "omp" and not each.form.has_trait("IsTerminator")
        if is_construct and each.sound and each is not loops[0]:
            yield Finding(form.name_span, f"a composite '{op.name}' cannot hold '{each.name}'")


@rules.contextual(OMP_NESTING, on="omp.distribute", llvm=since(20))
def composite_distribute(op: Op, ctx: Context) -> Findings:
    parent = ctx.parent(op)
    if parent and parent.name != "omp.parallel" and _inside(op, "omp.wsloop"):
        yield needs(op.form, "to stand directly in 'omp.parallel' to wrap an 'omp.wsloop'")


@rules.contextual(OMP_NESTING, on="omp.ordered omp.ordered.region", stepwise=True, llvm=since(20))
def ordered_loop(op: Op, ctx: Context) -> Findings:
    form, is_loop = op.form, _named("omp.loop_nest")
    if not op.regions and ctx.is_outside(op, is_loop):
        yield needs(form, "a loop around it")
    loop = ctx.nearest(op, is_loop)
    wrapper = loop and ctx.parent(loop)
    if wrapper is None or wrapper.name == "omp.simd":
        return
    depth = wrapper.form.integer("ordered") if wrapper.name == "omp.wsloop" else None
    if depth is None:
        yield needs(form, "an 'omp.simd', or an 'omp.wsloop' with an 'ordered' clause, around it")
    wanted = 0 if op.regions else form.integer("doacross_num_loops")
    if wanted not in (None, depth) or (not op.regions and not depth):
        yield Finding(form.name_span, f"'{op.name}' does not fit its loop's 'ordered({depth})'")


@rules.contextual(
    OMP_NESTING, on="omp.cancel omp.cancellation_point", stepwise=True, llvm=since(21)
)
def cancelled_clauses(op: Op, ctx: Context) -> Findings:
    kind = op.form.keyword("cancel_directive") or ""
    inner = ctx.nearest(op, lambda outer: outer.form.dialect == "omp")
    construct = inner and ctx.parent(inner)
    if not inner or not construct:
        return
    if inner.name == "omp.loop_nest" and construct.name != _CANCELLED_WRAPPERS.get(kind):
        yield Finding(
            op.form.name_span, f"'{op.name}' of a {kind} cannot stand in '{construct.name}'"
        )
    for clause in ("nowait", "ordered") if op.name == "omp.cancel" else ():
        if kind in ("loop", "sections") and clause in construct.form.attributes:
            yield Finding(op.form.name_span, f"a construct with '{clause}' cannot be cancelled")


@rules.contextual(OMP_CLAUSE, on="omp.atomic.capture")
def captured_clauses(op: Op, ctx: Context) -> Findings:
    for inner in op.regions[0]:
        if inner.form.integer("hint") or "memory_order" in inner.form.attributes:
            yield needs(op.form, "the 'hint' and 'memory_order' of the ops in it on itself")


@rules.contextual(OMP_NESTING, on="omp.scan", stepwise=True)
def scan(op: Op, ctx: Context) -> Findings:
    def scans(outer: Op) -> bool:
        is_loop = outer.name in ("omp.wsloop", "omp.simd")
        return is_loop and outer.form.keyword("reduction_mod") == "inscan"

    if bool(op.form.group("inclusive_vars")) == bool(op.form.group("exclusive_vars")):
        yield needs(op.form, "either 'inclusive' or 'exclusive'")._replace(code=OMP_CLAUSE)
    if ctx.is_outside(op, scans):
        yield needs(op.form, "a loop around it that reduces with 'mod: inscan'")


@rules.contextual(OMP_NESTING, on="omp.workdistribute", stepwise=True)
def distributed_work(op: Op, ctx: Context) -> Findings:
    form, region = op.form, op.regions[0]
    if (parent := ctx.parent(op)) and parent.name != "omp.teams":
        yield needs(form, "to stand directly in 'omp.teams'")
    lasts = [block.last for block in blocks(region)]
    exits = [last.name for last in lasts if last and not last.form.successors]
    if region.closed and all(last and last.sound for last in lasts) and exits != ["omp.terminator"]:
        yield needs(form, "a region with one 'omp.terminator' as its only exit")
    for each in ctx.walk(region):
        if each.name in _NOT_IN_WORKDISTRIBUTE:
            yield Finding(form.name_span, f"'{op.name}' cannot hold '{each.name}'")


def _generates(user: Op, handle: Value) -> bool:
    operands = (*user.form.group("cli"), *user.form.group("generatees"))
    return any(user.operands[each.index] is handle for each in operands)


@rules.contextual(OMP_NESTING, on="omp.new_cli")
def loop_handle(op: Op, ctx: Context) -> Findings:
    users = ctx.users(op.results[0]) if op.results else ()
    if users and all(user.sound and user.form.dialect == "omp" for user in users):
        generators = sum(_generates(user, op.results[0]) for user in set(users))
        if generators != 1 or len(users) > 2:
            yield needs(op.form, "one loop that it names, and at most one op that transforms it")


@rules.contextual(OMP_NESTING, on="omp.tile", stepwise=True)
def tiled_loops(op: Op, ctx: Context) -> Findings:
    form, count = op.form, len(op.form.group("applyees"))
    if not count or len(form.group("sizes")) != count:
        yield needs(form, "at least one loop, and a size for each")
    if len(form.group("generatees")) not in (0, 2 * count):
        yield needs(form, f"two new loops for each that it tiles, so {2 * count}")


rules.partial("omp.tile", "that its loops are canonical, perfectly nested and rectangular")

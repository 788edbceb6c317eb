"""OpenACC's recipes, loops, atomics and stand-alone directives."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.acc import ACC_CONSTRUCT
from mlir_lsp.codes.blocks import WRONG_PARENT
from mlir_lsp.codes.control_flow import YIELD_MISMATCH
from mlir_lsp.dialects.shared import atomics
from mlir_lsp.ir.attributes import ArrayAttr, DialectAttr, TypeAttr
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import certain_entry, check_passed, lists_differ
from mlir_lsp.verify.rules import Rules

rules = Rules()

_RECIPES = "acc.private.recipe acc.firstprivate.recipe acc.reduction.recipe"
_LEADING_ARGUMENTS = {"initRegion": 1, "copyRegion": 2, "combinerRegion": 2, "destroyRegion": 1}
_COMPUTE = ("acc.parallel", "acc.serial", "acc.kernels", "acc.loop")
_SCHEDULES = ("auto_", "independent", "seq")

rules.contextual(ACC_CONSTRUCT, on="acc.atomic.read", llvm=EVERY_VERSION)(atomics.check_read)
rules.local(ACC_CONSTRUCT, on="acc.atomic.write", llvm=EVERY_VERSION)(atomics.check_write)
rules.contextual(ACC_CONSTRUCT, on="acc.atomic.update", llvm=EVERY_VERSION)(atomics.check_update)
rules.contextual(ACC_CONSTRUCT, on="acc.atomic.capture", llvm=EVERY_VERSION)(atomics.check_capture)


@rules.contextual(ACC_CONSTRUCT, on=_RECIPES, llvm=EVERY_VERSION)
def recipe_regions(op: Op, ctx: Context) -> Iterator[Finding]:
    form, type_ = op.form, op.form.attributes["type"]
    if form.definition is None or not isinstance(type_, TypeAttr):
        return
    for declared, region in zip(form.definition.regions, op.regions, strict=False):
        role, count = declared.name.removesuffix("Region"), _LEADING_ARGUMENTS[declared.name]
        block = certain_entry(region)
        if region.first is None and region.closed and role != "destroy":
            yield Finding(form.name_span, f"the '{role}' region of '{op.name}' cannot be empty")
            return
        # LLVM compares only the first argument of a copy region.
        compared = 1 if role == "copy" else count
        if block and (
            len(block.arguments) < count
            or lists_differ(block.argument_types[:compared], [type_.value] * compared)
        ):
            message = (
                f"the '{role}' region must begin with {counted(count, 'argument')} of '{type_}'"
            )
            yield Finding(
                form.attribute_span("type"),
                message,
                (Note(block.span, "its arguments", block.head),),
            )
            return


@rules.contextual(YIELD_MISMATCH, on="acc.yield")
def combined_value(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent and parent.name == "acc.reduction.recipe" and op.region is parent.regions[1]:
        type_ = parent.form.attributes["type"]
        if isinstance(type_, TypeAttr):
            yield from check_passed(op.form, op.form.operands, [type_.value], "the combiner gives")


@rules.local(ACC_CONSTRUCT, on="acc.loop")
def loop_schedule(form: Form) -> Iterator[Finding]:
    devices = []
    for name in _SCHEDULES:
        listed = form.attributes.get(name)
        for item in listed.items if isinstance(listed, ArrayAttr) else ():
            if not isinstance(item, DialectAttr):
                return
            devices.append(item.get("value"))
    if len(set(devices)) < len(devices):
        yield Finding(
            form.name_span, "for each device, a loop is one of 'auto_', 'independent' and 'seq'"
        )
    elif "none" not in devices:
        message = (
            f"'{form.name}' needs 'auto_', 'independent' or 'seq' for '#acc.device_type<none>'"
        )
        yield Finding(form.name_span, message)


@rules.local(ACC_CONSTRUCT, on="acc.loop")
def loop_lists(form: Form) -> Iterator[Finding]:
    inclusive, bounds = form.integers("inclusiveUpperbound"), form.group("upperbound")
    if bounds and inclusive is not None and len(inclusive) != len(bounds):
        message = f"'inclusiveUpperbound' needs {counted(len(bounds), 'flag')}, one for each bound"
        yield Finding(form.attribute_span("inclusiveUpperbound"), message)
    depths, devices = form.integers("collapse"), form.attributes.get("collapseDeviceType")
    if depths is not None and len(depths) != len(getattr(devices, "items", ())):
        yield Finding(
            form.attribute_span("collapse"), "each 'collapse' needs a 'collapseDeviceType'"
        )


@rules.contextual(ACC_CONSTRUCT, on="acc.loop", llvm=EVERY_VERSION)
def loop_body(op: Op, ctx: Context) -> Iterator[Finding]:
    body = op.regions[0]
    if body.closed and body.first is None and not body.shape.arguments:
        yield Finding(op.form.name_span, f"the body of '{op.name}' cannot be empty")


@rules.local(ACC_CONSTRUCT, on="acc.enter_data acc.exit_data acc.wait")
def queues(form: Form) -> Iterator[Finding]:
    for flag, group in (("async", "asyncOperand"), ("wait", "waitOperands")):
        if flag in form.attributes and form.group(group):
            yield Finding(
                form.attribute_span(flag), f"'{flag}' stands alone or has values, not both"
            )
    if form.group("waitDevnum") and not form.group("waitOperands"):
        yield Finding(form.operand("waitDevnum").span, "'wait_devnum' needs queues to wait for")


@rules.local(ACC_CONSTRUCT, on="acc.set")
def sets_something(form: Form) -> Iterator[Finding]:
    if not (
        form.group("defaultAsync") or form.group("deviceNum") or "device_type" in form.attributes
    ):
        yield Finding(
            form.name_span, f"'{form.name}' needs 'default_async', 'device_num' or 'device_type'"
        )


@rules.contextual(WRONG_PARENT, on="acc.init acc.shutdown acc.set")
def outside_compute(op: Op, ctx: Context) -> Iterator[Finding]:
    if outer := ctx.nearest(op, lambda each: each.name in _COMPUTE):
        yield Finding(op.form.name_span, f"'{op.name}' cannot stand inside '{outer.name}'")


rules.partial(
    "acc.loop", "its clauses for each device, and the loops that one without bounds holds"
)
rules.partial(
    "acc.parallel acc.serial acc.kernels acc.data acc.update",
    "the clauses for each device, such as async and wait",
)

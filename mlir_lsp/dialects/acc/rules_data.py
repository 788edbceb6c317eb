"""OpenACC's data ops, and the constructs that take their results."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.acc import ACC_DATA
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.attributes import TRUE, TypeAttr
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import MemRefType
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import resolve_symbol
from mlir_lsp.verify.values import is_computed, result_of, value_of
from mlir_lsp.verify.wording import must

rules = Rules()


def _ops(names: str) -> list[str]:
    return [f"acc.{name}" for name in names.split()]


_CLAUSES = {
    "private": "private",
    "firstprivate": "firstprivate",
    "firstprivate_map": "firstprivate",
    "reduction": "reduction",
    "deviceptr": "deviceptr",
    "present": "present",
    "copyin": "copyin copyin_readonly copy reduction",
    "create": "create create_zero copyout copyout_zero",
    "nocreate": "no_create",
    "attach": "attach",
    "declare_device_resident": "declare_device_resident",
    "declare_link": "declare_link",
    "copyout": "copyout copyout_zero copy reduction",
    "delete": "delete create create_zero copyin copyin_readonly present no_create"
    " declare_device_resident declare_link",
    "detach": "detach attach",
    "update_host": "update_host update_self",
    "update_device": "update_device",
    "use_device": "use_device",
    "cache": "cache cache_readonly",
}
"""The source clauses that each data op can stem from."""
_MODIFIERS = {
    "copyin": "readonly alwaysin alwaysout capture",
    "create": "zero alwaysin alwaysout capture",
    "copyout": "zero alwaysin alwaysout capture",
    "delete": "zero readonly alwaysin alwaysout capture",
    "cache": "readonly",
}
_PRIVATE = _ops("private firstprivate reduction")
_DATA_OPS = _ops(" ".join(_CLAUSES))
_MAPPINGS = _ops(
    "attach copyin copyout create delete detach deviceptr getdeviceptr nocreate present"
)
_DECLARED = _ops(
    "copyin copyout create deviceptr getdeviceptr present declare_device_resident declare_link"
)
_SOURCES = {
    **dict.fromkeys(_ops("parallel serial kernels data"), _MAPPINGS),
    **dict.fromkeys(_ops("declare declare_enter declare_exit"), _DECLARED),
    "acc.enter_data": _ops("attach create copyin"),
    "acc.host_data": _ops("use_device"),
    "acc.update": _ops("update_device update_host getdeviceptr"),
}
"""The ops that may define the `dataOperands` of each construct."""


@rules.local(ACC_DATA, on=_DATA_OPS)
def data_clause(form: Form) -> Iterator[Finding]:
    kind, clause = form.name.removeprefix("acc."), form.keyword("dataClause")
    is_free = kind == "copyin" and form.attributes.get("implicit") is TRUE
    if clause and not is_free and clause.removeprefix("acc_") not in _CLAUSES[kind].split():
        yield Finding(
            form.attribute_span("dataClause"), f"'{form.name}' cannot stand for '{clause}'"
        )
    elif extra := (form.keywords("modifiers") or frozenset()) - {*_MODIFIERS.get(kind, "").split()}:
        yield Finding(form.attribute_span("modifiers"), f"'{form.name}' cannot be '{min(extra)}'")


@rules.local(ACC_DATA, on=_DATA_OPS)
def variable_types(form: Form) -> Iterator[Finding]:
    host, device = form.optional_operand("var"), form.optional_operand("accVar")
    if host is None:
        return
    is_pointer = isinstance(host.type, MemRefType) or as_kind(host.type, "llvm.ptr")
    if is_pointer and form.attributes.get("varType") is TypeAttr(host.type):
        message = (
            f"the 'varType' of '{form.name}' is what its variable points to, not '{host.type}'"
        )
        yield Finding(form.attribute_span("varType"), message)
    elif device and differ(host.type, device.type):
        yield must(value_of(form, device, "device variable"), f"be '{host.type}', like the host's")
    elif not device and form.name not in [*_PRIVATE, "acc.firstprivate_map"]:
        yield from has_type(result_of(form), host.type)


@rules.contextual(ACC_DATA, on=_PRIVATE, llvm=since(22))
def recipe(op: Op, ctx: Context) -> Iterator[Finding]:
    variable = op.form.operand("var").type
    if "recipe" in op.form.attributes:
        yield from resolve_symbol(op, ctx, "recipe", f"{op.name}.recipe")[1]
    elif isinstance(variable, MemRefType) or as_kind(variable, "llvm.ptr"):
        yield Finding(op.form.name_span, f"'{op.name}' needs a 'recipe(@name)'")


@rules.local(ACC_DATA, on="acc.bounds")
def bounds(form: Form) -> Iterator[Finding]:
    if not form.group("extent") and not form.group("upperbound"):
        yield Finding(form.name_span, f"'{form.name}' needs an 'extent' or an 'upperbound'")


@rules.local(
    ACC_DATA,
    on=_ops("data enter_data exit_data host_data update declare declare_enter declare_exit"),
)
def has_data(form: Form) -> Iterator[Finding]:
    if form.name == "acc.data":
        has_any = form.operands or "defaultAttr" in form.attributes
    else:
        has_any = form.group("dataClauseOperands") or form.group("token")
    if not has_any:
        yield Finding(form.name_span, f"'{form.name}' needs at least one of 'dataOperands'")


@rules.contextual(ACC_DATA, on=list(_SOURCES), when=lambda form: form.group("dataClauseOperands"))
def data_operands(op: Op, ctx: Context) -> Iterator[Finding]:
    sources = _SOURCES[op.name]
    for operand in op.form.group("dataClauseOperands"):
        if is_computed(ctx, operand, *sources):
            message = (
                f"a data operand of '{op.name}' must come from a data op such as '{sources[0]}'"
            )
            yield Finding(operand.span, message)


@rules.contextual(ACC_DATA, on=_ops("parallel serial kernels loop"))
def private_operands(op: Op, ctx: Context) -> Iterator[Finding]:
    for source in _PRIVATE if op.name != "acc.kernels" else ():
        clause, seen = source.removeprefix("acc."), set[object]()
        for operand in op.form.group(f"{clause}Operands"):
            value = ctx.value(operand)
            if is_computed(ctx, operand, source):
                yield Finding(operand.span, f"a '{clause}' operand must come from '{source}'")
            elif value and value in seen:
                yield Finding(operand.span, f"'{value.spelling}' is listed as '{clause}' twice")
            seen.add(value)


rules.partial(_DATA_OPS, "that the variable's type can be mapped or points to something")

"""Branches, returns, calls and exceptions."""

from collections.abc import Iterator, Sequence

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT, WRONG_COUNT
from mlir_lsp.codes.control_flow import (
    BRANCH_MISMATCH,
    CALL_MISMATCH,
    RETURN_MISMATCH,
    SWITCH_CASES,
)
from mlir_lsp.codes.llvm import LLVM_EXCEPTION
from mlir_lsp.dialects.cf.rules import case_values
from mlir_lsp.dialects.llvm import keywords, types
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.attributes import ArrayAttr, TypeAttr
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import DialectType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import (
    check_branch,
    check_passed,
    check_weights,
    lists_differ,
    spell_types,
    split_operands,
)
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import SIGNATURE_READER, check_call, check_return, resolve_symbol
from mlir_lsp.verify.values import is_computed, value_of
from mlir_lsp.verify.wording import must

rules = Rules()

rules.add(SIGNATURE_READER, "llvm.func", types.builtin_signature, EVERY_VERSION)

_BRANCH_GROUPS = {
    "llvm.br": ("destOperands",),
    "llvm.cond_br": ("trueDestOperands", "falseDestOperands"),
    "llvm.invoke": ("normalDestOperands", "unwindDestOperands"),
    "llvm.switch": ("defaultOperands",),
    "llvm.indirectbr": (),
}
_CASE_GROUPS = {
    "llvm.switch": ("caseOperands", "case_operand_segments"),
    "llvm.indirectbr": ("succOperands", "indbr_operand_segments"),
}

rules.local(BRANCH_MISMATCH, on="llvm.cond_br llvm.switch llvm.invoke")(check_weights)
rules.local(SWITCH_CASES, on="llvm.switch")(case_values)


@rules.contextual(BRANCH_MISMATCH, on=list(_BRANCH_GROUPS), llvm=EVERY_VERSION)
def branch_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    form = op.form
    passed = [form.group(name) for name in _BRANCH_GROUPS[op.name]]
    if op.name in _CASE_GROUPS:
        group, sizes = _CASE_GROUPS[op.name]
        passed += split_operands(form.group(group), form.integers(sizes) or ())
    for successor, operands in zip(form.successors, passed, strict=False):
        yield from check_branch(op, ctx, successor, operands)


def _function_around(op: Op, ctx: Context) -> Op | None:
    return ctx.nearest(op, lambda outer: outer.name == "llvm.func")


@rules.contextual(RETURN_MISMATCH, on="llvm.return")
def returned_value(op: Op, ctx: Context) -> Iterator[Finding]:
    return check_return(op, _function_around(op, ctx))


def _function_type(form: Form, name: str) -> DialectType | None:
    stored = form.attributes.get(name)
    return as_kind(stored.value, types.FUNCTION) if isinstance(stored, TypeAttr) else None


def _arguments(form: Form) -> Sequence[Operand]:
    return form.group("callee_operands")["callee" not in form.attributes :]


def _check_against(form: Form, function: DialectType, name: str) -> Iterator[Finding]:
    signature, passed = types.builtin_signature(function), _arguments(form)
    if signature is None:
        return
    fixed = passed[: len(signature.inputs)] if function.get("varArg") else passed
    if findings := list(check_passed(form, fixed, signature.inputs, f"{name} takes")):
        yield from findings
    elif lists_differ(form.result_types, signature.results):
        expected, returned = spell_types(form.result_types), spell_types(signature.results)
        message = f"'{form.name}' expects {expected}, but {name} returns {returned}"
        yield Finding(form.result_span(), message)


@rules.local(CALL_MISMATCH, on="llvm.call llvm.invoke", llvm=EVERY_VERSION)
def variadic_call(form: Form) -> Iterator[Finding]:
    if function := _function_type(form, "var_callee_type"):
        if function.get("varArg"):
            yield from _check_against(form, function, "its 'vararg' type")
        else:
            message = f"the 'vararg' type of '{form.name}' must end with '...', but is '{function}'"
            yield Finding(form.attribute_span("var_callee_type"), message)


@rules.local(CALL_MISMATCH, on="llvm.call", llvm=EVERY_VERSION)
def indirect_call(form: Form) -> Iterator[Finding]:
    if "callee" in form.attributes:
        return
    if not form.operands:
        yield Finding(form.name_span, f"'{form.name}' needs a callee, or a pointer to one")
    elif form.operands[0].type.understood and not as_kind(form.operands[0].type, types.POINTER):
        yield must(value_of(form, form.operands[0], "callee"), "be a pointer")


@rules.contextual(
    CALL_MISMATCH, on="llvm.call", when=lambda form: "callee" in form.attributes, llvm=EVERY_VERSION
)
def direct_call(op: Op, ctx: Context) -> Iterator[Finding]:
    form = op.form
    callee, findings = resolve_symbol(
        op, ctx, "callee", "llvm.func", "llvm.mlir.ifunc", "llvm.mlir.alias"
    )
    yield from findings
    if callee is None:
        return
    function = _function_type(callee.form, "function_type") or _function_type(
        callee.form, "i_func_type"
    )
    if function is None:
        declared = callee.form.attributes.get("i_func_type")
        if declared and declared.understood:
            message = f"'@{callee.form.symbol}' is a '{declared}', which cannot be called"
            yield Finding(form.attribute_span("callee"), message)
        return
    name, passed = f"'@{callee.form.symbol}'", _arguments(form)
    if function.get("varArg") and "var_callee_type" not in form.attributes:
        message = f"{name} is variadic, so its call needs 'vararg({function})'"
        yield Finding(form.attribute_span("callee"), message)
    elif callee.name == "llvm.func":
        yield from check_call(
            op, callee, passed[: len(function.get("params"))] if function.get("varArg") else passed
        )
    else:
        yield from _check_against(form, function, name)


@rules.local(WRONG_COUNT, on="llvm.call llvm.invoke llvm.call_intrinsic llvm.intr.assume")
def bundle_tags(form: Form) -> Iterator[Finding]:
    tags, bundles = form.attributes.get("op_bundle_tags"), form.integers("op_bundle_sizes") or ()
    count = len(tags.items) if isinstance(tags, ArrayAttr) else 0
    if count != len(bundles):
        has = f"{counted(len(bundles), 'operand bundle')}, but {counted(count, 'tag')}"
        yield Finding(form.attribute_span("op_bundle_tags"), f"'{form.name}' has {has}")


@rules.local(ATTRIBUTE_CONSTRAINT, on="llvm.call_intrinsic")
def intrinsic_name(form: Form) -> Iterator[Finding]:
    if not (form.string("intrin") or "").startswith("llvm."):
        yield Finding(form.attribute_span("intrin"), "an intrinsic's name begins with 'llvm.'")


@rules.local(ATTRIBUTE_CONSTRAINT, on="llvm.inline_asm")
def assembly_tail_call(form: Form) -> Iterator[Finding]:
    if keywords.keyword_of(form, "tail_call_kind") == "musttail":
        yield Finding(form.attribute_span("tail_call_kind"), f"'{form.name}' cannot be 'musttail'")


@rules.contextual(LLVM_EXCEPTION, on="llvm.landingpad")
def landing_pad(op: Op, ctx: Context) -> Iterator[Finding]:
    form, function = op.form, _function_around(op, ctx)
    if function and "personality" not in function.form.attributes:
        notes = (Note(function.form.attribute_span("sym_name"), "this function", function),)
        yield Finding(form.name_span, f"'{op.name}' needs a function with a 'personality'", notes)
    elif not form.operands and "cleanup" not in form.attributes:
        yield Finding(form.name_span, f"'{op.name}' needs 'cleanup' or at least one clause")
    for clause in form.operands:
        is_catch = clause.type.understood and not as_kind(clause.type, types.ARRAY)
        if is_catch and is_computed(
            ctx, clause, "llvm.mlir.addressof", "llvm.mlir.zero", "llvm.bitcast"
        ):
            yield Finding(clause.span, "a 'catch' clause takes the address of a global, or null")


@rules.contextual(LLVM_EXCEPTION, on="llvm.invoke", llvm=EVERY_VERSION)
def unwinds_to_landing_pad(op: Op, ctx: Context) -> Iterator[Finding]:
    successor = op.form.successors[1]
    block = ctx.block(successor)
    if block is None or block.label is None:
        return
    ctx.watch(op.region)
    first = block.label.next
    if first and first.sound and first.name != "llvm.landingpad":
        notes = (Note(first.form.name_span, "it begins with this", first),)
        yield Finding(
            successor.span, f"'^{successor.label}' must begin with 'llvm.landingpad'", notes
        )


def _exception_type(op: Op) -> Type:
    return op.form.result_type if op.name == "llvm.landingpad" else op.form.operands[0].type


@rules.contextual(
    LLVM_EXCEPTION,
    on="llvm.func",
    when=lambda form: "personality" in form.attributes,
    llvm=EVERY_VERSION,
)
def one_exception_type(op: Op, ctx: Context) -> Iterator[Finding]:
    found = [
        each
        for each in op.regions[0]
        if each.name in ("llvm.landingpad", "llvm.resume") and each.sound
    ]
    for each in found:
        if differ(wanted := _exception_type(found[0]), _exception_type(each)):
            notes = (Note(found[0].form.name_span, "first used here", found[0]),)
            message = f"this function's exceptions are '{wanted}', not '{_exception_type(each)}'"
            yield Finding(each.form.name_span, message, notes, op=each)
            return

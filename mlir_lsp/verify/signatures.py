"""Returns and calls against the signature of a function-like op of any dialect."""

from collections.abc import Callable, Iterator, Sequence

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.dialect import Hook
from mlir_lsp.codes.symbols import SYMBOL_KIND
from mlir_lsp.ir.attributes import TypeAttr
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import FunctionType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.flow import Declaration, check_passed, lists_differ, spell_types

SIGNATURE_READER = Hook[Callable[[Type], FunctionType | None]]("rules")
"""For functions whose `function_type` is a dialect's own type."""


def signature_of(form: Form) -> FunctionType | None:
    stored = form.attributes.get("function_type")
    if not isinstance(stored, TypeAttr):
        return None
    if isinstance(stored.value, FunctionType):
        return stored.value
    read = form.catalog.supplied_for(SIGNATURE_READER, form.definition)
    return read(stored.value) if read else None


def declared_in(function: Op, types: Sequence[Type], are_results: bool) -> Declaration:
    """Points at the inputs or the results of a function's signature."""

    def note(index: int | None) -> Note:
        form = function.form
        span = whole = form.attribute_span("function_type")
        if index is not None:
            wanted = types[index]
            spans = [s for s in form.spans_of(wanted) if whole[0] <= s[0] < whole[1]]
            place = types[:index].count(wanted) - (types.count(wanted) if are_results else 0)
            span = spans[place] if -len(spans) <= place < len(spans) else whole
        return Note(span, "declared here", function)

    return note


def check_return(op: Op, function: Op | None) -> Iterator[Finding]:
    """All the operands of `op` against the results of `function`, if that is known."""
    if function and (signature := signature_of(function.form)):
        wants = f"'@{function.form.symbol}' returns"
        declared = declared_in(function, signature.results, are_results=True)
        yield from check_passed(op.form, op.form.operands, signature.results, wants, declared)


def resolve_symbol(
    op: Op, ctx: Context, attribute: str, *kinds: str
) -> tuple[Op | None, Sequence[Finding]]:
    """The op, with one of the names or traits in `kinds`, that an attribute refers to."""
    target, findings = ctx.symbol(attribute)
    if target is None or any(target.name == k or target.form.has_trait(k) for k in kinds):
        return target, findings
    wanted = " or ".join(f"'{kind}'" if "." in kind else "function" for kind in kinds)
    reference = op.form.attributes[attribute]
    message = f"'{op.name}' needs a {wanted}, but '{reference}' is a '{target.name}'"
    notes = (Note(target.form.attribute_span("sym_name"), "defined here", target),)
    return None, [Finding(op.form.attribute_span(attribute), message, notes, code=SYMBOL_KIND)]


def check_call(
    op: Op,
    callee: Op,
    arguments: Sequence[Operand] | None = None,
    results: Sequence[Type] | None = None,
) -> Iterator[Finding]:
    """A call's arguments and results, by default all of them, against its callee."""
    form, signature = op.form, signature_of(callee.form)
    if signature is None:
        return
    name = f"'@{callee.form.symbol}'"
    passed = form.operands if arguments is None else arguments
    declared = declared_in(callee, signature.inputs, are_results=False)
    if findings := list(check_passed(form, passed, signature.inputs, f"{name} takes", declared)):
        yield from findings
        return
    results = form.result_types if results is None else results
    if lists_differ(results, signature.results):
        pairs = enumerate(zip(results, signature.results, strict=False))
        index = next((n for n, pair in pairs if differ(*pair)), None)
        message = (
            f"'{form.name}' expects {spell_types(results)}, "
            f"but {name} returns {spell_types(signature.results)}"
        )
        note = declared_in(callee, signature.results, are_results=True)(index)
        yield Finding(form.result_span(index or 0), message, (note,))

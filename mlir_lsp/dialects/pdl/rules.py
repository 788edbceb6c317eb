"""What a pattern must match, and what its rewrite may build."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import TYPE_RELATION, WRONG_COUNT
from mlir_lsp.codes.pdl import PDL_PATTERN
from mlir_lsp.dialects.pdl.ranges import check_items
from mlir_lsp.ir.attributes import ArrayAttr
from mlir_lsp.ir.types import DialectType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.flow import check_terminator
from mlir_lsp.verify.rules import Rules

rules = Rules()

_RESULTS = ("pdl.result", "pdl.results")
_MATCHED = ("pdl.operand", "pdl.operands", "pdl.operation", *_RESULTS)
_CONSTANTS = {"pdl.attribute": "value", "pdl.type": "constantType", "pdl.types": "constantTypes"}

rules.local(TYPE_RELATION, on="pdl.range")(check_items)


def _is_bound(op: Op, ctx: Context) -> bool:
    """Whether something uses the op's value, beyond taking results that nothing uses."""
    pending, seen = [op], {op}
    while pending:
        for value in pending.pop().results:
            for user in ctx.users(value):
                if user.name not in _RESULTS or not user.form.parsed:
                    return True
                if user not in seen:
                    seen.add(user)
                    pending.append(user)
    return False


def _is_open(form: Form) -> bool:
    return _CONSTANTS.get(form.name) not in form.attributes


@rules.contextual(PDL_PATTERN, on=[*_CONSTANTS, *_MATCHED[:3]], when=_is_open)
def binding(op: Op, ctx: Context) -> Iterator[Finding]:
    form, parent = op.form, ctx.parent(op)
    if parent and parent.name == "pdl.pattern" and not _is_bound(op, ctx):
        yield Finding(form.name_span, f"nothing in the pattern uses what '{op.name}' matches")
    elif parent and parent.name == "pdl.rewrite":
        if op.name == "pdl.attribute":
            yield Finding(form.name_span, "an attribute that a rewrite builds needs a value")
        elif op.name == "pdl.operation" and "opName" not in form.attributes:
            yield Finding(form.name_span, "an op that a rewrite builds needs a name")


def _neighbours(op: Op, pattern: Op, ctx: Context) -> Iterator[Op]:
    form = op.form
    for use in form.group("operandValues") or form.group("parent"):
        if definition := ctx.definition(ctx.value(use, op)):
            yield definition
    for value in op.results:
        yield from (user for user in ctx.users(value) if user.parent is pattern)


@rules.contextual(PDL_PATTERN, on="pdl.pattern")
def pattern_body(op: Op, ctx: Context) -> Iterator[Finding]:
    body = op.regions[0]
    ops = [item for item in ctx.walk(body) if item.form.is_op]
    if not body.closed or any(item.form.reading is Reading.DAMAGED for item in ops):
        return
    yield from check_terminator(op, body, "pdl.rewrite")
    if foreign := next((i for i in ops if "." in i.name and i.form.dialect != "pdl"), None):
        notes = (Note(foreign.form.name_span, "this is none", foreign),)
        yield Finding(op.form.name_span, "a pattern holds only ops of the pdl dialect", notes)
    elif all(item.form.parsed and None not in item.operands for item in ops):
        if not any(item.name == "pdl.operation" for item in body):
            yield Finding(op.form.name_span, "a pattern must match at least one 'pdl.operation'")
        yield from _check_connected(op, ctx)


def _check_connected(pattern: Op, ctx: Context) -> Iterator[Finding]:
    def is_rewritten(op: Op) -> bool:
        users = (user for value in op.results for user in ctx.users(value))
        return any(
            u.name == "pdl.rewrite" or (u.parent and u.parent.name == "pdl.rewrite") for u in users
        )

    wanted = [op for op in pattern.regions[0] if op.name in _MATCHED and is_rewritten(op)]
    pending, reached = wanted[:1], set(wanted[:1])
    while pending:
        for other in _neighbours(pending.pop(), pattern, ctx):
            if other not in reached and other.name != "pdl.rewrite":
                reached.add(other)
                pending.append(other)
    if apart := next((op for op in wanted if op not in reached), None):
        notes = (Note(apart.form.name_span, "this is apart from the rest", apart),)
        yield Finding(pattern.form.name_span, "all that a pattern matches must be connected", notes)


@rules.contextual(PDL_PATTERN, on="pdl.rewrite")
def rewrite_body(op: Op, ctx: Context) -> Iterator[Finding]:
    form, body = op.form, op.regions[0]
    has_body = body.first is not None
    if body.closed and has_body == ("name" in form.attributes):
        yield Finding(form.name_span, "a rewrite has either a body or the name of a native one")
    elif has_body and form.group("externalArgs"):
        yield Finding(form.name_span, "only a native rewrite takes arguments")


@rules.local(PDL_PATTERN, on="pdl.apply_native_constraint pdl.apply_native_rewrite")
def native_call(form: Form) -> Iterator[Finding]:
    constrains = form.name.endswith("constraint")
    if not form.operands and (constrains or not form.result_types):
        yield Finding(form.name_span, f"'{form.name}' needs an argument")
    elif constrains and DialectType("pdl.operation") in form.result_types:
        yield Finding(form.name_span, "a constraint cannot give an operation")


@rules.local(PDL_PATTERN, on="pdl.attribute pdl.replace pdl.results")
def alternatives(form: Form) -> Iterator[Finding]:
    if form.group("valueType") and "value" in form.attributes:
        yield Finding(form.name_span, "an attribute is matched by its type or its value, not both")
    elif form.group("replOperation") and form.group("replValues"):
        yield Finding(form.name_span, "an op is replaced with an op or with values, not both")
    elif DialectType("pdl.value") in form.result_types and "index" not in form.attributes:
        yield Finding(form.result_span(), "all the results of an op are a range of values")


@rules.local(WRONG_COUNT, on="pdl.operation")
def attribute_names(form: Form) -> Iterator[Finding]:
    names, values = form.attributes["attributeValueNames"], form.group("attributeValues")
    if isinstance(names, ArrayAttr) and len(names.items) != len(values):
        has = f"{counted(len(names.items), 'name')} for {counted(len(values), 'attribute')}"
        yield Finding(form.name_span, f"'{form.name}' has {has}")


rules.partial("pdl.operation", "that an op which a rewrite builds can infer its result types")

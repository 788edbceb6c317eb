"""SMT's bit-vectors, solvers and quantifiers."""

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import (
    TYPE_RELATION,
    WRONG_COUNT,
)
from mlir_lsp.codes.control_flow import REGION_ARGUMENTS, YIELD_MISMATCH
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.attributes import (
    ArrayAttr,
)
from mlir_lsp.ir.types import (
    DialectType,
)
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.flow import (
    certain_entry,
    check_argument_count,
    check_arguments,
    check_implied_yield,
    lists_differ,
    spell_types,
)
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import (
    parameter,
    result_of,
)
from mlir_lsp.verify.wording import must, needs

rules = Rules()

_QUANTIFIERS = ("smt.forall", "smt.exists")
_BOOL = DialectType("smt.bool")


@rules.local(WRONG_COUNT, on="smt.eq smt.distinct")
def compared(form: Form) -> Findings:
    if len(form.operands) < 2:
        yield needs(form, "at least 2 operands")


@rules.local(TYPE_RELATION, on="smt.bv.extract smt.bv.repeat")
def widths(form: Form) -> Findings:
    source, result = (parameter(t, "width") for t in (form.operands[0].type, form.result_type))
    if not source or not result:
        return
    if form.name == "smt.bv.repeat":
        if result % source:
            yield must(result_of(form), f"have a multiple of {source} bits")
    elif (end := (form.integer("lowBit") or 0) + result) > source:
        yield needs(form, f"an input of at least {end} bits, but has {source}")


@rules.contextual(REGION_ARGUMENTS, on="smt.solver")
def solver_arguments(op: Op, ctx: Context) -> Findings:
    return check_arguments(op, op.regions[0], op.form.operand_types)


@rules.contextual(YIELD_MISMATCH, on="smt.solver smt.check", stepwise=True)
def solver_results(op: Op, ctx: Context) -> Findings:
    for region in op.regions:
        yield from check_implied_yield(op, region, op.form.result_types)
        if (block := certain_entry(region)) and block.terminator:
            given = block.terminator.form.operand_types
            if lists_differ(given, op.form.result_types):
                wanted = spell_types(op.form.result_types)
                yield needs(op.form, f"regions that yield {wanted}, not {spell_types(given)}")


@rules.contextual(REGION_ARGUMENTS, on=_QUANTIFIERS, stepwise=True)
def bound_variables(op: Op, ctx: Context) -> Findings:
    form, body, names = (
        op.form,
        certain_entry(op.regions[0]),
        op.form.attributes.get("boundVarNames"),
    )
    if len(op.regions) > 1 and "noPattern" in form.attributes:
        yield needs(form, "patterns or 'no_pattern', but not both")
    if isinstance(names, ArrayAttr):
        yield from check_argument_count(op, op.regions[0], len(names.items))
    for type_ in body.argument_types if body else ():
        is_value = getattr(type_, "name", "").startswith("smt.") and not as_kind(type_, "smt.func")
        if type_.understood and not is_value:
            yield needs(form, f"variables that are SMT values and no functions, not '{type_}'")
    for pattern in op.regions[1:] if body else ():
        yield from check_arguments(op, pattern, body.argument_types if body else ())


@rules.contextual(YIELD_MISMATCH, on=_QUANTIFIERS, stepwise=True)
def quantified(op: Op, ctx: Context) -> Findings:
    for region in op.regions:
        block = certain_entry(region)
        if block is None or not (block.terminator or block.ends_implicitly):
            continue
        given = block.terminator.form.operand_types if block.terminator else []
        if region is op.regions[0]:
            if lists_differ(given, [_BOOL]):
                yield needs(op.form, f"a body that yields one '{_BOOL}'")
            continue
        if not given:
            yield needs(op.form, "patterns that each yield a value")
        for each in ctx.walk(region):
            if each.sound and (each.form.dialect != "smt" or each.name in _QUANTIFIERS):
                yield needs(op.form, f"patterns without '{each.name}'")

"""Named sequences, the ops that call them, and the ops that hold other transforms."""

from collections.abc import Iterator, Sequence

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.blocks import WRONG_PARENT
from mlir_lsp.codes.control_flow import (
    CALL_MISMATCH,
    REGION_ARGUMENTS,
    RETURN_MISMATCH,
    YIELD_MISMATCH,
)
from mlir_lsp.codes.transform import TRANSFORM_OPTIONS, TRANSFORM_SEQUENCE
from mlir_lsp.dialects.transform.handles import (
    CONSUMED,
    OP_HANDLE,
    READONLY,
    kind_of,
    kinds_differ,
    marks_of,
)
from mlir_lsp.ir.attributes import ArrayAttr, SymbolRefAttr
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import FunctionType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.flow import (
    certain_entry,
    check_argument_count,
    check_arguments,
    check_implied_yield,
    check_passed,
    check_terminator,
    check_yield,
    spell_types,
)
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import check_return, declared_in, resolve_symbol, signature_of

rules = Rules()

_SEQUENCE = "transform.named_sequence"
_YIELDING = tuple(
    f"transform.{name}" for name in ("sequence", "foreach", "alternatives", "tune.alternatives")
)
_TARGET_CONSUMERS = frozenset(
    f"transform.structured.{name}"
    for name in ("tile_using_for", "tile_using_forall", "split", "pack", "pack_greedily", "pad")
)
_CONTENTS = {
    "transform.sequence": [("TransformOpInterface", "transform ops")],
    "transform.foreach": [("TransformOpInterface", "transform ops")],
    "transform.match.structured": [("MatchOpInterface", "match ops")],
    "transform.apply_patterns": [("PatternDescriptorOpInterface", "patterns")],
    "transform.func.cast_and_call": [("TypeConverterBuilderOpInterface", "type converters")],
    "transform.apply_conversion_patterns": [
        ("ConversionPatternDescriptorOpInterface", "conversion patterns"),
        ("TypeConverterBuilderOpInterface", "type converters"),
    ],
}


@rules.contextual(TRANSFORM_SEQUENCE, on=_SEQUENCE)
def sequence_place(op: Op, ctx: Context) -> Iterator[Finding]:
    table = ctx.parent(op)
    if table and table.form.has_trait("TransformOpInterface"):
        yield Finding(op.form.name_span, "a named sequence cannot stand inside a transform op")
    elif "transform.with_named_sequence" not in (table.form.attributes if table else ()):
        is_table = table.form.has_trait("SymbolTable") if table else ctx.is_outside(op, bool)
        if is_table:
            message = "the module around a named sequence needs 'transform.with_named_sequence'"
            yield Finding(op.form.name_span, message)
    yield from check_terminator(op, op.regions[0], "transform.yield")


def _consumes(form: Form, use: Operand) -> bool:
    if form.name in _TARGET_CONSUMERS:
        return use.index == 0
    if not (form.definition and form.definition.native):
        return False  # Its C++ may state other effects than its traits do.
    return form.has_trait("FunctionalStyleTransformOpTrait") and (
        form.has_trait("TransformEachOpTrait") and use.index == 0
    )


def _unmarked(form: Form, signature: FunctionType) -> int | None:
    return next((n for n in range(len(signature.inputs)) if not marks_of(form, n)), None)


@rules.contextual(TRANSFORM_SEQUENCE, on=_SEQUENCE)
def argument_marks(op: Op, ctx: Context) -> Iterator[Finding]:
    form, body, signature = op.form, op.regions[0], signature_of(op.form)
    if signature is None:
        return
    span, block = form.attribute_span("sym_name"), certain_entry(body)
    if body.closed and not body.first and (n := _unmarked(form, signature)) is not None:
        yield Finding(span, f"argument {n + 1} needs '{CONSUMED}' or '{READONLY}'")
    for n in range(len(signature.inputs)):
        marks = marks_of(form, n)
        if len(marks) == 2:
            yield Finding(span, f"argument {n + 1} cannot be both consumed and read-only")
        elif READONLY in marks and block and n < len(block.values):
            for user in ctx.users(value := block.values[n]):
                uses = [use for use in user.form.operands if user.operands[use.index] is value]
                direct = user.region is body and user.form.parsed
                if direct and any(_consumes(user.form, use) for use in uses):
                    message = f"'{value.spelling}' is read-only, but '{user.name}' consumes it"
                    yield Finding(span, message, (Note(uses[0].span, "consumed here", user),))
                    break


@rules.contextual(YIELD_MISMATCH, on="transform.yield")
def yielded_values(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent and parent.name == _SEQUENCE:
        for finding in check_return(op, parent):
            yield finding._replace(code=RETURN_MISMATCH)
    elif parent and parent.name in _YIELDING:
        yield from check_yield(op, parent)


@rules.contextual(YIELD_MISMATCH, on=_YIELDING, when=lambda form: form.result_types)
def implied_yields(op: Op, ctx: Context) -> Iterator[Finding]:
    for region in op.regions:
        yield from check_implied_yield(op, region, op.form.result_types)


@rules.contextual(REGION_ARGUMENTS, on="transform.foreach")
def foreach_arguments(op: Op, ctx: Context) -> Iterator[Finding]:
    return check_arguments(op, op.regions[0], op.form.operand_types)


def _may_be_top_level(op: Op) -> bool:
    return op.form.has_trait("PossibleTopLevelTransformOpTrait")


@rules.contextual(
    REGION_ARGUMENTS, on="PossibleTopLevelTransformOpTrait transform.match.structured"
)
def root_argument(op: Op, ctx: Context) -> Iterator[Finding]:
    form, block = op.form, certain_entry(op.regions[0]) if op.regions else None
    if block is None:
        return
    types, top_level = block.argument_types, _may_be_top_level(op)
    if not types or kind_of(types[0]) not in (None, OP_HANDLE) or (types[1:] and not top_level):
        message = f"the body of '{op.name}' takes an op handle, not {spell_types(types)}"
    elif not top_level:
        return
    elif form.operands and differ(form.operands[0].type, types[0]):
        message = f"'{op.name}' passes '{form.operands[0].type}', but its body takes '{types[0]}'"
    elif "plain value" in map(kind_of, types):
        message = f"the body of '{op.name}' takes handles and parameters, not {spell_types(types)}"
    elif len(form.operands) != len(types) and ctx.nearest(op, _may_be_top_level):
        message = f"a nested '{op.name}' needs an operand for each argument of its body"
    else:
        return
    yield Finding(form.name_span, message)


@rules.contextual(WRONG_PARENT, on=_CONTENTS)
def contents(op: Op, ctx: Context) -> Iterator[Finding]:
    for region, (trait, what) in zip(op.regions, _CONTENTS[op.name], strict=False):
        for child in region:
            form = child.form
            if form.definition and not form.has_trait(trait) and not form.has_trait("IsTerminator"):
                message = f"this region of '{op.name}' holds only {what}, and '{form.name}' is none"
                yield Finding(form.name_span, message, op=child)


@rules.contextual(TRANSFORM_OPTIONS, on="transform.apply_conversion_patterns")
def one_type_converter(op: Op, ctx: Context) -> Iterator[Finding]:
    for region in op.regions[1:]:
        forms = [item.form for item in region if item.form.is_op]
        if region.closed and len(forms) != 1 and all(form.parsed for form in forms):
            message = f"'{op.name}' takes exactly one type converter, but has {len(forms)}"
            yield Finding(op.form.name_span, message)


@rules.contextual(WRONG_PARENT, on="StructuredOpPredicateOpTrait")
def structured_predicate(op: Op, ctx: Context) -> Iterator[Finding]:
    parent, subject = ctx.parent(op), op.form.operands[0]
    if parent and parent.name != "transform.match.structured":
        message = f"'{op.name}' must stand directly in 'transform.match.structured'"
        yield Finding(op.form.name_span, message)
    elif parent:
        value = ctx.value(subject)
        if value and (value.is_result or value.region is not op.region):
            message = f"'{op.name}' must test the argument of its 'transform.match.structured'"
            yield Finding(subject.span, message, code=TRANSFORM_OPTIONS)


def _check_kinds(
    op: Op, given: Sequence[Type], callee: Op, wanted: Sequence[Type], are_results: bool
) -> Iterator[Finding]:
    if kinds_differ(given, wanted):
        message = (
            f"'@{callee.form.symbol}' {'returns' if are_results else 'takes'} "
            f"{spell_types(wanted)}, but '{op.name}' has {spell_types(given)} for that"
        )
        notes = (declared_in(callee, wanted, are_results)(None),)
        yield Finding(op.form.name_span, message, notes)


def _check_marked(op: Op, callee: Op, signature: FunctionType) -> Iterator[Finding]:
    if (n := _unmarked(callee.form, signature)) is not None:
        message = (
            f"'@{callee.form.symbol}' is called, so its argument {n + 1} "
            f"needs '{CONSUMED}' or '{READONLY}'"
        )
        notes = (declared_in(callee, signature.inputs, False)(n),)
        yield Finding(op.form.name_span, message, notes, code=TRANSFORM_SEQUENCE)


def _check_matcher(op: Op, matcher: Op, signature: FunctionType) -> Iterator[Finding]:
    yield from _check_kinds(op, op.form.operand_types, matcher, signature.inputs, False)
    yield from _check_marked(op, matcher, signature)
    if any(CONSUMED in marks_of(matcher.form, n) for n in range(len(signature.inputs))):
        message = f"the matcher '@{matcher.form.symbol}' cannot consume its arguments"
        yield Finding(op.form.name_span, message, code=TRANSFORM_SEQUENCE)


@rules.contextual(CALL_MISMATCH, on="transform.include transform.collect_matching")
def called_sequence(op: Op, ctx: Context) -> Iterator[Finding]:
    form, includes = op.form, op.name == "transform.include"
    callee, findings = resolve_symbol(op, ctx, "target" if includes else "matcher", _SEQUENCE)
    yield from findings
    if callee is None or (signature := signature_of(callee.form)) is None:
        return
    if includes:
        takes = f"'@{callee.form.symbol}' takes"
        declared = declared_in(callee, signature.inputs, False)
        yield from check_passed(form, form.operands, signature.inputs, takes, declared)
        yield from _check_marked(op, callee, signature)
    else:
        yield from _check_matcher(op, callee, signature)
    yield from _check_kinds(op, form.result_types, callee, signature.results, True)


def _references(form: Form, name: str) -> list[SymbolRefAttr]:
    listed = form.attributes[name]
    items = listed.items if isinstance(listed, ArrayAttr) else ()
    return [item for item in items if isinstance(item, SymbolRefAttr)]


@rules.local(TRANSFORM_OPTIONS, on="transform.foreach_match")
def matcher_list(form: Form) -> Iterator[Finding]:
    matchers, actions = _references(form, "matchers"), _references(form, "actions")
    if not matchers or len(matchers) != len(actions):
        yield Finding(
            form.name_span, f"'{form.name}' needs one or more matchers, with an action each"
        )


@rules.contextual(CALL_MISMATCH, on="transform.foreach_match")
def matchers_and_actions(op: Op, ctx: Context) -> Iterator[Finding]:
    form = op.form
    for pair in zip(_references(form, "matchers"), _references(form, "actions"), strict=True):
        (matcher, missing), (action, absent) = (ctx.resolve(name, "matchers") for name in pair)
        yield from (*missing, *absent)
        if not (matcher and action and matcher.name == action.name == _SEQUENCE):
            continue
        matching, acting = signature_of(matcher.form), signature_of(action.form)
        if matching and acting:
            yield from _check_matcher(op, matcher, matching)
            yield from _check_marked(op, action, acting)
            yield from _check_kinds(op, matching.results, action, acting.inputs, False)
            yield from _check_kinds(op, form.result_types[1:], action, acting.results, True)


@rules.contextual(TRANSFORM_OPTIONS, on="transform.structured.replace")
def replacement(op: Op, ctx: Context) -> Iterator[Finding]:
    body = op.regions[0]
    forms = [item.form for item in body if item.form.is_op]
    if not body.closed or not all(form.parsed for form in forms):
        return
    yield from check_arguments(op, body, ())
    if len(forms) != 1 or forms[0].operands:
        yield Finding(op.form.name_span, "a replacement is exactly one op, without operands")


@rules.contextual(REGION_ARGUMENTS, on="transform.smt.constrain_params")
def constrained_parameters(op: Op, ctx: Context) -> Iterator[Finding]:
    return check_argument_count(op, op.regions[0], len(op.form.operands))


rules.partial(
    "transform.sequence transform.named_sequence",
    "that no handle is consumed twice, nor a read-only one by most ops",
)
rules.partial("transform.apply_conversion_patterns", "that its type converter suits its patterns")

"""Gives an imported op that was read tolerantly the types that can be known without its C++."""

import re
from collections.abc import Sequence

from mlir_lsp.catalog.elements import ALL_OPERANDS, ALL_RESULTS
from mlir_lsp.catalog.model import AttributeDef, OpDef, ValueDef
from mlir_lsp.catalog.spellings import AnyAttribute
from mlir_lsp.ir.attributes import FloatAttr, IntegerAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import UNKNOWN_TYPE, DialectType, FunctionType, OpaqueType
from mlir_lsp.syntax.declarative.item_parser import ItemParser
from mlir_lsp.syntax.declarative.partial import FormatEnds, attempt, format_ends, go_to_ending
from mlir_lsp.syntax.parser.dialect_parser import AliasLookup
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.masking import REGION
from mlir_lsp.syntax.tree.segments import split_groups

# Another word before a name, such as `inout`, may wrap the type that is written.
_listed_names = re.compile(r"[(,]\s*(?:in\s+)?(?=%)").finditer
_is_one_list = re.compile(r"%(?:#\d+)?(?>\s*,\s*%(?:#\d+)?)*+").fullmatch


def salvage(form: Form, definition: OpDef, find_alias: AliasLookup) -> None:
    p = ItemParser(form.text[: form.end], form.catalog, find_alias)
    p.form.definition, p.form.bindings = definition, form.bindings
    is_function = "FunctionOpInterface" in definition.traits
    if not definition.operands and (is_function or (form.regions and not definition.results)):
        _arguments(p, form)
    else:
        p.advance(form.name_span[1])
        ends = format_ends(form.catalog, definition)
        _by_format(p, form, definition, ends)
        if ends.ends_in_cpp:
            _by_habit(p, form, definition)
            _by_value(p, form, definition)
    read = p.form
    form.problems = read.problems
    form.aliases, form.written_types = read.aliases, read.written_types
    form.unknown_dialects = tuple(dict.fromkeys(form.unknown_dialects + read.unknown_dialects))


def _arguments(p: OpParser, form: Form) -> None:
    """`(%name: type, ...`, in the header of a function or of another op without operands."""
    arguments = {each.span[0]: each for region in form.regions for each in region.arguments}

    def argument() -> None:
        declared = arguments.get(p.pos)
        type_ = p.typed_argument(with_attributes=True).type
        if declared and p.at((",", ")")):
            declared.type = type_

    for match in _listed_names(p.text):
        p.rewind(match.end())
        attempt(p, argument)


def _by_format(p: OpParser, form: Form, definition: OpDef, ends: FormatEnds) -> None:
    found = ends.read(p)
    known = ends.known_types(p, found)
    mentions = {use.mention: use for use in form.operands}
    groups: dict[str, Sequence[Operand]] = {
        name: [mentions[use.mention] for use in uses] for name, uses in found.operands.items()
    }
    if all(group.name in groups for group in definition.operands):
        groups[ALL_OPERANDS] = [use for group in definition.operands for use in groups[group.name]]
    for name, uses in groups.items():
        _give(uses, known.get(name, ()))
    form.groups = {name: uses for name, uses in groups.items() if name != ALL_OPERANDS}
    results = known.get(ALL_RESULTS)
    if results is None and len(definition.results) == 1:
        results = known.get(definition.results[0].name)
    if isinstance(results, Type):
        results = [results] * len(form.result_types)
    if results and len(results) == len(form.result_types):
        form.result_types = results
        form.result_groups = split_groups(form, results, definition.results, "result")


def _give(uses: Sequence[Operand], types: Type | Sequence[Type]) -> None:
    each = [types] * len(uses) if isinstance(types, Type) else types
    for use, type_ in zip(uses, each, strict=True) if len(uses) == len(each) else ():
        if use.type is UNKNOWN_TYPE:
            use.type = type_


def _by_habit(p: OpParser, form: Form, definition: OpDef) -> None:
    """A trailing `: type` or `: (types) -> types`, where the definition leaves it one meaning.

    The brackets may be left out.
    """

    def trailing_type() -> Type:
        found = p.colon_type()
        if not isinstance(found, FunctionType) and p.at((",", "->")) and form.operands:
            inputs = [found, *(p.types() if p.accept(",") else ())]
            p.expect("->")
            found = FunctionType(tuple(inputs), tuple(p.types()))
        p.accept(REGION)
        p.attr_dict()
        return found

    if not go_to_ending(p, form.name_span[1], ":", trailing_type):
        return
    written, uses = trailing_type(), form.operands
    operands: Sequence[Type] = ()
    results: Sequence[Type] = ()
    if isinstance(written, FunctionType):
        # Without operands, it may be the type of a function that the op gives.
        if definition.operands or not _fits(definition.results, written):
            results = written.results
        if uses and _is_one_list(form.text, uses[0].span[0], uses[-1].span[1]):
            operands = written.inputs
    elif form.regions or any(map(_holds_a_type, definition.attributes.values())):
        return  # It may be the type of a region's argument, or an attribute.
    elif "SameOperandsAndResultType" in definition.traits:
        operands, results = [written] * len(uses), [written] * len(form.result_types)
    elif not uses or not any(_admits(each, written) is not False for each in definition.operands):
        results = [written]
    if all(_fits(definition.operands, type_) for type_ in operands):
        _give(uses, operands)
    is_wanted = UNKNOWN_TYPE in form.result_types and len(results) == len(form.result_types)
    if is_wanted and all(_fits(definition.results, type_) for type_ in results):
        form.result_types = results


def _by_value(p: OpParser, form: Form, definition: OpDef) -> None:
    """A constant that is declared to have the type of its value, as in `42 : i8` or `true`."""
    if "FirstAttrDerivedResultType" not in definition.traits or definition.operands:
        return

    def value() -> None:
        is_typed = p.peek_word() in ("true", "false") or ":" in p.text[p.pos :].partition("{")[0]
        found = p.attribute()
        p.attr_dict()
        p.optional_location()
        if not (is_typed and p.at_end and isinstance(found, IntegerAttr | FloatAttr)):
            return
        if all(_admits(each, found.type) is not False for each in definition.results):
            form.result_types = [found.type]

    if list(form.result_types) == [UNKNOWN_TYPE]:
        p.advance(form.name_span[1])
        attempt(p, value, keep=False)


def _holds_a_type(attribute: AttributeDef) -> bool:
    return (
        isinstance(attribute.spelling, AnyAttribute) and attribute.spelling.cpp_class == "TypeAttr"
    )


def _admits(value: ValueDef, type_: Type) -> bool | None:
    return value.constraint.holds(type_) if value.constraint else True


def _fits(values: Sequence[ValueDef], type_: Type) -> bool:
    """A builtin type must fit for certain, as `i8` may be short for a dialect's `!x.i8`."""
    answers = {_admits(value, type_) for value in values}
    return True in answers or (None in answers and isinstance(type_, DialectType | OpaqueType))

"""Compiles an op's declared format into a parser."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from inspect import signature
from operator import setitem
from typing import TypeVar

from mlir_lsp.catalog import elements as el
from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.elements import ALL_OPERANDS, ALL_RESULTS
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.ir.attributes import UNIT
from mlir_lsp.ir.base import Type
from mlir_lsp.syntax.declarative.assembly import ALL, Assembler
from mlir_lsp.syntax.declarative.attributes import attribute_reader
from mlir_lsp.syntax.declarative.directives import Found, Slot, segment_sizes
from mlir_lsp.syntax.declarative.index_lists import (
    SHARED_DIRECTIVES,
    dynamic_index_list,
    read_plain_list,
)
from mlir_lsp.syntax.declarative.literals import at_literal, expect_literal, is_keyword
from mlir_lsp.syntax.declarative.nodes import stripped_type
from mlir_lsp.syntax.parser.hooks import DIRECTIVE, OP_SYNTAX, RESULT_INFERENCE, OpSyntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable
from mlir_lsp.syntax.tree.form import Operand, RegionForm, Successor
from mlir_lsp.syntax.tree.spans import Span

T = TypeVar("T")
Step = Callable[[OpParser, Found], object]


@per_catalog
def syntax_of(catalog: Catalog, definition: OpDef) -> OpSyntax | None:
    """The parser of an op's custom syntax: its package's, or else that of its declared format."""
    return catalog.supplied_for(OP_SYNTAX, definition) or declared_syntax(catalog, definition)


@per_catalog
def declared_syntax(catalog: Catalog, definition: OpDef) -> OpSyntax | None:
    """None when the op has no format, or one that needs a directive that we lack."""
    if definition.format is None:
        return None
    try:
        steps = _Compiler(catalog, definition).steps(definition.format, in_group=False)
    except Unreadable:
        return None
    assemble = Assembler(definition, catalog.supplied_for(RESULT_INFERENCE, definition)).assemble

    def parse(p: OpParser) -> None:
        found = Found()
        for step in steps:
            step(p, found)
        assemble(p, found)

    return parse


def compiled_step(catalog: Catalog, definition: OpDef, element: el.Element) -> Step | None:
    """None for an element that needs C++."""
    try:
        return _Compiler(catalog, definition).step(element, in_group=False)
    except Unreadable:
        return None


def _operands(group: str, read: Callable[[OpParser], Sequence[Operand]]) -> Step:
    def step(p: OpParser, found: Found) -> None:
        found.operands[group] = read(p)

    return step


def _types(group: str, read: Callable[[OpParser], Sequence[Type]]) -> Step:
    def step(p: OpParser, found: Found) -> None:
        found.types[group] = read(p)

    return step


def _regions(group: str, read: Callable[[OpParser], Sequence[RegionForm]]) -> Step:
    return lambda p, found: setitem(found.regions, group, read(p))


def _successors(group: str, read: Callable[[OpParser], Sequence[Successor]]) -> Step:
    return lambda p, found: setitem(found.successors, group, read(p))


def run(steps: Sequence[Step], p: OpParser, found: Found) -> None:
    for step in steps:
        step(p, found)


def _literal(token: str) -> Step:
    if is_keyword(token):
        return lambda p, _: p.expect_word(token)
    if token == "-":
        return lambda p, _: expect_literal(p, token)
    return lambda p, _: p.expect(token)


def _lists(p: OpParser, item: Callable[[], T]) -> list[list[T]]:
    """`(a, b), (), (c)`."""
    lists = []
    while p.at("("):
        lists.append(p.listed("(", item))
        if not p.accept(","):
            break
    return lists


def _property_dictionary(p: OpParser, _: Found) -> None:
    if p.accept("<"):
        if p.at("#"):
            raise Unreadable
        for key, (value, span) in p.dictionary_entries().items():
            p.set_attribute(key, value, span)
        p.expect(">")


def _successor_list(p: OpParser) -> list[Successor]:
    return p.separated(p.successor) if p.at("^") else []


@cache
def _takes(function: Callable[..., object], count: int) -> bool:
    try:
        signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


class _Compiler:
    def __init__(self, catalog: Catalog, definition: OpDef) -> None:
        self.catalog = catalog
        self.definition = definition
        self.values = {value.name: value for value in definition.operands + definition.results}
        self.variadic = {
            each.name for each in definition.regions + definition.successors if each.variadic
        }

    def steps(self, elements: Sequence[el.Element], in_group: bool) -> list[Step]:
        return [self.step(element, in_group) for element in elements]

    def step(self, element: el.Element, in_group: bool) -> Step:
        match element:
            case el.Token(token):
                return _literal(token)
            case el.Variable("operand", name):
                return self.operand(name)
            case el.TypeOf(group, qualified):
                return _types(group, self.types(group, qualified))
            case el.FunctionalType(inputs, results):
                return self.functional_type(inputs, results)
            case el.Variable("attr", name, qualified):
                optional = not in_group and self.definition.attributes[name].optional
                return self.attribute(name, qualified, optional)
            case el.Word.ATTR_DICT:
                return lambda p, _: p.attr_dict()
            case el.Word.ATTR_DICT_WITH_KEYWORD:
                return lambda p, _: p.attr_dict_with_keyword()
            case el.Word.PROP_DICT:
                return _property_dictionary
            case el.Word.OPERANDS:
                return _operands(ALL_OPERANDS, OpParser.operands)
            case el.Variable("region", name) if name not in self.variadic:
                return _regions(name, lambda p: [self.region(p)])
            case el.Variable("region", name):
                return _regions(name, self.regions)
            case el.Word.REGIONS:
                return _regions(ALL, self.regions)
            case el.Variable("successor", name) if name not in self.variadic:
                return _successors(name, lambda p: [p.successor()])
            case el.Variable("successor", name):
                return _successors(name, _successor_list)
            case el.Word.SUCCESSORS:
                return _successors(ALL, _successor_list)
            case el.OptionalGroup(then, otherwise, anchor):
                return self.optional(then, otherwise, anchor)
            case el.Clauses(clauses):
                return self.clauses(clauses)
            case el.Custom():
                return self.custom(element)
        raise Unreadable

    def operand(self, name: str) -> Step:
        declared = self.values[name]
        if declared.arity == "single":
            return _operands(name, lambda p: [p.operand()])
        if declared.arity == "optional":
            return _operands(name, lambda p: [p.operand()] if p.at_operand() else [])
        if declared.arity == "variadic":
            return _operands(name, OpParser.operands)

        def nested(p: OpParser) -> list[Operand]:
            lists = _lists(p, p.operand)
            p.set_attribute(declared.segments, segment_sizes(lists))
            return [operand for inner in lists for operand in inner]

        return _operands(name, nested)

    def types(self, group: str, qualified: bool) -> Callable[[OpParser], list[Type]]:
        if group in (ALL_OPERANDS, ALL_RESULTS) or self.values[group].arity == "variadic":
            return OpParser.types
        declared = self.values[group]
        if declared.arity == "optional":
            return lambda p: [p.type()] if p.at_type() else []
        if declared.arity == "nested":
            return lambda p: [type_ for inner in _lists(p, p.type) for type_ in inner]
        if declared.dialect_type and not qualified:
            return lambda p: [stripped_type(p, declared.dialect_type)]
        if qualified or self.definition.native:
            return lambda p: [p.type()]

        is_foreign = declared.constraint and declared.constraint.excludes_builtins

        def maybe_stripped(p: OpParser) -> list[Type]:
            is_odd = p.at("<") or (is_foreign and not p.at_type() and p.peek_word())
            if is_odd or (declared.own_syntax and not p.at("!")):
                raise Unreadable  # Its class may have a parser in C++.
            return [p.type()]

        return maybe_stripped

    def functional_type(self, inputs: str, results: str) -> Step:
        def step(p: OpParser, found: Found) -> None:
            function = p.function_type()
            found.types[inputs], found.types[results] = function.inputs, function.results

        return step

    def attribute(self, name: str, qualified: bool, optional: bool) -> Step:
        declared = self.definition.attributes[name]
        read, is_next = attribute_reader(declared.spelling, declared.enum, qualified)

        def step(p: OpParser, _: Found) -> None:
            start = p.pos
            value = read(p) if not optional or is_next(p) else None
            # One of that name in the op's dictionary holds, wherever that stands.
            if value is not None and (declared.is_property or name not in p.form.attributes):
                p.set_attribute(name, value, (start, p.last))

        return step

    def region(self, p: OpParser) -> RegionForm:
        region = p.region()
        if "SingleBlock" in self.definition.traits:
            region.implicit_terminator = True  # MLIR gives an empty region its block.
        return region

    def regions(self, p: OpParser) -> list[RegionForm]:
        return p.separated(partial(self.region, p)) if p.at_region() else []

    def unit_flag(self, element: el.Element) -> str | None:
        """The attribute's name, if the element is one that says no more than that it is there."""
        match element:
            case el.Variable("attr", name) if self.definition.attributes[name].is_unit:
                return name
        return None

    def guard(self, element: el.Element) -> Step:
        """Reads the first element of an optional group if it is there, and otherwise nothing."""
        match element:
            case el.Token(token):
                return lambda p, _: at_literal(p, token) and p.accept(token)
            case el.Variable("attr", name, qualified):
                return self.attribute(name, qualified, optional=True)
            case el.Variable("region", name) if name not in self.variadic:
                return _regions(name, lambda p: [self.region(p)] if p.at_region() else [])
            case el.TypeOf():
                step = self.step(element, in_group=True)
                return lambda p, found: p.at_type() and step(p, found)
        return self.step(element, in_group=True)

    def optional(self, then: el.Format, otherwise: el.Format, anchor: el.Element) -> Step:
        flag = self.unit_flag(anchor) if anchor != then[0] else None
        guard = self.guard(then[0])

        def branch(elements: el.Format) -> tuple[list[Step], str | None]:
            if flag and anchor in elements:
                return self.steps([each for each in elements if each != anchor], True), flag
            return self.steps(elements, in_group=True), None

        taken, skipped = branch(then[1:]), branch(otherwise)

        def step(p: OpParser, found: Found) -> None:
            start = p.pos
            guard(p, found)
            steps, set_flag = taken if p.pos > start else skipped
            for each in steps:
                each(p, found)
            if set_flag:
                p.set_attribute(set_flag, UNIT, (start, p.last) if p.pos > start else None)

        return step

    def clauses(self, clauses: Sequence[el.Format]) -> Step:
        """Clauses in any order, each at most once."""
        compiled = []
        for first, *rest in clauses:
            if not isinstance(first, el.Token):
                raise Unreadable
            flag = self.unit_flag(rest[0]) if len(rest) == 1 else None
            compiled.append((first.text, flag, [] if flag else self.steps(rest, in_group=False)))

        def step(p: OpParser, found: Found) -> None:
            seen = set()
            while clause := next((each for each in compiled if at_literal(p, each[0])), None):
                token, flag, steps = clause
                if token in seen:
                    p.fail(f"the '{token}' clause is given twice")
                seen.add(token)
                start = p.pos
                p.expect(token)
                run(steps, p, found)
                if flag:
                    p.set_attribute(flag, UNIT, (start, p.last))

        return step

    def custom(self, directive: el.Custom) -> Step:
        definition, name, arguments = self.definition, directive.name, directive.arguments
        # A directive of the same name in another version of the dialect may read other text.
        own = (
            self.catalog.supplied(DIRECTIVE, definition.dialect, name, definition.version)
            if definition.native
            else ()
        )
        function = own[0] if own else SHARED_DIRECTIVES.get(name)
        if function is None or not _takes(function, 1 + len(arguments)):
            raise Unreadable
        slots = [self.slot(argument) for argument in arguments]

        def step(p: OpParser, found: Found) -> object:
            return function(p, *[s if isinstance(s, str) else Slot(p, found, *s) for s in slots])

        match slots:
            case [("operand", values, ""), ("attr", entries, _)] if (
                function is dynamic_index_list and self.catalog.shortcuts
            ):
                return lambda p, found: read_plain_list(p, found, values, entries) or step(p, found)
        return step

    def slot(self, argument: el.Element | el.Ref | str) -> str | tuple[str, str, str]:
        match argument:
            case str():
                return argument
            case el.Ref(target):
                return self.slot(target)
            case el.Variable(kind, name):
                return kind, name, self.values[name].segments if kind == "operand" else ""
            case el.TypeOf(group):
                return "type", group, ""
            case el.Word():
                return argument.value, "", ""
        raise Unreadable


def directive_spans(p: OpParser) -> list[tuple[el.Custom, Span]]:
    """Reads what follows the name of a valid op, to tell where each of its directives stands."""
    definition, spans = p.form.definition, list[tuple[el.Custom, Span]]()

    class Recorder(_Compiler):
        def custom(self, directive: el.Custom) -> Step:
            read = super().custom(directive)

            def step(p: OpParser, found: Found) -> None:
                start = p.pos
                read(p, found)
                spans.append((directive, (start, max(start, p.last))))

            return step

    if definition and definition.format:
        with suppress(Unreadable):
            run(Recorder(p.catalog, definition).steps(definition.format, False), p, Found())
    return spans

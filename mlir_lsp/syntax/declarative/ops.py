"""Compiles an op's declared format into a parser."""

from collections.abc import Callable, Sequence
from functools import partial
from inspect import signature
from typing import Any

from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.model import ALL_OPERANDS, ALL_RESULTS, Element, OpDef
from mlir_lsp.ir.attributes import UNIT
from mlir_lsp.syntax.declarative.assembly import Assembler
from mlir_lsp.syntax.declarative.attributes import attribute_reader, is_unit
from mlir_lsp.syntax.declarative.directives import Found, Slot, segment_sizes, type_key
from mlir_lsp.syntax.declarative.index_lists import SHARED_DIRECTIVES
from mlir_lsp.syntax.declarative.literals import at_literal, expect_literal, is_keyword
from mlir_lsp.syntax.declarative.nodes import stripped_type
from mlir_lsp.syntax.parser.hooks import DIRECTIVE, OP_SYNTAX, RESULT_INFERENCE, OpSyntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable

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
        found: Found = {}
        for step in steps:
            step(p, found)
        assemble(p, found)

    return parse


def _store(key: str, read: Callable[[OpParser], Any]) -> Step:
    def step(p: OpParser, found: Found) -> None:
        found[key] = read(p)

    return step


def _run(steps: Sequence[Step], p: OpParser, found: Found) -> None:
    for step in steps:
        step(p, found)


def _literal(token: str) -> Step:
    if is_keyword(token):
        return lambda p, _: p.expect_word(token)
    if token == "-":
        return lambda p, _: expect_literal(p, token)
    return lambda p, _: p.expect(token)


def _lists(p: OpParser, item: Callable[[], Any]) -> list[list[Any]]:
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


def _successors(p: OpParser) -> list[Any]:
    return p.separated(p.successor) if p.at("^") else []


class _Compiler:
    def __init__(self, catalog: Catalog, definition: OpDef) -> None:
        self.catalog = catalog
        self.definition = definition
        self.values = {value.name: value for value in definition.operands + definition.results}
        self.variadic = {
            each.name for each in definition.regions + definition.successors if each.variadic
        }

    def steps(self, elements: Sequence[Element], in_group: bool) -> list[Step]:
        return [self.step(element, in_group) for element in elements]

    def step(self, element: Element, in_group: bool) -> Step:
        qualified = element[-1] == "qualified" and len(element) > 2
        match element:
            case ["literal", token]:
                return _literal(token)
            case ["operand", name]:
                return self.operand(name)
            case ["type", group, *_]:
                return _store(type_key(group), self.types(group, qualified))
            case ["functional-type", inputs, results]:
                return self.functional_type(type_key(inputs), type_key(results))
            case ["attr", name, *_]:
                optional = not in_group and self.definition.attributes[name].optional
                return self.attribute(name, qualified, optional)
            case ["attr-dict"]:
                return lambda p, _: p.attr_dict()
            case ["attr-dict-with-keyword"]:
                return lambda p, _: p.attr_dict_with_keyword()
            case ["prop-dict"]:
                return _property_dictionary
            case ["operands"]:
                return _store(ALL_OPERANDS, OpParser.operands)
            case ["region", name] if name not in self.variadic:
                return _store(name, lambda p: [self.region(p)])
            case ["region", name] | ["regions" as name]:
                return _store(name, self.regions)
            case ["successor", name] if name not in self.variadic:
                return _store(name, lambda p: [p.successor()])
            case ["successor", name] | ["successors" as name]:
                return _store(name, _successors)
            case ["optional", then, otherwise, anchor, _]:
                return self.optional(then, otherwise, anchor)
            case ["oilist", clauses]:
                return self.clauses(clauses)
            case ["custom", name, arguments]:
                return self.custom(name, arguments)
        raise Unreadable

    def operand(self, name: str) -> Step:
        declared = self.values[name]
        if declared.arity == "single":
            return _store(name, lambda p: [p.operand()])
        if declared.arity == "optional":
            return _store(name, lambda p: [p.operand()] if p.at_operand() else [])
        if declared.arity == "variadic":
            return _store(name, OpParser.operands)

        def nested(p: OpParser) -> list[Any]:
            lists = _lists(p, p.operand)
            p.set_attribute(declared.segments, segment_sizes(lists))
            return [operand for inner in lists for operand in inner]

        return _store(name, nested)

    def types(self, group: str, qualified: bool) -> Callable[[OpParser], list[Any]]:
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

        def maybe_stripped(p: OpParser) -> list[Any]:
            if p.at("<"):
                raise Unreadable  # Its class may be defined in C++ alone.
            return [p.type()]

        return maybe_stripped

    def functional_type(self, inputs: str, results: str) -> Step:
        def step(p: OpParser, found: Found) -> None:
            function = p.function_type()
            found[inputs], found[results] = function.inputs, function.results

        return step

    def attribute(self, name: str, qualified: bool, optional: bool) -> Step:
        declared = self.definition.attributes[name]
        read, is_next = attribute_reader(declared.spelling, declared.enum, qualified)

        def step(p: OpParser, _: Found) -> None:
            start = p.pos
            if (not optional or is_next(p)) and (value := read(p)) is not None:
                p.set_attribute(name, value, (start, p.last))

        return step

    def region(self, p: OpParser) -> Any:
        region = p.region()
        if "SingleBlock" in self.definition.traits:
            region.implicit_terminator = True  # MLIR gives an empty region its block.
        return region

    def regions(self, p: OpParser) -> list[Any]:
        return p.separated(partial(self.region, p)) if p.at_region() else []

    def unit_flag(self, element: Element) -> str | None:
        """The attribute's name, if the element is one that says no more than that it is there."""
        is_flag = element[0] == "attr" and is_unit(self.definition.attributes[element[1]])
        return element[1] if is_flag else None

    def guard(self, element: Element) -> Step:
        """Reads the first element of an optional group if it is there, and otherwise nothing."""
        match element:
            case ["literal", token]:
                return lambda p, _: at_literal(p, token) and p.accept(token)
            case ["attr", name, *rest]:
                return self.attribute(name, bool(rest), optional=True)
            case ["region", name] if name not in self.variadic:
                return _store(name, lambda p: [self.region(p)] if p.at_region() else [])
            case ["type", *_]:
                step = self.step(element, in_group=True)
                return lambda p, found: p.at_type() and step(p, found)
        return self.step(element, in_group=True)

    def optional(self, then: list[Element], otherwise: list[Element], anchor: Element) -> Step:
        flag = self.unit_flag(anchor) if anchor != then[0] else None
        guard = self.guard(then[0])

        def branch(elements: list[Element]) -> tuple[list[Step], str | None]:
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

    def clauses(self, clauses: list[list[Element]]) -> Step:
        """Clauses in any order, each at most once."""
        compiled = []
        for (_, token), *rest in clauses:
            flag = self.unit_flag(rest[0]) if len(rest) == 1 else None
            compiled.append((token, flag, [] if flag else self.steps(rest, in_group=False)))

        def step(p: OpParser, found: Found) -> None:
            seen = set()
            while clause := next((each for each in compiled if at_literal(p, each[0])), None):
                token, flag, steps = clause
                if token in seen:
                    p.fail(f"the '{token}' clause is given twice")
                seen.add(token)
                start = p.pos
                p.expect(token)
                _run(steps, p, found)
                if flag:
                    p.set_attribute(flag, UNIT, (start, p.last))

        return step

    def custom(self, name: str, arguments: list[Element]) -> Step:
        definition = self.definition
        # A directive of the same name in another version of the dialect may read other text.
        own = (
            self.catalog.supplied(DIRECTIVE, definition.dialect, name) if definition.native else ()
        )
        function = own[0] if own else SHARED_DIRECTIVES.get(name)
        if function is None:
            raise Unreadable
        try:
            signature(function).bind(None, *arguments)
        except TypeError:
            raise Unreadable from None
        slots = [self.slot(argument) for argument in arguments]
        return lambda p, found: function(
            p, *[slot if isinstance(slot, str) else Slot(p, found, *slot) for slot in slots]
        )

    def slot(self, argument: Element) -> str | tuple[str, str, str]:
        match argument:
            case ["string", text]:
                return str(text)
            case ["ref", inner]:
                return self.slot(inner)
            case ["operand", name]:
                return "operand", name, self.values[name].segments
            case [kind, name, *_]:
                return kind, name, ""
        return argument[0], "", ""

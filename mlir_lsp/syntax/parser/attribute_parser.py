"""Builtin attributes and locations."""

import re
from abc import abstractmethod
from collections.abc import Callable
from functools import lru_cache
from typing import Any, ClassVar
from weakref import WeakValueDictionary

from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.constraints.kinds import is_kind
from mlir_lsp.catalog.versions import NEWER
from mlir_lsp.codes.parsing import INVALID_ATTRIBUTE, INVALID_LITERAL
from mlir_lsp.ir.affine import AffineMap, IntegerSet
from mlir_lsp.ir.attributes import (
    FALSE,
    TRUE,
    UNIT,
    UNKNOWN_ATTR,
    ArrayAttr,
    DenseArrayAttr,
    DenseElementsAttr,
    DenseResourceAttr,
    DictionaryAttr,
    DistinctAttr,
    FloatAttr,
    IntegerAttr,
    LocationAttr,
    SparseElementsAttr,
    StridedLayoutAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    integer_attr,
)
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import (
    F64,
    I1,
    I32,
    I64,
    INDEX,
    NONE,
    DialectType,
    FloatType,
    IntegerType,
    OpaqueType,
    ShapedType,
    bit_width,
)
from mlir_lsp.numeric.literals import integer_fits, parse_float, parse_integer
from mlir_lsp.syntax.parser.affine_parser import parse_map_or_set
from mlir_lsp.syntax.parser.dense import (
    LiteralFault,
    check_dense,
    check_sparse,
    has_byte_per_boolean,
)
from mlir_lsp.syntax.parser.type_parser import TypeParser
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.syntax.tree.remedies import Replace
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import BULKY_STRING, FLOAT, INTEGER, NAME, WORD

_number = re.compile(rf"(-?)[ \t\n]*+(?:({FLOAT})|({INTEGER}))").match
_symbol = re.compile(rf"@(?:{WORD}|(?=\"))").match
_location_alias = re.compile(rf"#(?:{NAME})").match
_elements_literal = re.compile(rf'(?>[^"<>{{}}%:=]++|{BULKY_STRING})*+').match
_starts_with_type = re.compile(r"<\s*(?:tensor|vector)<").match
_SMALL = r"(?:0|-?[1-9][0-9]{0,8})"
_plain_entry = re.compile(rf"({WORD}) = (array<i(32|64): ({_SMALL}(?>, {_SMALL}){{0,15}}+)>)").match
_NUMBER_START = frozenset("-0123456789")
_BULK = 10_000


class AttributeParser(TypeParser):
    @abstractmethod
    def _dialect_attribute(self, type_: Type | None) -> Attribute: ...

    def report(self, problem: Problem) -> None:
        """Note an error that does not stop the reading."""
        self.form.problems = [*self.form.problems, problem]

    def at_attribute(self) -> bool:
        """Whether an optional attribute is there. As in MLIR, a `{` counts."""
        char = self.char
        if char in _NUMBER_START or char in ('"', "#", "@", "[", "{"):
            return not self.at(("->", "{\0"))
        return self.peek_word() in self._KEYWORDS or self.at_type()

    def attribute(self, type_: Type | None = None) -> Attribute:
        """Any attribute. Given `type_`, no `: type` is read after it."""
        char = self.char
        if char in _NUMBER_START:
            return self._number(type_)
        if char == '"':
            value = self.string()
            if type_ is None and self.accept(":"):
                type_ = self.type()
            return StringAttr(value, None if type_ is NONE else type_)
        if char == "@":
            return self.symbol_ref()
        if char == "#":
            return self._dialect_attribute(type_)
        if char == "[":
            self.descend()
            items = self.listed("[", self.attribute)
            self.depth -= 1
            return ArrayAttr(tuple(items))
        if char == "{":
            return self.dictionary()
        if read := self._KEYWORDS.get(self.peek_word()):
            self.word()
            return read(self, type_)
        if not (self.at_type() or self.at_newer_type()):
            self.expected("an attribute")
        return TypeAttr(self.type())

    def dictionary(self) -> DictionaryAttr:
        entries = self.dictionary_entries()
        return DictionaryAttr(tuple((key, entries[key][0]) for key in sorted(entries)))

    def dictionary_entries(self) -> dict[str, tuple[Attribute, Span]]:
        """Each value of `{...}` by its key, with where it is written."""
        entries: dict[str, tuple[Attribute, Span]] = {}

        def entry() -> None:
            start = self.pos
            plain = self.catalog.shortcuts and _plain_entry(self.text, start)
            if plain and plain[1] not in entries:
                entries[plain[1]] = _integer_array(plain[3], plain[4]), plain.span(2)
                self.advance(plain.end())
                return
            key = self.word_or_string("an attribute's name")
            if not key or key in entries:
                message = f"'{key}' is given twice" if key else "an attribute needs a name"
                self.fail(message, self.span_from(start), INVALID_ATTRIBUTE)
            value: Attribute = UNIT
            if self.accept("="):
                start = self.pos
                value = self.attribute()
            entries[key] = value, (start, self.last)

        self.descend()
        self.listed("{", entry)
        self.depth -= 1
        return entries

    def symbol_text(self) -> str:
        """The name in `@name` or `@"name"`."""
        match = _symbol(self.text, self.pos) or self.expected("a symbol such as '@name'")
        self.advance(match.end())
        return match[0][1:] or self.string()

    def symbol_ref(self) -> SymbolRefAttr:
        start = self.pos
        path = [self.symbol_text()]
        while self.accept("::"):
            path.append(self.symbol_text())
        found = SymbolRefAttr(tuple(path))
        self.form.symbol_uses = [*self.form.symbol_uses, (found, (start, self.last))]
        return found

    def affine_map(self) -> AffineMap:
        """A map without its `affine_map<...>` wrapper."""
        start = self.pos
        found = parse_map_or_set(self, self.catalog.shortcuts)
        if not isinstance(found, AffineMap):
            self.fail("expected an affine map, found an integer set", self.span_from(start))
        return found

    def location(self) -> LocationAttr:
        """What follows the keyword `loc`."""
        self.expect("(")
        start = self.pos
        self._location_body()
        body = self.text[start : self.last]
        self.expect(")")
        return LocationAttr(body)

    def _location_body(self) -> None:
        self.descend()
        match = _location_alias(self.text, self.pos)
        if match and "." not in match[0] and not self.text.startswith("<", match.end()):
            self.form.location_aliases = [*self.form.location_aliases, (match[0], match.span())]
            self.advance(match.end())
        elif match:
            self.attribute()
        elif self.at('"'):
            self._named_location()
        elif self.accept_word("callsite"):
            self.expect("(")
            self._location_body()
            self.expect_word("at")
            self._location_body()
            self.expect(")")
        elif self.accept_word("fused"):
            if self.accept("<"):
                self.attribute()
                self.expect(">")
            self.listed("[", self._location_body)
        elif not self.accept_word("unknown"):
            self.expected("a location")
        self.depth -= 1

    def _named_location(self) -> None:
        self.string()
        if self.accept("("):
            self._location_body()
            self.expect(")")
        elif self.accept(":"):
            self.integer()
            if self.accept(":"):
                self.integer()
                if self.accept_word("to"):
                    if not self.at(":"):
                        self.integer()
                    self.expect(":")
                    self.integer()

    def _number(self, type_: Type | None) -> Attribute:
        match = _number(self.text, self.pos) or self.expected("a number")
        self.advance(match.end())
        minus, decimal, whole = match.groups()
        if type_ is None or type_ is NONE:
            written = type_ is None and self.accept(":")
            type_ = self.type() if written else F64 if decimal else I64
        fault, remedy = None, None
        if isinstance(type_, FloatType):
            if decimal:
                return FloatAttr(parse_float(minus + decimal, type_.format), type_)
            if not whole.startswith("0x"):
                fault = f"'{type_}' needs a float literal, with a dot: {minus}{whole[:40]}.0"
                title = f"Write {minus}{whole[:40]}.0"
                remedy = Replace(match.span(), f"{minus}{whole}.0", title, safe=True)
            elif minus:
                fault = "a hexadecimal float is a bit pattern, and takes no minus"
            elif (bits := int(whole, 16)) >> type_.width:
                fault = f"this bit pattern is wider than '{type_}'"
            else:
                return FloatAttr(bits, type_)
        elif isinstance(type_, IntegerType) or type_ is INDEX:
            width, sign = (type_.width, type_.sign) if isinstance(type_, IntegerType) else _INDEX
            if decimal:
                fault = f"'{type_}' needs an integer literal, found a float"
            elif integer_fits(value := parse_integer(minus + whole), bool(minus), width, sign):
                return integer_attr(value, type_)
            else:
                fault = f"this literal is out of range for '{type_}'"
        elif not isinstance(type_, OpaqueType) and is_kind(type_, "float") is False:
            fault = f"a number cannot have the type '{type_}'"
        if fault:
            self.report(Problem(match.span(), fault, remedy=remedy, code=INVALID_LITERAL))
        return unknown_of(type_)

    def _elements(self, type_: Type | None, check: Callable[[str, Type], Any]) -> tuple[str, Type]:
        self.expect("<")
        start = self.pos
        end = _elements_literal(self.text, start).end()  # type: ignore[union-attr]
        if not self.text.startswith(">", end):
            self.rewind(end)
            self.expected("'>'")
        self.advance(end + 1)
        literal = self.text[start:end]
        if type_ is None or type_ is NONE:
            type_ = self.colon_type()
        if isinstance(type_, DialectType) and is_kind(type_, "shaped") is False:
            message = f"elements need a shaped type, found '{type_}'"
            self.report(Problem((start - 1, end + 1), message, code=INVALID_LITERAL))
        elif not isinstance(type_, OpaqueType) and (fault := check(literal, type_)):
            span = (start + fault[0], start + max(fault[1], fault[0] + 1))
            if self.catalog.admits_newer and has_byte_per_boolean(literal, type_):
                self.note_newer(span)
            else:
                self.report(Problem(span, fault[2], code=INVALID_LITERAL))
        return literal, type_

    def _dense(self, type_: Type | None) -> Attribute:
        start, known = self.pos, len(self.form.problems)
        if _starts_with_type(self.text, start) and self.catalog.admits_newer:
            self.skip_group()
            self.note_newer(self.span_from(start))
            return UNKNOWN_ATTR
        literal, type_ = self._elements(type_, self._dense_fault)
        if len(self.form.problems) > known:
            return unknown_of(type_)
        is_one_byte = self.catalog.version == NEWER and len(literal.strip()) == len('"0x01"')
        if is_one_byte and has_byte_per_boolean(literal, type_):
            return unknown_of(type_)  # It was once up to eight booleans, and is now one for all.
        found = DenseElementsAttr(literal, type_)
        if len(literal) > _BULK and self.catalog.shortcuts:
            _sound_bulk(self.catalog)[literal, type_] = found
        return found

    def _dense_fault(self, literal: str, type_: Type) -> LiteralFault | None:
        if len(literal) > _BULK and (literal, type_) in _sound_bulk(self.catalog):
            return None
        return check_dense(literal, type_)

    def _sparse(self, type_: Type | None) -> Attribute:
        return SparseElementsAttr(*self._elements(type_, check_sparse))

    def _dense_resource(self, type_: Type | None) -> Attribute:
        self.expect("<")
        key = self.word_or_string("a resource's name")
        self.expect(">")
        start = self.pos
        type_ = type_ or self.colon_type()
        if not isinstance(type_, ShapedType | OpaqueType):
            message = f"a resource needs a shaped type, found '{type_}'"
            self.fail(message, self.span_from(start), INVALID_ATTRIBUTE)
        return DenseResourceAttr(key, type_)

    def _dense_array(self, _: Type | None) -> Attribute:
        self.expect("<")
        start = self.pos
        self.descend()
        element = self.type()
        self.depth -= 1
        width = bit_width(element)
        if element.understood and (width is None or (width % 8 and width != 1)):
            message = f"an array holds i1, or integers or floats of whole bytes, not '{element}'"
            self.fail(message, self.span_from(start), INVALID_ATTRIBUTE)
        values = self.separated(lambda: self.array_item(element)) if self.accept(":") else []
        self.expect(">")
        return DenseArrayAttr(element, tuple(values))

    def array_item(self, element: Type) -> int:
        """One value of a `DenseArrayAttr`."""
        if element is I1 and (word := self.accept_one_of(("true", "false"))):
            return int(word == "true")
        found = self._number(element)
        if isinstance(found, FloatAttr):
            return found.bits
        return found.value if isinstance(found, IntegerAttr) else 0

    def _affine(self, wanted: type[AffineMap] | type[IntegerSet], what: str) -> Attribute:
        self.expect("<")
        start = self.pos
        found = parse_map_or_set(self, self.catalog.shortcuts)
        if not isinstance(found, wanted):
            self.fail(f"expected {what}", self.span_from(start))
        self.expect(">")
        return found

    def _strided(self, _: Type | None) -> Attribute:
        def entry() -> int | None:
            return None if self.accept("?") else self.integer()

        self.expect("<")
        strides = self.listed("[", entry)
        offset: int | None = 0
        if self.accept(","):
            self.expect_word("offset")
            self.expect(":")
            offset = entry()
        self.expect(">")
        return StridedLayoutAttr(tuple(strides), offset)

    def _distinct(self, _: Type | None) -> Attribute:
        self.expect("[")
        start, is_negative = self.pos, self.at("-")
        number = self.integer()
        span = self.span_from(start)
        if is_negative or number >> 64:
            self.fail("a distinct attribute's id is from 0 to 2^64 - 1", span, INVALID_ATTRIBUTE)
        self.expect("]")
        self.expect("<")
        self.descend()
        value = UNIT if self.at(">") else self.attribute()
        self.depth -= 1
        self.expect(">")
        found = DistinctAttr(number, value)
        self.form.distincts = [*self.form.distincts, (found, span)]
        return found

    _KEYWORDS: ClassVar[dict[str, Callable[["AttributeParser", Type | None], Attribute]]] = {
        "true": lambda p, _: TRUE,
        "false": lambda p, _: FALSE,
        "unit": lambda p, _: UNIT,
        "loc": lambda p, _: p.location(),
        "affine_map": lambda p, _: p._affine(AffineMap, "a map, with '->'"),
        "affine_set": lambda p, _: p._affine(IntegerSet, "an integer set, with ':'"),
        "dense": _dense,
        "sparse": _sparse,
        "dense_resource": _dense_resource,
        "array": _dense_array,
        "strided": _strided,
        "distinct": _distinct,
    }


@lru_cache(maxsize=4096)
def _integer_array(width: str, numbers: str) -> DenseArrayAttr:
    return DenseArrayAttr(I32 if width == "32" else I64, tuple(map(int, numbers.split(","))))


_INDEX = (64, "index")


@per_catalog
def _sound_bulk(_: Catalog) -> WeakValueDictionary[tuple[str, Type], DenseElementsAttr]:
    """Long literals that were found sound, so that an edit beside one need not check it again."""
    return WeakValueDictionary()


def unknown_of(type_: Type) -> Attribute:
    """An attribute of which only the type is known."""
    return type(UNKNOWN_ATTR)("", "", type_)

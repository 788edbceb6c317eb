"""Builtin types."""

import re
from abc import abstractmethod

from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.versions import lacks_float_type
from mlir_lsp.codes.parsing import INVALID_TYPE
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.attributes import IntegerAttr, StridedLayoutAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import (
    INDEX,
    NONE,
    UNKNOWN_TYPE,
    ComplexType,
    DialectType,
    FloatType,
    FunctionType,
    IntegerType,
    MemRefType,
    RankedTensorType,
    TupleType,
    UnrankedMemRefType,
    UnrankedTensorType,
    VectorType,
)
from mlir_lsp.ir.validity import type_fault, upstream_element_fault
from mlir_lsp.numeric.formats import FORMATS
from mlir_lsp.syntax.parser.cursor import Cursor
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import DOTTED, WORD

_COMPOUND = frozenset(["tensor", "memref", "vector", "complex", "tuple"])
_SCALARS: dict[str, Type] = {"index": INDEX, "none": NONE} | {n: FloatType(n) for n in FORMATS}
_NEWER_SCALARS = ("token", "f8E5M3FNU")
_MOST_PHRASES = 8_192
_LONGEST_PHRASE = 400

_integer_type = re.compile(r"([su]?)i([0-9]+)\Z").match
_size = re.compile(r"[0-9]+|\?|\[\s*([0-9]+)\s*\]").match
_plain_sizes = re.compile(r"(?>[0-9]{1,18}x|\?x)++").match
# Types with no alias in them, whose text alone therefore decides what they are.
_phrase = re.compile(
    rf'(?:tensor|memref|vector|complex)<(?>[^<>#!"]++|<[^<>#!"]*+>){{0,9}}+>|{WORD}'
).match

_BODY = r"<(?>[^<>#!@]++|[#!](?=\w++\.)|{})*+>"
_dialect_phrase = re.compile(
    rf"!{DOTTED}(?>{_BODY.format(_BODY.format(_BODY.format(_BODY.format('(?!)'))))})?+(?![<$-])"
).match


@per_catalog
def type_phrases(_: Catalog) -> dict[str, Type]:
    """The types that were read before, by their text."""
    return {}


class TypeParser(Cursor):
    form: Form
    catalog: Catalog
    phrases: dict[str, Type]

    @abstractmethod
    def attribute(self, type_: Type | None = None) -> Attribute: ...

    @abstractmethod
    def _dialect_type(self) -> Type: ...

    @abstractmethod
    def _is_upstream(self, name: str) -> bool:
        """Whether a type belongs to a bundled dialect that no imported pack changes."""

    def note_newer(self, span: Span) -> None:
        """Record text that only an LLVM after the reference reads."""
        self.form.newer = self.form.newer or span

    def at_newer_type(self) -> bool:
        """Not a part of `at_type`, since `token` is a keyword of some ops too."""
        return self.peek_word() in _NEWER_SCALARS and self.catalog.admits_newer

    def at_type(self) -> bool:
        word = self.peek_word()
        if not word:
            return self.at(("(", "!"))
        return word in _SCALARS or word in _COMPOUND or _integer_type(word) is not None

    def type(self) -> Type:
        start = self.pos
        match = _phrase(self.text, start)
        if not (match or self.depth):
            match = _dialect_phrase(self.text, start)
        if match and (found := self.phrases.get(match[0])):
            self.advance(match.end())
        else:
            traces = self._traces()
            found = self._new_type()
            is_whole = match and match.end() == self.last and self.last - start < _LONGEST_PHRASE
            is_traceless = found.understood and self._traces() == traces and not self.form.newer
            if match and is_whole and is_traceless:
                if len(self.phrases) > _MOST_PHRASES:
                    self.phrases.clear()
                self.phrases[match[0]] = found
        if not self.depth:
            self.form.written_types.append((found, start, self.last))
        return found

    def _traces(self) -> int:
        """Counts the records that reading a type has left in the form."""
        form = self.form
        return len(form.problems) + len(form.distincts) + len(form.location_aliases)

    def types(self) -> list[Type]:
        """One or more types."""
        return self.separated(self.type)

    def colon_type(self) -> Type:
        self.expect(":")
        return self.type()

    def colon_types(self) -> list[Type]:
        self.expect(":")
        return self.types()

    def result_types(self) -> list[Type]:
        """What follows an arrow: one type, or any number in parentheses."""
        return self.listed("(", self.type) if self.at("(") else [self.type()]

    def optional_arrow_types(self) -> list[Type]:
        return self.result_types() if self.accept("->") else []

    def function_type(self) -> FunctionType:
        start = self.pos
        found = self.type()
        if isinstance(found, FunctionType):
            return found
        if not found.understood and self.text[start] == "!":
            self._unreadable_alias()
        self.fail(f"expected a function type, found '{found}'", self.span_from(start))

    @abstractmethod
    def _unreadable_alias(self) -> None:
        """Give up on the op if it used an alias whose meaning is not known."""

    def _new_type(self) -> Type:
        start = self.pos
        if self.at("("):
            return self._function_type()
        word = self.peek_word()
        if word in _SCALARS:
            if lacks_float_type(self.catalog.version, word):
                self.fail(f"LLVM {self.catalog.version} has no type '{word}'", code=INVALID_TYPE)
            return _SCALARS[self.word()]
        if self.at_newer_type():
            self.word()
            self.note_newer(self.span_from(start))
            return UNKNOWN_TYPE
        self.descend()
        if self.at("!"):
            found = self._dialect_type()
        elif word in _COMPOUND:
            found = self._compound_type(self.word())
        elif match := _integer_type(word):
            self.word()
            found = IntegerType(int(match[2].lstrip("0")[:12] or 0), match[1])
        else:
            self.expected("a type")
        self.depth -= 1
        if fault := type_fault(found) or self._element_fault(found):
            self.fail(fault, self.span_from(start), INVALID_TYPE)
        return found

    def _element_fault(self, type_: Type) -> str | None:
        element = getattr(type_, "element", None)
        if (
            isinstance(element, DialectType)
            and isinstance(type_, VectorType)
            and self.catalog.version < 21
        ):
            return f"before LLVM 21, a vector cannot hold '{element}'"
        if isinstance(element, DialectType) and self._is_upstream(element.name):
            return upstream_element_fault(type_, element.name)
        return None

    _function_depth = 0

    def _function_type(self) -> Type:
        # The types in an op's outermost function type count as written by themselves.
        nested = self._function_depth > 0
        if nested:
            self.descend()
        self._function_depth += 1
        inputs = self.listed("(", self.type)
        self.expect("->")
        found = FunctionType(tuple(inputs), tuple(self.result_types()))
        self._function_depth -= 1
        self.depth -= nested
        return found

    def _compound_type(self, keyword: str) -> Type:
        if keyword == "tuple":
            return TupleType(tuple(self.listed("<", self.type)))
        self.expect("<")
        found: Type
        if keyword == "complex":
            found = ComplexType(self.type())
        elif keyword == "vector":
            scalable: set[int] = set()
            start = self.pos
            shape = self.dimensions(scalable)
            if None in shape:
                self.fail("a vector cannot have a dynamic size", self.span_from(start))
            found = VectorType(tuple(n or 0 for n in shape), self.type(), frozenset(scalable))
        else:
            found = self._tensor_or_memref(keyword)
        self.expect(">")
        return found

    def dimensions(self, scalable: set[int] | None = None) -> tuple[int | None, ...]:
        """Sizes that each end in `x`. Those in brackets are noted in `scalable`, if given."""
        shape: list[int | None] = []
        if self.catalog.shortcuts and (plain := _plain_sizes(self.text, self.pos)):
            shape = [None if size == "?" else int(size) for size in plain[0][:-1].split("x")]
            self.advance(plain.end())
        while match := _size(self.text, self.pos):
            if match[1]:
                if scalable is None:
                    break
                scalable.add(len(shape))
            digits = match[1] or match[0]
            if len(digits) > 18 and (len(digits) > 99 or int(digits) >> 63):
                self.fail("this size does not fit in 64 bits", match.span(), INVALID_TYPE)
            shape.append(None if digits == "?" else int(digits))
            self.advance(match.end())
            self.expect("x")
        return tuple(shape)

    def _tensor_or_memref(self, keyword: str) -> Type:
        shape = None
        if self.accept("*"):
            self.expect("x")
        else:
            shape = self.dimensions()
        element = self.type()
        if keyword == "memref":
            return self._memref(shape, element)
        if shape is None:
            return UnrankedTensorType(element)
        encoding = self.attribute() if self.accept(",") and not self.at(">") else None
        return RankedTensorType(shape, element, encoding)

    def _memref(self, shape: tuple[int | None, ...] | None, element: Type) -> Type:
        layout: Attribute | None = None
        space: Attribute | None = None
        while self.accept(","):
            start = self.pos
            found = self.attribute()
            if space is not None and space.understood:
                message = "a memref has one memory space, and it comes last"
                self.fail(message, self.span_from(start), INVALID_TYPE)
            if isinstance(found, AffineMap | StridedLayoutAttr):
                if shape is None:
                    message = "an unranked memref cannot have a layout"
                    self.fail(message, self.span_from(start), INVALID_TYPE)
                layout = found
            else:
                # Of two dialect attributes, the first can only be a layout.
                layout, space = space or layout, found
        if isinstance(space, IntegerAttr) and space.value == 0:
            space = None
        if shape is None:
            return UnrankedMemRefType(element, space)
        if layout is AffineMap.identity(len(shape)):
            layout = None
        return MemRefType(shape, element, layout, space)

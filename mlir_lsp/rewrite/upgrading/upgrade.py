"""An op on its way from one version of LLVM to a later one, apart from any syntax."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.queries import alias_lookup
from mlir_lsp.analysis.values.model import Constant
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.catalog.spellings import AnyAttribute
from mlir_lsp.ir.attributes import UNIT, DialectAttr, integer_attr, spell_name
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.interning import Node
from mlir_lsp.ir.types import I64, UNKNOWN_TYPE
from mlir_lsp.rewrite.edits import Rewrite
from mlir_lsp.rewrite.upgrading.newer import as_newer_reads
from mlir_lsp.rewrite.upgrading.older import (
    is_bookkeeping,
    key_span,
    own_text,
    rest_of,
)
from mlir_lsp.syntax.declarative.item_parser import ItemParser
from mlir_lsp.syntax.parser.parse_errors import ParseError, Unreadable
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.masking import REGION
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.syntax.tree.spans import Span

T = TypeVar("T")

EMPTY_REGION = "{ }"


class NoUpgrade(Exception):
    """The op cannot be carried on without changing what it means."""


class Use(NamedTuple):
    text: str
    type: Type
    value: Value | None = None
    """None for one that the upgrade defines."""


def needed(found: object, kind: type[T]) -> T:
    """For what a migration cannot do without."""
    if not isinstance(found, kind):
        raise NoUpgrade
    return found


class Upgrade:
    """Migrations change its name, operands, attributes and results."""

    def __init__(self, document: Document, op: Op, source: Form) -> None:
        assert source.definition
        self.document, self.op, self.rewrite = document, op, Rewrite(document)
        self.source = source
        """The op as the older version reads it."""
        self.definition: OpDef = source.definition
        """That of the last version that the op has reached."""
        self.is_generic = source.reading is Reading.GENERIC
        self.name = source.name
        """Empty for an op that is to be removed."""
        self.operands = self._operands()
        self.attributes = {k: v for k, v in source.attributes.items() if not is_bookkeeping(k)}
        self.properties = set(filter(self._is_in_angle_brackets, self.attributes))
        self.results = list(source.result_types)
        self.regions = {
            declared.name: self._region_text(written.offset)
            for declared, written in zip(self.definition.regions, source.regions, strict=False)
        }
        self.new_names = {name: name for name in self.attributes}
        """What each attribute of the user's text is called now."""
        self.lines_above: list[str] = []
        self.phrases: dict[str, str] = {}
        """The text of a directive or an attribute in custom form, where we cannot work it out."""
        self.text: str | None = None
        """All after the name, for an op whose custom form no format declares."""
        self.doubt = ""
        """Why the result may differ, which makes the fix unsafe."""
        self._spellings = self._users_spellings()

    def _operands(self) -> dict[str, list[Use]]:
        pairs = zip(self.op.form.operands, self.op.operands, strict=True)
        values = {use.mention: value for use, value in pairs}
        found: dict[str, list[Use]] = {}
        for declared in self.definition.operands:
            found[declared.name] = []
            for use in self.source.group(declared.name):
                value = values.get(use.mention)
                type_ = value.type if value and use.type is UNKNOWN_TYPE else use.type
                found[declared.name].append(Use(self.written(use.span), type_, value))
        if sum(map(len, found.values())) != len(self.source.operands):
            raise NoUpgrade
        return found

    def _region_text(self, offset: int | None) -> list[str]:
        if offset is None:
            return []
        return [REGION if self.op.form.text.startswith(REGION, offset) else EMPTY_REGION]

    def _is_in_angle_brackets(self, name: str) -> bool:
        text, start = self.source.text, self.source.attribute_span(name)[0]
        if self.is_generic:
            return self.source.is_property(name)
        return text.rfind("<{", 0, start) > text.rfind("}>", 0, start)

    def _users_spellings(self) -> dict[Node, str]:
        """Those that can stand anywhere, with the user's aliases."""
        form = self.source
        spans: dict[Node, Span] = {
            type_: (start, end)
            for type_, start, end in reversed(form.written_types)
            if form.text[start] != "<"  # A format may leave out the name of its type.
        }
        for name, span in form.attribute_spans.items():
            declared = self.definition.attributes.get(name)
            spelling = declared.spelling if declared else None
            is_plain = isinstance(spelling, AnyAttribute) and not spelling.type
            is_alias = form.text[span[0]] == "#"
            if name in form.attributes and (key_span(form, name) or (is_plain and is_alias)):
                spans.setdefault(form.attributes[name], span)
        return {node: self.written(span) for node, span in spans.items()}

    # Text

    def written(self, span: Span) -> str:
        return own_text(self.op, span)

    def written_with(self, *changes: tuple[Span, str]) -> str:
        """The user's text after the op's name, with these sorted changes."""
        done, end = rest_of(self.source)
        pieces = []
        for (first, last), text in changes:
            pieces += [self.written((done, first)), text]
            done = last
        return "".join([*pieces, self.written((done, end))])

    def spell(self, node: Node) -> str:
        return self._spellings.get(node) or node.exact_text

    def dictionary(self, names: list[str], phrases: Mapping[str, str] | None = None) -> str:
        """These attributes in braces; empty for none."""

        def entry(name: str) -> str:
            if (value := self.attributes[name]) is UNIT:
                return spell_name(name)
            return f"{spell_name(name)} = {(phrases or {}).get(name) or self.spell(value)}"

        return f"{{{', '.join(map(entry, names))}}}" if names else ""

    def read(self, text: str) -> Attribute:
        """An attribute, or a type as one, as the chosen version reads it."""
        parser = ItemParser(text, self.document.catalog, alias_lookup(self.document, self.op))
        try:
            return parser.attribute()
        except (ParseError, Unreadable):
            raise NoUpgrade from None

    # Attributes

    def set(self, name: str, value: Attribute | str, instead_of: str = "") -> None:
        """It stands where the attribute that it replaces stood."""
        new = self.read(value) if isinstance(value, str) else value
        if instead_of in self.attributes:
            self.rename({instead_of: name})
        elif name not in self.attributes and self.source.properties:
            self.properties.add(name)
        self.attributes[name] = new

    def take(self, name: str) -> Attribute | None:
        return self.attributes.pop(name, None)

    def keyword(self, name: str) -> str | None:
        found = self.attributes.get(name)
        return found.get("value") if isinstance(found, DialectAttr) else None

    def rename(self, names: Mapping[str, str]) -> None:
        """Of attributes, groups of operands and regions alike."""
        if any(old in self.attributes and new in self.attributes for old, new in names.items()):
            raise NoUpgrade
        self.attributes = {names.get(k, k): v for k, v in self.attributes.items()}
        self.operands = {names.get(k, k): v for k, v in self.operands.items()}
        self.regions = {names.get(k, k): v for k, v in self.regions.items()}
        self.new_names = {old: names.get(now, now) for old, now in self.new_names.items()}
        self.properties = {names.get(name, name) for name in self.properties}

    # Values

    def operand(self, name: str) -> Use:
        return self.operands[name][0]

    def define(self, role: str, text: str, type_: Type) -> Use:
        """The result of a new op above this one. `text` is in the chosen version's syntax."""
        stem = f"{self.op.names[0]}_{role}" if self.source.bindings else role
        name = self.rewrite.fresh_name(self.op, stem)
        self.lines_above.append(as_newer_reads(self.document, self.op, f"{name} = {text}"))
        return Use(name, type_)

    def integer(self, use: Use) -> int | None:
        """The value of an operand that is surely a constant, as a signed number."""
        if use.value is None:
            return None
        maker = use.value.op.form
        if maker.has_trait("ConstantLike") and maker.integer("value") is not None:
            return maker.integer("value")
        known = self.document.evaluator_of(self.op).evaluate(use.value)
        if not isinstance(known, Constant) or known.doubt or known.uniform is None:
            return None
        return integer_attr(known.uniform, known.element).value

    def make_attribute(self, name: str, type_: Type = I64) -> None:
        """Turn a constant operand into the attribute of the same name."""
        (use,) = self.operands.pop(name)
        self.set(name, integer_attr(needed(self.integer(use), int), type_))
        self.rewrite.release([use.value])

"""The directives for lists that mix constants and values, which MLIR gives every dialect."""

import re
from collections.abc import Callable
from functools import lru_cache

from mlir_lsp.ir.attributes import DYNAMIC, DenseArrayAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I1, I64
from mlir_lsp.syntax.declarative.directives import ANY_DIALECT, Found, Slot, directive
from mlir_lsp.syntax.parser.cursor import CLOSERS
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable
from mlir_lsp.syntax.tree.form import Operand

_OPENERS = {"Square": "[", "Paren": "(", "LessGreater": "<", "Braces": "{"}
_ENTRY = r"(?:%|[0-9]{1,18}+)"
PLAIN_LIST = rf"\[{_ENTRY}(?:, {_ENTRY}){{0,15}}+\]"
_plain_list = re.compile(PLAIN_LIST).match


@lru_cache(maxsize=8192)
def decode_plain(text: str) -> tuple[DenseArrayAttr, list[int]]:
    """The entries of a list, and the offsets of its values."""
    entries = [DYNAMIC if item == "%" else int(item) for item in text[1:-1].split(", ")]
    return DenseArrayAttr(I64, tuple(entries)), [n for n, char in enumerate(text) if char == "%"]


def square_index_list(values: str, entries: str) -> Callable[[OpParser, Found], None]:
    """`custom<DynamicIndexList>($values, $entries)`, quick for a list as MLIR prints it.

    Subviews are common, and each has three such lists.
    """

    def step(p: OpParser, found: Found) -> None:
        start = p.pos
        if match := _plain_list(p.text, start):
            static, offsets = decode_plain(match[0])
            if offsets:
                found[values] = [
                    Operand(mention, 0, (start + offset, start + offset + 1))
                    for mention, offset in enumerate(offsets, p.mention_at(start))
                ]
            p.advance(match.end())
        else:
            found[values], numbers = index_list(p)
            static = DenseArrayAttr(I64, numbers)
        p.set_attribute(entries, static, (start, p.last))

    return step


def index_list(
    p: OpParser,
    opener: str = "[",
    types: list[Type] | None = None,
    scalable: list[int] | None = None,
) -> tuple[list[Operand], tuple[int, ...]]:
    """`[%a, 4]` as its values, and its entries with `DYNAMIC` for each value.

    Given `types`, each value is followed by its type, which is added there. Given `scalable`, it
    gets a 1 for each entry in brackets of its own and a 0 for each other.
    """
    operands: list[Operand] = []

    def entry() -> int:
        bracketed = p.accept("[")
        if p.at_operand():
            operands.append(p.operand())
            if types is not None:
                types.append(p.colon_type())
            value = DYNAMIC
        else:
            value = int64(p)
        if bracketed:
            p.expect("]")
        if scalable is not None:
            scalable.append(int(bracketed))
        return value

    return operands, tuple(p.listed(opener, entry))


def int64(p: OpParser) -> int:
    start = p.pos
    value = p.integer() if p.at_integer() else p.expected("a value or an integer")
    if not DYNAMIC <= value < 1 << 64:
        p.fail("this integer does not fit in 64 bits", p.span_from(start), "invalid-literal")
    return value - (1 << 64) if value >= 1 << 63 else value


@directive(ANY_DIALECT, "DynamicIndexList")
def dynamic_index_list(p: OpParser, values: Slot, entries: Slot, *options: Slot | str) -> None:
    opener = "["
    slots: dict[str, Slot] = {}
    for option in options:
        if isinstance(option, Slot):
            slots[option.kind] = option
        elif option not in ("{}", "nullptr"):
            opener = _OPENERS.get(option, "")
    if opener not in CLOSERS:
        raise Unreadable
    types: list[Type] | None = [] if "type" in slots else None
    scalable: list[int] | None = [] if "attr" in slots else None
    start = p.pos
    operands, static = index_list(p, opener, types, scalable)
    values.set(operands)
    entries.set(DenseArrayAttr(I64, static), (start, p.last))
    if types is not None:
        slots["type"].set(types)
    if scalable is not None:
        slots["attr"].set(DenseArrayAttr(I1, tuple(scalable)), (start, p.last))


@directive("xegpu", "OptionalDynamicIndexList")
def optional_dynamic_index_list(p: OpParser, values: Slot, entries: Slot) -> None:
    if p.at("["):
        dynamic_index_list(p, values, entries)


@directive(ANY_DIALECT, "PackedOrDynamicIndexList")
def packed_or_dynamic_index_list(p: OpParser, packed: Slot, *rest: Slot) -> None:
    """`*(%list)`, or an index list. A format may pass a slot for types after each of values."""
    if len(rest) not in (2, 4):
        raise Unreadable
    typed = len(rest) == 4
    values, entries = rest[1 if typed else 0], rest[-1]
    if not p.accept("*"):
        dynamic_index_list(p, values, entries, *rest[2:3])
        return
    p.expect("(")
    packed.set(p.operand())
    if typed:
        rest[0].set(p.colon_type())
    p.expect(")")
    entries.set(DenseArrayAttr(I64, ()))

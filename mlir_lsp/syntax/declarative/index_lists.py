"""The directives for lists that mix constants and values, which MLIR gives every dialect."""

import re
from collections.abc import Sequence
from functools import lru_cache

from mlir_lsp.codes.parsing import INVALID_LITERAL
from mlir_lsp.ir.attributes import DYNAMIC, DenseArrayAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I1, I64
from mlir_lsp.syntax.declarative.directives import Found, Slot
from mlir_lsp.syntax.parser.cursor import CLOSERS
from mlir_lsp.syntax.parser.hooks import Directive
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable
from mlir_lsp.syntax.tree.form import Operand

_OPENERS = {"Square": "[", "Paren": "(", "LessGreater": "<", "Braces": "{"}

_PLAIN_ENTRY = r"(?:[0-9]{1,18}+|%)"
_plain_list = re.compile(rf"\[({_PLAIN_ENTRY}(?>, {_PLAIN_ENTRY})*+)\]").match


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
        p.fail("this integer does not fit in 64 bits", p.span_from(start), INVALID_LITERAL)
    return value - (1 << 64) if value >= 1 << 63 else value


def read_plain_list(p: OpParser, found: Found, values: str, entries: str) -> bool:
    """What `dynamic_index_list` does for a list as MLIR prints it. False for any other text."""
    match = _plain_list(p.text, start := p.pos)
    if not match:
        return False
    attribute, mentions = _plain_entries(match[1])
    found.operands[values] = [p.operand_at(start + at) for at in mentions] if mentions else []
    p.set_attribute(entries, attribute, (start, match.end()))
    p.advance(match.end())
    return True


@lru_cache(maxsize=4096)
def _plain_entries(text: str) -> tuple[DenseArrayAttr, Sequence[int]]:
    """With the offset of each value from the opening bracket."""
    entries = tuple([DYNAMIC if each == "%" else int(each) for each in text.split(", ")])
    mentions = [at for at, char in enumerate(text, 1) if char == "%"] if "%" in text else ()
    return DenseArrayAttr(I64, entries), mentions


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


SHARED_DIRECTIVES: dict[str, Directive] = {
    "DynamicIndexList": dynamic_index_list,
    "PackedOrDynamicIndexList": packed_or_dynamic_index_list,
}

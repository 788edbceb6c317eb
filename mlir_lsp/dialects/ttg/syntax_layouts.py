"""Reading layouts. One with a key that we lack may be another release's, and is kept as text."""

from collections.abc import Mapping

from mlir_lsp.codes.triton import TRITON_LAYOUT
from mlir_lsp.dialects.shared.triton.layout_keys import (
    KEYS,
    Field,
    Key,
    Kind,
    Tiles,
    make_layout,
    spell_keys,
)
from mlir_lsp.dialects.shared.triton.layouts import is_permutation, is_power_of_two, steps_through
from mlir_lsp.dialects.ttg.layout_faults import layout_faults
from mlir_lsp.ir.attributes import ArrayAttr, DialectAttr, DictionaryAttr, IntegerAttr
from mlir_lsp.ir.base import Attribute
from mlir_lsp.ir.types import I1
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable
from mlir_lsp.syntax.tree.spans import Span

syntax = Syntax()

Entries = dict[str, tuple[Attribute, Span]]

_OFFSETS = {"offset": Key(Kind.STEPS), "block": Key(Kind.STEPS)}
_STRICT = ("ttg.blocked", "ttg.slice", "ttg.dot_op", "ttg.linear")
"""The layouts that no release accepts with a key missing."""
_ITEMS = {Kind.SIZES: Kind.NUMBER, Kind.STEPS: Kind.SIZES}


def _field(value: Attribute | None, kind: Kind) -> Field | None:
    """None unless the value is of this kind."""
    match value:
        case IntegerAttr(number, type_) if kind is Kind.FLAG and type_ is I1:
            return bool(number)
        case IntegerAttr(number) if kind is Kind.NUMBER and 0 <= number < 1 << 31:
            return number
        case ArrayAttr(items) if kind in _ITEMS:
            found = tuple(f for item in items if (f := _field(item, _ITEMS[kind])) is not None)
            return found if len(found) == len(items) else None
        case DictionaryAttr() if kind is Kind.TILES:
            registers = _field(value.get("register") or ArrayAttr(()), Kind.STEPS)
            warps = _field(value.get("warp"), Kind.STEPS)
            return None if registers is None or warps is None else Tiles(registers, warps)
    return value if kind is Kind.LAYOUT else None


def _fields(p: OpParser, name: str, keys: Mapping[str, Key], given: Entries) -> dict[str, Field]:
    fields = {key: default for key, (_, default) in keys.items() if default is not None}
    for key, (value, span) in given.items():
        if key not in keys:
            p.fail(f"'#{name}' has no key '{key}'", span)
        if not value.understood:
            raise Unreadable
        if (field := _field(value, keys[key].kind)) is None:
            p.fail(f"'{key}' of '#{name}' must be {keys[key].kind.value}", span)
        fields[key] = field
    if missing := next((key for key in keys if key not in fields), None):
        if name not in _STRICT:
            raise Unreadable
        p.fail(f"'#{name}' needs the key '{missing}'", (p.last - 1, p.last), TRITON_LAYOUT)
    return fields


def _checked(p: OpParser, start: int, layout: DialectAttr, entries: Entries) -> DialectAttr:
    for key, wanted in layout_faults(layout):
        span = entries[key][1] if key in entries else p.span_from(start)
        p.fail(f"'{key}' of '#{layout.name}' must {wanted}", span, TRITON_LAYOUT)
    return layout


@syntax.attribute(KEYS)
def keyed_layout(p: OpParser, name: str) -> Attribute:
    start = p.pos
    p.expect("<")
    entries = p.dictionary_entries()
    p.expect(">")
    fields = _fields(p, name, KEYS[name], entries)
    match fields:
        case {"CGALayout": (tuple(step), *_), "fp4Padded": _} if "rank" not in entries:
            fields["rank"] = len(step)
        case {"tilesPerWarp": tuple(tiles)} if set(tiles) == {1}:
            raise Unreadable  # The default is all ones too, but its length varies by release.
    return _checked(p, start, make_layout(name, fields), entries)


@syntax.attribute("ttg.shared_linear")
def shared_linear(p: OpParser, name: str) -> Attribute:
    start = p.pos
    p.expect("<")
    entries = p.dictionary_entries()
    p.expect(",")
    p.expect_word("alignment")
    p.expect("=")
    alignment = p.integer()
    p.expect(">")
    fields = _fields(p, name, _OFFSETS | {"block": Key(Kind.STEPS, ())}, entries)
    params = (*((key, fields[key]) for key in _OFFSETS), ("alignment", alignment))
    body = f"<{spell_keys(_OFFSETS, fields)}, alignment = {alignment}>"
    return _checked(p, start, DialectAttr(name, params, body), entries)


@syntax.attribute("ttg.padded_shared")
def padded_shared(p: OpParser, name: str) -> Attribute:
    def gap() -> tuple[int, int]:
        interval = p.integer()
        p.expect(":")
        p.expect("+")
        return interval, p.integer()

    start = p.pos
    p.expect("<")
    gaps = tuple(p.listed("[", gap))
    entries = p.dictionary_entries()
    p.expect(">")
    if "offset" in entries:
        fields = _fields(p, name, _OFFSETS, entries)
    else:
        _fields(p, name, dict.fromkeys(("order", "shape"), Key(Kind.SIZES)), entries)
        fields = {"offset": _offsets(entries), "block": ()}
    params = (*((key, fields[key]) for key in _OFFSETS), ("gaps", gaps))
    body = f"<[{', '.join(f'{a}:+{b}' for a, b in gaps)}] {spell_keys(_OFFSETS, fields)}>"
    return _checked(p, start, DialectAttr(name, params, body), entries)


def _offsets(entries: Entries) -> Field:
    """The long spelling of a buffer that lies in memory dimension by dimension."""
    order, shape = (_numbers(entries[key][0]) for key in ("order", "shape"))
    is_sound = len(order) == len(shape) and is_permutation(order)
    if not is_sound or not all(map(is_power_of_two, shape)) or max(shape, default=1) == 1:
        raise Unreadable
    return tuple(steps_through(shape, order, [1] * len(shape)))


def _numbers(value: Attribute) -> list[int]:
    items = value.items if isinstance(value, ArrayAttr) else ()
    return [item.value for item in items if isinstance(item, IntegerAttr)]

"""The keys of each layout, and the one object that stands for all of a layout's spellings."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.base import Attribute

Field = int | tuple["Field", ...] | Attribute


class Kind(Enum):
    NUMBER = "a number"
    FLAG = "true or false"
    SIZES = "a list of numbers"
    STEPS = "a list of lists of numbers"
    TILES = "a dictionary with 'warp' and maybe 'register'"
    LAYOUT = "a layout"


class Key(NamedTuple):
    kind: Kind
    default: Field | None = None
    """None where the key must be given."""


class Tiles(NamedTuple):
    register: Field
    warp: Field


_NUMBER, _SIZES, _STEPS, _LAYOUT = map(Key, (Kind.NUMBER, Kind.SIZES, Kind.STEPS, Kind.LAYOUT))
_FLAG, _NO_STEPS = Key(Kind.FLAG, False), Key(Kind.STEPS, ())
_LINEAR = dict.fromkeys(("register", "lane", "warp", "block"), _STEPS)
_SWIZZLED = {
    "vec": _NUMBER,
    "perPhase": _NUMBER,
    "maxPhase": _NUMBER,
    "order": _SIZES,
    "CGALayout": _NO_STEPS,
}

KEYS: dict[str, dict[str, Key]] = {
    "ttg.blocked": {
        **dict.fromkeys(("sizePerThread", "threadsPerWarp", "warpsPerCTA", "order"), _SIZES),
        "CGALayout": _NO_STEPS,
    },
    "ttg.slice": {"dim": _NUMBER, "parent": _LAYOUT},
    "ttg.dot_op": {"opIdx": _NUMBER, "parent": _LAYOUT, "kWidth": Key(Kind.NUMBER, 0)},
    "ttg.linear": _LINEAR,
    "ttg.generic_linear": _LINEAR,
    "ttg.nvidia_mma": {
        "versionMajor": _NUMBER,
        "versionMinor": Key(Kind.NUMBER, 0),
        "warpsPerCTA": _SIZES,
        "CGALayout": _NO_STEPS,
        "instrShape": Key(Kind.SIZES, ()),
    },
    "ttg.amd_mfma": {
        "version": _NUMBER,
        "warpsPerCTA": _SIZES,
        "instrShape": _SIZES,
        "isTransposed": Key(Kind.FLAG),
        "CGALayout": _NO_STEPS,
        "tilesPerWarp": Key(Kind.SIZES, ()),
        "elementBitWidth": Key(Kind.NUMBER, 32),
    },
    "ttg.amd_wmma": {
        "version": _NUMBER,
        "isTranspose": _FLAG,
        "rank": Key(Kind.NUMBER, 2),
        "ctaLayout": Key(Kind.TILES),
        "CGALayout": _NO_STEPS,
        "instrShape": Key(Kind.SIZES, (16, 16, 16)),
    },
    "ttg.swizzled_shared": _SWIZZLED,
    "ttg.amd_rotating_shared": _SWIZZLED,
    "ttg.nvmma_shared": {
        "swizzlingByteWidth": _NUMBER,
        "transposed": _FLAG,
        "elementBitWidth": _NUMBER,
        "fp4Padded": _FLAG,
        "rank": Key(Kind.NUMBER, 2),
        "CGALayout": _NO_STEPS,
    },
    "ttg.partitioned_shared": {
        **dict.fromkeys(("numPartitions", "numGroups", "partitionDim"), _NUMBER),
        "partitionLayout": _LAYOUT,
    },
}
"""For the layouts that are written as one dictionary."""


def spell_keys(keys: Mapping[str, Key], fields: Mapping[str, Field]) -> str:
    """In the order of `keys`, without those that have their default value."""
    given = (name for name, key in keys.items() if fields[name] != key.default)
    return f"{{{', '.join(f'{name} = {_spell(fields[name])}' for name in given)}}}"


def _spell(field: Field) -> str:
    if isinstance(field, Tiles):
        return spell_keys({"register": _NO_STEPS, "warp": _STEPS}, field._asdict())
    if isinstance(field, tuple):
        return f"[{', '.join(map(_spell, field))}]"
    return field.exact_text if isinstance(field, Attribute) else str(field).lower()


def make_layout(name: str, fields: Mapping[str, Field]) -> DialectAttr:
    params = tuple((key, fields[key]) for key in KEYS[name])
    return DialectAttr(name, params, f"<{spell_keys(KEYS[name], fields)}>")


def sliced(parent: DialectAttr, dim: int) -> DialectAttr:
    return make_layout("ttg.slice", {"dim": dim, "parent": parent})

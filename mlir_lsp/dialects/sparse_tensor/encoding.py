"""What a sparse encoding says about how a tensor is stored."""

from itertools import pairwise
from typing import NamedTuple

from mlir_lsp.dialects.shared.dialect_types import unknown_if_unspellable
from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import INDEX, DialectType, IntegerType, RankedTensorType

ENCODING = "sparse_tensor.encoding"


class Level(NamedTuple):
    format: str
    properties: frozenset[str] = frozenset()
    structure: tuple[int, ...] = ()
    """The n and m of `structured[n, m]`."""


def encoding_of(type_: Type) -> DialectAttr | None:
    """That of a tensor, an iteration space, an iterator or a storage specifier, if it was read."""
    if isinstance(type_, RankedTensorType):
        found = type_.encoding
    else:
        found = dict(getattr(type_, "params", ())).get("encoding")
    return found if isinstance(found, DialectAttr) and found.name == ENCODING else None


def levels_of(encoding: DialectAttr) -> tuple[Level, ...]:
    levels: tuple[Level, ...] = encoding.get("levels")
    return levels


def overhead_type(encoding: DialectAttr, key: str) -> Type:
    """The type of positions ("posWidth") or coordinates ("crdWidth")."""
    width = encoding.get(key)
    return IntegerType(width) if width else INDEX


def interleaved_start(encoding: DialectAttr) -> int | None:
    """The first of the levels whose coordinates share one buffer."""
    levels = levels_of(encoding)
    for start, (level, following) in enumerate(pairwise(levels)):
        if level.format.endswith("compressed") and following.format == "singleton":
            return None if "soa" in following.properties else start
    return None


@unknown_if_unspellable
def levels_type(name: str, encoding: Attribute, low: int, high: int) -> DialectType:
    """An iteration space or an iterator."""
    parameters = (("encoding", encoding), ("loLvl", low), ("hiLvl", high))
    return DialectType(name, parameters, f"<{encoding.exact_text}, lvls = {low} to {high}>")

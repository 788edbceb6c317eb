"""The ops of a text, as an immutable tree."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from mlir_lsp.api.constants import Constant
from mlir_lsp.api.places import Place


@dataclass(frozen=True, slots=True, eq=False)
class Value:
    """A result or a block's argument. Its definition and each use of it are the same object."""

    name: str | None
    """As a use is written, such as `%x` or `%r#1`. None for a result that has no name."""
    type: str | None
    """None if it is not known."""
    place: Place | None
    """Where the name is defined. None if it is not."""
    constant: Constant | None
    """What it folds to."""


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    label: str | None
    """Such as `^bb1`. An entry block may have none."""
    arguments: tuple[Value, ...]
    ops: tuple["Op", ...]


@dataclass(frozen=True, slots=True, eq=False)
class Region:
    blocks: tuple[Block, ...]

    @property
    def ops(self) -> tuple["Op", ...]:
        """Those of all blocks."""
        return tuple(op for block in self.blocks for op in block.ops)


@dataclass(frozen=True, slots=True, eq=False)
class Op:
    name: str
    """In full: `func.return` for `return`."""
    place: Place
    """The whole op, with its results and regions."""
    operands: tuple[Value, ...]
    results: tuple[Value, ...]
    attributes: Mapping[str, str | None]
    """The text of each property and attribute, by name. None for one that is not known."""
    successors: tuple[str, ...]
    """The labels that it branches to."""
    regions: tuple[Region, ...] = field(repr=False)
    parsed: bool
    """False if its syntax is unknown or broken. Its operands and arguments are then guesses."""

    def walk(self) -> Iterator["Op"]:
        """This op and all inside it, in the order of the text."""
        return walk([self])


def walk(ops: Iterable[Op]) -> Iterator[Op]:
    pending = [*ops][::-1]
    while pending:
        yield (op := pending.pop())
        pending += reversed([inner for region in op.regions for inner in region.ops])

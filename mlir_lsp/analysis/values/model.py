"""What can be known about a value."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from mlir_lsp.codes.model import Code
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import MOST_ELEMENTS, element_width
from mlir_lsp.ir.types import element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Value

MOST_BITS = 128 * MOST_ELEMENTS
"""No arithmetic is done on a constant that is larger than this, all elements together."""


@dataclass(frozen=True, slots=True)
class Constant:
    """A number, or a vector or tensor of numbers."""

    type: Type
    elements: tuple[int, ...]
    """Bit patterns as in `ir.elements`. A scalar has one, and so has a splat of any shape."""
    notes: tuple[str, ...] = ()
    """What happened in the op that computed it, such as rounding."""
    doubt: str = ""
    """Why a run may give another value. Such a constant is shown but never folded."""
    sizes: tuple["Known | None", ...] = ()
    """As in `Variable`."""
    in_buffer: bool = field(default=False, compare=False)
    """Whether it lives in an output's buffer, which later ops may write to or free."""

    @property
    def element(self) -> Type:
        return element_of(self.type)

    @property
    def uniform(self) -> int | None:
        """The bits of a scalar or a splat."""
        return self.elements[0] if len(self.elements) == 1 else None


@dataclass(frozen=True, slots=True)
class Aggregate:
    """A struct or an array, each member of which is a constant."""

    members: tuple["Constant | Aggregate", ...]


@dataclass(frozen=True, slots=True)
class NoValue:
    """The op has no value to give."""

    reason: str
    poison: bool = False
    """Whether the whole value is poison."""
    written: bool = False
    """Whether that poison comes from `ub.poison`, and so is meant."""
    code: Code | None = None
    """The warning that the op deserves. None where the cause lies in another op."""
    operand: int | None = None
    """Which operand is to blame."""
    origin: Value | None = None
    """The value upstream at which the trouble began."""


@dataclass(frozen=True, slots=True, eq=False)
class Variable:
    """An SSA value that is known only at run time."""

    value: Value
    type: Type
    form: Form | None = None
    """The op that defines it, if that op has a fold."""
    operands: Sequence["Known"] = ()
    shortened: bool = False
    """Whether `operands` skips ops that change nothing, as in a chain of bitcasts."""
    sizes: tuple["Known | None", ...] = ()
    """For a type with dynamic sizes, what is known of each dimension; or else empty."""
    contents: Constant | None = None
    """What the memref or pointer refers to, if that never changes."""

    @property
    def op_name(self) -> str:
        return self.form.name if self.form else ""


@dataclass(frozen=True, slots=True)
class Shortcut:
    """A fold's answer that its one-operand op may as well read `source`."""

    source: Variable
    like: Form | None = None
    """The op of the same dialect that it must become for that, if it cannot stay what it is."""


@dataclass(frozen=True, slots=True)
class View:
    """A fold's answer that its result is a memref or pointer to memory that never changes."""

    contents: Constant


Known = Constant | Aggregate | NoValue | Variable


class UndefinedError(ArithmeticError):
    """Raised by the arithmetic of one element."""

    def __init__(
        self,
        reason: str,
        code: Code | None = None,
        poison: bool = False,
        operand: int | None = None,
    ) -> None:
        super().__init__(reason)
        self.outcome = NoValue(reason, poison, code=code, operand=operand)


def constant(type_: Type, elements: Iterable[int], notes: tuple[str, ...] = ()) -> Constant:
    """The constant with these elements, held as a splat if they are all equal."""
    held = tuple(elements)
    return Constant(type_, held[:1] if held and held.count(held[0]) == len(held) else held, notes)


def is_too_large(value: Constant) -> bool:
    return len(value.elements) * (element_width(value.element) or 0) > MOST_BITS


def same_value(a: Known, b: Known) -> bool:
    if isinstance(a, Variable) and isinstance(b, Variable):
        return a.value is b.value
    return isinstance(a, Constant) and a == b


def first_missing(operands: Iterable[Known]) -> NoValue | None:
    """The first operand that has no value; one that is wholly poison comes first."""
    missing = [operand for operand in operands if isinstance(operand, NoValue)]
    return max(missing, key=lambda operand: operand.poison, default=None)

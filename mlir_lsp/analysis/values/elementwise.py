"""Turns the arithmetic of one element into a fold for scalars, splats and dense constants."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from mlir_lsp.analysis.values.folds import Fold, Folded
from mlir_lsp.analysis.values.model import (
    MOST_BITS,
    Constant,
    Known,
    NoValue,
    UndefinedError,
    constant,
    first_missing,
    is_too_large,
)
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import INDEX_WIDTH, element_width, spell_element
from mlir_lsp.ir.types import INDEX, FloatType, element_of
from mlir_lsp.numeric import encoding
from mlir_lsp.numeric.floats import UnrepresentableError
from mlir_lsp.numeric.formats import FloatFormat
from mlir_lsp.numeric.integers import signed, wrap
from mlir_lsp.numeric.literals import format_integer
from mlir_lsp.syntax.tree.form import Form

NARROW_INDEX_WIDTH = 32
TARGET_DEPENDENT = "It depends on the width of index"

_UNIT_FLAGS = {
    "isExact": "exact",
    "isDisjoint": "disjoint",
    "nonNeg": "nneg",
    "no_signed_wrap": "nsw",
    "no_unsigned_wrap": "nuw",
}
_DECORATIONS = ("no_signed_wrap", "no_unsigned_wrap", "fp_rounding_mode")
"""Any SPIR-V op may carry these, though none declares them."""


class Lane:
    """What the arithmetic of one element may ask about its op, and tell about its result."""

    def __init__(self, form: Form, index_width: int | None = None) -> None:
        self.form = form
        self.index_width = index_width or form.index_width or INDEX_WIDTH
        self.types = [element_of(operand.type) for operand in form.operands]
        self.source, self.target = self.types[0], element_of(form.result_type)
        self.width, self.target_width = self.width_of(self.source), self.width_of(self.target)
        self.flags = flags_of(form)
        self.notes: dict[str, None] = {}
        self.doubt = ""

    def width_of(self, type_: Type) -> int:
        return self.index_width if type_ is INDEX else element_width(type_) or 0

    @property
    def format(self) -> FloatFormat:
        """Of the first operand."""
        return format_of(self.source)

    @property
    def target_format(self) -> FloatFormat:
        return format_of(self.target)

    def signed(self, bits: int) -> int:
        """An operand as a signed number."""
        return signed(bits, self.width)

    def note(self, text: str) -> None:
        self.notes[text] = None


def format_of(type_: Type) -> FloatFormat:
    assert isinstance(type_, FloatType)
    return type_.format


def heeds(form: Form, name: str) -> bool:
    """Whether the op has this attribute, and it means something there."""
    if name not in form.attributes or form.definition is None:
        return False
    return name in form.definition.attributes or (form.dialect == "spirv" and name in _DECORATIONS)


def flags_of(form: Form) -> frozenset[str]:
    """Those that promise something of the op's operands or result."""
    flags: frozenset[str] = frozenset()
    if not form.attributes:
        return flags
    for name in ("overflowFlags", "fastmath", "fastmathFlags"):
        if heeds(form, name):
            flags |= form.keywords(name) or flags
    flags |= {flag for name, flag in _UNIT_FLAGS.items() if heeds(form, name)}
    return flags | {"nnan", "ninf", "reassoc"} if "fast" in flags else flags - {"none"}


def brief(value: int) -> str:
    """An integer for a message."""
    length = value.bit_length()
    return format_integer(value) if length <= 256 else f"a number of {length} bits"


Kernel = Callable[..., int]
"""Takes a `Lane` and the bits of each operand. The result is wrapped to its type's width."""

Identity = Callable[[Lane, Sequence[Known]], Folded]


@dataclass(frozen=True)
class Elementwise:
    kernel: Kernel
    identity: Identity | None = None
    """Finds the result where some operand is not a constant."""
    check_right: Callable[[Lane, int], None] | None = None
    """Raises for a second operand that is wrong whatever the first is."""
    result: int = 0
    """Which of the op's results this computes."""
    resizes: bool = False
    """Whether it gives an integer another width."""

    def __call__(self, form: Form, operands: Sequence[Known]) -> Folded:
        lane = Lane(form)
        if not lane.target_width or not all(map(element_width, lane.types)):
            return None
        constants = [operand for operand in operands if isinstance(operand, Constant)]
        if lane.target_width > MOST_BITS or any(map(is_too_large, constants)):
            return None
        if len(constants) == len(operands):
            found = self._compute(lane, constants)
            has_index = lane.target is INDEX or INDEX in lane.types
            if isinstance(found, Constant) and has_index and not form.index_width:
                return self._compare_with_narrow_index(form, constants, found)
            return found
        if self.check_right and isinstance(operands[1], Constant):
            check = self.check_right
            found = self._map(lane, lambda lane, b: check(lane, b) or 0, [operands[1].elements])
            if isinstance(found, NoValue):
                return found
        if missing := first_missing(operands):
            return missing
        return self.identity(lane, operands) if self.identity else None

    def on_scalars(self, lane: Lane, operands: Sequence[int]) -> Constant | None:
        """A quick path that leaves out the notes. None where there is more to say than a number."""
        try:
            bits = self._checked_kernel(lane, *operands)
        except (UndefinedError, UnrepresentableError):
            return None
        return None if lane.doubt else Constant(lane.target, (wrap(bits, lane.target_width),))

    def _compute(self, lane: Lane, operands: Sequence[Constant]) -> Constant | NoValue | None:
        columns = [operand.elements for operand in operands]
        if lane.index_width != INDEX_WIDTH:
            widths = map(lane.width_of, lane.types)
            columns = [
                tuple(wrap(bits, width) for bits in column)
                for column, width in zip(columns, widths, strict=True)
            ]
        if max(map(len, columns)) * lane.target_width > MOST_BITS:
            return None
        return self._map(lane, self._checked_kernel, columns)

    def _checked_kernel(self, lane: Lane, *operands: int) -> int:
        if self.check_right:
            self.check_right(lane, operands[1])
        result = self.kernel(lane, *operands)
        if "nnan" in lane.flags or "ninf" in lane.flags:
            _check_fast_math(lane, [*operands, result])
        return result

    def _map(
        self, lane: Lane, kernel: Kernel, columns: Sequence[tuple[int, ...]]
    ) -> Constant | NoValue:
        type_ = lane.form.result_types[self.result]
        count = max(map(len, columns)) if all(columns) else 0
        rows = list(islice(zip(*map(cycle, columns), strict=False), count))
        mask = (1 << lane.width_of(element_of(type_))) - 1
        results: dict[tuple[int, ...], int] = {}
        faults: dict[tuple[int, ...], NoValue] = {}
        for row in dict.fromkeys(rows):
            try:
                results[row] = kernel(lane, *row) & mask
            except UndefinedError as error:
                faults[row] = error.outcome
            except UnrepresentableError as error:
                faults[row] = NoValue(str(error))
        if not faults:
            found = constant(type_, map(results.__getitem__, rows), tuple(lane.notes))
            return replace(found, doubt=lane.doubt) if lane.doubt else found
        row, fault = max(faults.items(), key=lambda item: bool(item[1].code))
        if count == 1:
            return fault
        whole = not results and all(other.poison for other in faults.values())
        return replace(fault, reason=f"in element {rows.index(row)}, {fault.reason}", poison=whole)

    def _compare_with_narrow_index(
        self, form: Form, operands: Sequence[Constant], wide: Constant
    ) -> Constant:
        lane = Lane(form, NARROW_INDEX_WIDTH)
        narrow = self._compute(lane, operands)
        expected = constant(wide.type, (wrap(bits, lane.target_width) for bits in wide.elements))
        if not isinstance(narrow, Constant):
            return differs_on_narrow_index(form, wide, "has no value")
        if narrow.elements == expected.elements:
            return wide
        if narrow.uniform is None:
            return differs_on_narrow_index(form, wide, "differs")
        bits = signed(narrow.uniform, lane.target_width)
        return differs_on_narrow_index(form, wide, f"is {spell_element(bits, lane.target)}")


def differs_on_narrow_index(form: Form, wide: Constant, how: str) -> Constant:
    """Only the index dialect promises to be right for both widths; the others assume 64 bits."""
    note = f"Where index has 32 bits, it {how}."
    doubt = TARGET_DEPENDENT if form.dialect == "index" else wide.doubt
    return replace(wide, notes=(*wide.notes, note), doubt=doubt)


def _check_fast_math(lane: Lane, values: Sequence[int]) -> None:
    for bits, type_ in zip(values, [*lane.types, lane.target], strict=True):
        if isinstance(type_, FloatType):
            if "nnan" in lane.flags and encoding.is_nan(bits, type_.format):
                raise UndefinedError("fastmath 'nnan' rules out NaN", poison=True)
            if "ninf" in lane.flags and encoding.is_infinite(bits, type_.format):
                raise UndefinedError("fastmath 'ninf' rules out infinity", poison=True)


def together(*kernels: Kernel | Elementwise) -> Fold:
    """The fold of an op with one result for each kernel."""
    whole = (each if isinstance(each, Elementwise) else Elementwise(each) for each in kernels)
    parts = [replace(part, result=index) for index, part in enumerate(whole)]
    return lambda form, operands: tuple(part(form, operands) for part in parts)


@dataclass(frozen=True, eq=False)
class _ByKeyword:
    attribute: str
    choices: Mapping[str, Elementwise]

    def __call__(self, form: Form, operands: Sequence[Known]) -> Folded:
        choice = elementwise_of(form, self)
        return choice(form, operands) if choice else None


def by_keyword(attribute: str, choices: Mapping[str, Elementwise]) -> Fold:
    """The fold of an op whose enum attribute, such as a predicate, says what it does."""
    return _ByKeyword(attribute, choices)


def elementwise_of(form: Form, fold: Fold | None) -> Elementwise | None:
    """The one kernel that a fold applies for this op."""
    if isinstance(fold, _ByKeyword):
        return fold.choices.get(form.keyword(fold.attribute) or "")
    return fold if isinstance(fold, Elementwise) else None

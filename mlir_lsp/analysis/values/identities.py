"""What an op, mostly on integers, gives whatever some of its operands are."""

from collections.abc import Callable, Sequence

from mlir_lsp.analysis.values.elementwise import Elementwise, Identity, Lane, flags_of
from mlir_lsp.analysis.values.folds import Fold, Folded, maker_of
from mlir_lsp.analysis.values.model import Constant, Known, Variable, same_value
from mlir_lsp.ir.types import I1, INDEX, element_of
from mlir_lsp.numeric.integers import wrap

Inverse = Callable[[], Fold]
"""Gives the opposite operation, which may be defined later."""


def simple(
    neutral: int | None = None,
    *,
    commutes: bool = False,
    absorbing: tuple[int, int] | None = None,
    idempotent: bool = False,
    with_itself: int | None = None,
) -> Identity:
    """`absorbing` is a second operand, and the result that it gives whatever the first is.

    For an index the numbers are 0, 1 and -1, which mean the same at every width.
    """

    def identity(lane: Lane, operands: Sequence[Known]) -> Folded:
        def filled(number: int) -> Constant:
            return Constant(lane.form.result_type, (wrap(number, lane.target_width),))

        for left, right in (operands, operands[::-1])[: 1 + commutes]:
            if isinstance(right, Constant):
                if neutral is not None and right.uniform == wrap(neutral, lane.width):
                    return left
                if absorbing and right.uniform == wrap(absorbing[0], lane.width):
                    return filled(absorbing[1])
        if not same_value(*operands):
            return None
        return operands[0] if idempotent else None if with_itself is None else filled(with_itself)

    return identity


def either(*identities: Identity) -> Identity:
    def identity(lane: Lane, operands: Sequence[Known]) -> Folded:
        return next(filter(None, (each(lane, operands) for each in identities)), None)

    return identity


def _made_by(known: Known, operation: Fold | None, flag: str = "") -> Sequence[Known]:
    """The operands of the op that made a value, if it does this operation and has the flag."""
    if not isinstance(known, Variable) or not known.form or maker_of(known) is not operation:
        return ()
    return known.operands if not flag or flag in flags_of(known.form) else ()


def _made_alike(lane: Lane, known: Known) -> Sequence[Known]:
    """The operands of the op that made a value, if it has the name of the op at hand."""
    return known.operands if isinstance(known, Variable) and known.op_name == lane.form.name else ()


def _partner(pair: Sequence[Known], known: Known) -> Known | None:
    """The other of a pair that holds `known`."""
    return next((pair[1 - n] for n, each in enumerate(pair) if same_value(each, known)), None)


def sum_undoes(subtract: Inverse) -> Identity:
    """(x - y) + y"""

    def identity(lane: Lane, operands: Sequence[Known]) -> Folded:
        for left, right in (operands, operands[::-1]):
            if (pair := _made_by(left, subtract())) and same_value(pair[1], right):
                return pair[0]
        return None

    return identity


def difference_undoes(add: Inverse) -> Identity:
    """(x + y) - y, x - (x - y), and (x - 1) - x"""

    def identity(lane: Lane, operands: Sequence[Known]) -> Folded:
        left, right = operands
        if (pair := _made_alike(lane, right)) and same_value(pair[0], left):
            return pair[1]
        offset = _with_constant(_made_alike(lane, left), commutes=False)
        if offset and same_value(offset[0], right):
            return Constant(lane.form.result_type, (wrap(-offset[1], lane.target_width),))
        return _partner(_made_by(left, add()), right)

    return identity


def quotient_undoes(multiply: Inverse, flag: str) -> Identity:
    """(x * y) / y, where the flag says that the product does not wrap."""
    return lambda lane, operands: _partner(_made_by(operands[0], multiply(), flag), operands[1])


def xor_undoes(lane: Lane, operands: Sequence[Known]) -> Folded:
    left, right = operands
    return _partner(_made_alike(lane, left), right) or _partner(_made_alike(lane, right), left)


def _repeats(lane: Lane, operands: Sequence[Known]) -> Folded:
    """(x & y) & y is x & y, and so for each operation that is idempotent."""
    for left, right in (operands, operands[::-1]):
        if _partner(_made_alike(lane, left), right):
            return left
    return None


def signed_extremes(is_maximum: bool) -> Identity:
    def identity(lane: Lane, operands: Sequence[Known]) -> Folded:
        lowest = 1 << lane.width - 1
        neutral = None if lane.source is INDEX else lowest if is_maximum else lowest - 1
        return lattice(neutral)(lane, operands)

    return identity


def lattice(neutral: int | None = None) -> Identity:
    absorbing = None if neutral is None else (~neutral, ~neutral)
    plain = simple(neutral, commutes=True, absorbing=absorbing, idempotent=True)
    return either(plain, _repeats)


def _with_constant(pair: Sequence[Known], commutes: bool = True) -> tuple[Known, int] | None:
    """A value, and the number on its right."""
    for left, right in (pair, pair[::-1])[: 1 + commutes] if pair else ():
        if isinstance(right, Constant) and right.uniform is not None:
            return left, right.uniform
    return None


def constants_cancel(combine: Callable[[int, int], int], neutral: int, commutes: bool) -> Identity:
    """(x + 1) + -1, and the like for each operation whose constants combine."""

    def identity(lane: Lane, operands: Sequence[Known]) -> Folded:
        outer = _with_constant(operands, commutes)
        inner = outer and _with_constant(_made_alike(lane, outer[0]), commutes)
        if outer and inner and wrap(combine(inner[1], outer[1]), lane.width) == neutral:
            return inner[0]
        return None

    return identity


def meets_opposite(operation: Inverse, result: int) -> Identity:
    """x with what an operation makes of x and -1: `x & ~x`, `x | ~x` and `x + x * -1`."""

    def identity(lane: Lane, operands: Sequence[Known]) -> Folded:
        minus_one = Constant(lane.form.result_type, (wrap(-1, lane.width),))
        for left, right in (operands, operands[::-1]):
            if _partner(_made_by(left, operation()), right) == minus_one:
                return Constant(minus_one.type, (wrap(result, lane.width),))
        return None

    return identity


def tests_truth(is_equality: bool) -> Identity:
    """`p == true` and `p != false` are p, and so is `p != 0` once p is extended."""

    def identity(lane: Lane, operands: Sequence[Known]) -> Folded:
        tested, number = _with_constant(operands) or (None, None)
        if not isinstance(tested, Variable) or number != is_equality:
            return None
        if lane.source is I1:
            return tested
        maker = maker_of(tested)
        is_cast = isinstance(maker, Elementwise) and maker.resizes and not is_equality
        source = tested.operands[0] if is_cast else None
        return source if isinstance(source, Variable) and element_of(source.type) is I1 else None

    return identity


def negated_twice(lane: Lane, operands: Sequence[Known]) -> Folded:
    return next(iter(_made_alike(lane, operands[0])), None)


def beyond_reach(compare: Callable[[int, int], int], is_signed: bool) -> Identity:
    """An order between a value and an end of its type, such as `x < 0` without a sign."""

    def identity(lane: Lane, operands: Sequence[Known]) -> Folded:
        low = -(1 << lane.width - 1) if is_signed else 0
        ends = list[tuple[int, ...]]()
        for operand in operands:
            bits = operand.uniform if isinstance(operand, Constant) else None
            if bits is None or lane.source is INDEX:
                ends.append((low, low + (1 << lane.width) - 1))
            else:
                ends.append((lane.signed(bits) if is_signed else bits,) * 2)
        answers = {int(compare(a, b)) for a in ends[0] for b in ends[1]}
        return Constant(lane.form.result_type, tuple(answers)) if len(answers) == 1 else None

    return identity

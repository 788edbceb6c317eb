"""What a value holds during a run, and one step of it: an op that has a fold."""

from collections.abc import Sequence
from dataclasses import replace

from mlir_lsp.analysis.values.applying import apply_fold
from mlir_lsp.analysis.values.elementwise import Lane, elementwise_of
from mlir_lsp.analysis.values.folds import OUTPUTS, PICKS, Fold, Folded
from mlir_lsp.analysis.values.model import (
    Aggregate,
    Constant,
    Known,
    NoValue,
    Variable,
    View,
    same_value,
)
from mlir_lsp.analysis.values.shaped_ops import fixed_count, integer_of
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import element_width
from mlir_lsp.ir.types import ShapedType
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Value

Held = Constant | Aggregate | Variable | View | None
"""None is unknown. A variable is defined outside what runs, so it is the same on every trip."""

_WORD = 128
"""A wider element costs a step for each so many bits."""


class _Nameless(Value):
    """Stands for one unknown operand of one step, and so is never the same as another value."""

    __slots__ = ()

    def __init__(self, type_: Type) -> None:
        self.type = type_


def held_as(found: Folded, type_: Type) -> Held:
    """What a run keeps of a fold's answer, or of a value from outside."""
    if isinstance(found, Constant) and found.type is type_:
        return replace(found, notes=()) if found.notes else found
    if isinstance(found, Variable) and found.type is type_:
        if isinstance(found.value, _Nameless):
            return View(found.contents) if found.contents else None
        return found
    return found if isinstance(found, Aggregate | View) else None


def certain_integer(held: Held) -> int | None:
    """The signed value of a scalar that may steer a run."""
    return integer_of(held) if isinstance(held, Constant) and not held.doubt else None


def join(a: Held, b: Held) -> Held:
    """What a value holds that may be either. It is `a` itself where `b` adds nothing."""
    if isinstance(a, Variable) and isinstance(b, Variable):
        return a if same_value(a, b) else None
    if a != b:
        return None
    gains_buffer = isinstance(a, Constant) and isinstance(b, Constant) and b.in_buffer > a.in_buffer
    return b if gains_buffer else a


def join_all(ways: Sequence[Sequence[Held]]) -> Sequence[Held] | None:
    """The values that all ways give alike. None if they give different numbers of them."""
    if len({len(way) for way in ways}) != 1:
        return None
    joined = ways[0]
    for way in ways[1:]:
        joined = [*map(join, joined, way)]
    return joined


class Computation:
    """A fold, made ready to be applied again and again."""

    def __init__(self, form: Form, fold: Fold) -> None:
        self._form, self._fold = form, fold
        catalog, definition = form.catalog, form.definition
        self._kernel = elementwise_of(form, fold)
        self._picks = bool(catalog.supplied_for(PICKS, definition))
        self._is_pure = bool(definition and definition.is_pure) or bool(
            catalog.supplied_for(OUTPUTS, definition)
        )
        self._lane = None
        types = (*form.operand_types, *form.result_types)
        is_plain = all(0 < (element_width(type_) or 0) <= _WORD for type_ in types)
        # The index dialect is computed for both widths.
        has_one_width = form.index_width is None and form.dialect != "index"
        if self._kernel and is_plain and has_one_width and catalog.shortcuts:
            self._lane = Lane(form)

    def __call__(self, operands: Sequence[Held]) -> tuple[Sequence[Held], int, bool]:
        """The results, the steps that they took beyond the first, and whether the op may go."""
        if self._kernel:
            if not any(operands):
                return (None,), 0, self._is_pure
            bits = [c.elements[0] for c in operands if isinstance(c, Constant) and not c.doubt]
            if self._lane and len(bits) == len(operands):
                if result := self._kernel.on_scalars(self._lane, bits):
                    return (result,), 0, True
                self._lane.doubt = ""
        form, types = self._form, self._form.operand_types
        known = [*map(_as_operand, operands, types)]
        found, _ = apply_fold(form, self._fold, known, lambda n: _as_operand(None, types[n]))
        results = [*map(held_as, found, form.result_types)]
        # An op whose operands leave it without a value stays, so that the mistake shows.
        is_faulty = any(isinstance(each, NoValue) for each in found)
        is_pure = self._is_pure or all(isinstance(each, Constant) for each in results)
        return results, self._cost(operands, results) - 1, is_pure and not is_faulty

    def _cost(self, operands: Sequence[Held], results: Sequence[Held]) -> int:
        reduces = not self._picks and not isinstance(self._form.result_type, ShapedType)
        touched = results if self._picks else (*operands, *results)
        return max(_size(held, reduces) for held in touched) or 1


def _as_operand(held: Held, type_: Type) -> Known:
    if held is None or isinstance(held, View):
        return Variable(_Nameless(type_), type_, contents=held.contents if held else None)
    return held


def _size(held: Held, whole: bool) -> int:
    """`whole` counts each element of a splat."""
    if isinstance(held, Aggregate):
        return len(held.members)
    if not isinstance(held, Constant):
        return 1
    count = (whole and fixed_count(held.type)) or len(held.elements)
    return count * -(-(element_width(held.element) or 1) // _WORD)

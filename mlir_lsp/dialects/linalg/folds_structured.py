"""Runs a small structured op on constant tensors, point by point, by its maps and its body."""

from collections.abc import Callable, Sequence
from itertools import product
from math import prod

from mlir_lsp.analysis.values.applying import unwritten_form, with_index_width, written_to
from mlir_lsp.analysis.values.constants import read_constant
from mlir_lsp.analysis.values.folds import fold_for
from mlir_lsp.analysis.values.held import Held
from mlir_lsp.analysis.values.machine import MOST_STEPS, Machine, Results
from mlir_lsp.analysis.values.model import Constant, constant
from mlir_lsp.analysis.values.runs import Runs
from mlir_lsp.analysis.values.shaped_ops import fixed_count, index_constant, offset_of
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.linalg.bounds import loop_sizes
from mlir_lsp.dialects.linalg.loops import inputs_of, loops_of, outputs_of, scalar_of, shape_of
from mlir_lsp.dialects.linalg.meaning.terms import (
    ARGUMENT,
    CONSTANT,
    LOOP_INDEX,
    Term,
    implied_body,
)
from mlir_lsp.dialects.linalg.named import STRUCTURED, body_operands
from mlir_lsp.dialects.linalg.payload import PAYLOAD, payload_arguments, payload_form
from mlir_lsp.ir.affine import AffineMap, substitute
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import BaseMemRefType, RankedTensorType
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op

folds = Runs()

_RUN = [name for name in STRUCTURED if name != "linalg.fill"]

Body = Callable[[Sequence[Held]], Sequence[Held]]
"""From an element of each operand to one of each result."""


class _Tensor:
    """An operand, whose elements may each be known or not."""

    def __init__(self, held: Held, type_: Type, map_: AffineMap) -> None:
        self._held, self._type, self._map = held, type_, map_
        self._element = scalar_of(type_)
        self._written: dict[int, Held] = {}

    def offset(self, point: Sequence[int]) -> int | None:
        """None outside the tensor."""
        type_ = self._type
        if not isinstance(type_, RankedTensorType):
            return 0
        position = []
        for result, size in zip(self._map.results, type_.shape, strict=True):
            at = substitute(result, point, ())
            if not isinstance(at, int) or not 0 <= at < (size or 0):
                return None
            position.append(at)
        return offset_of(position, type_)

    def read(self, offset: int) -> Held:
        held = self._held
        if offset in self._written:
            return self._written[offset]
        if self._element is self._type:
            return held
        if not isinstance(held, Constant):
            return None
        bits = held.elements[offset % len(held.elements)]
        return Constant(self._element, (bits,), doubt=held.doubt)

    def write(self, offset: int, held: Held) -> None:
        self._written[offset] = held

    def result(self) -> Held:
        found = [*map(self.read, range(fixed_count(self._type) or 0))]
        known = [c for c in found if isinstance(c, Constant) and c.type is self._element]
        if not known or len(known) < len(found):
            return None
        elements = constant(self._type, (each.elements[0] for each in known)).elements
        whole = Constant(self._type, elements, doubt=max(each.doubt for each in known))
        return written_to(self._held, whole)


def _needs(form: Form) -> Sequence[Operand] | None:
    return inputs_of(form) if all(map(_is_small, form.operand_types)) else None


folds.needs(_RUN, _needs, llvm=EVERY_VERSION)


@folds.run(_RUN, llvm=EVERY_VERSION)
def run_structured(op: Op, machine: Machine, operands: Sequence[Held]) -> Results:
    form, loops, types = op.form, loops_of(op.form), op.form.operand_types
    if not loops or len(loops.maps) != len(types):
        return None
    shapes = [*map(shape_of, types)]
    pairs = zip(loops.maps, shapes, strict=True)
    if any(map_.symbols or len(map_.results) != len(shape) for map_, shape in pairs):
        return None
    sizes = [size or 0 for size in loop_sizes(loops.maps, shapes)]
    if not 0 < prod(sizes) * 2 <= MOST_STEPS or not (body := _body(op, machine)):
        return None
    tensors = [*map(_Tensor, operands, types, loops.maps)]
    outputs = [use.index for use in outputs_of(form)]
    outer = machine.point
    for machine.point in product(*map(range, sizes)):
        machine.spend(1)
        offsets = [at for tensor in tensors if (at := tensor.offset(machine.point)) is not None]
        if len(offsets) < len(tensors):
            break
        given = body([*map(_Tensor.read, tensors, offsets)])
        if len(given) != len(outputs) or not any(isinstance(held, Constant) for held in given):
            break
        for output, held in zip(outputs, given, strict=True):
            tensors[output].write(offsets[output], held)
    else:
        machine.point = outer
        machine.spend(sum(fixed_count(types[output]) or 0 for output in outputs))
        return [tensors[output].result() for output in outputs]
    machine.point = outer
    return None


def _is_small(type_: Type) -> bool:
    is_sparse = isinstance(type_, RankedTensorType) and type_.encoding is not None
    return bool(fixed_count(type_)) and not is_sparse and not isinstance(type_, BaseMemRefType)


@folds.run(LOOP_INDEX, llvm=EVERY_VERSION)
def loop_index(op: Op, machine: Machine, operands: Sequence[Held]) -> Results:
    return _counter(machine, op.form.integer("dim") or 0)


def _counter(machine: Machine, loop: int) -> Sequence[Held]:
    return [index_constant(machine.point[loop]) if 0 <= loop < len(machine.point) else None]


def _body(op: Op, machine: Machine) -> Body | None:
    form = op.form
    if form.regions[0].offset is not None:
        count = len(body_operands(form))

        def written(elements: Sequence[Held]) -> Sequence[Held]:
            # LLVM does not pass a map the elements of its output.
            given = [*elements[:-1], None] if form.name == "linalg.map" else elements
            return machine.region(op.regions[0], given[:count], "linalg.yield")

        return written
    if PAYLOAD in form.attribute_spans:
        inner, taken = payload_form(form), payload_arguments(form)
        step = inner and _step(inner, op, machine)
        return (lambda elements: step([elements[n] for n in taken])) if step else None
    term = implied_body(form)
    return term and _term(term, op, machine)


def _step(form: Form, place: Op, machine: Machine) -> Body | None:
    fold = fold_for(form)
    return fold and machine.computation(with_index_width(form, place), fold)


def _term(term: Term, place: Op, machine: Machine) -> Body | None:
    if term.op == ARGUMENT:
        return lambda elements: [elements[term.detail]]
    if term.op == CONSTANT:
        value = read_constant(term.detail)
        return lambda _: [value]
    if term.op == LOOP_INDEX:
        return lambda _: _counter(machine, term.detail)
    types = [operand.type for operand in term.operands]
    step = _step(unwritten_form(place.form.catalog, term.op, types, term.type), place, machine)
    parts = [part for operand in term.operands if (part := _term(operand, place, machine))]
    if step is None or term.detail is not None or len(parts) < len(types):
        return None
    return lambda elements: step([part(elements)[0] for part in parts])

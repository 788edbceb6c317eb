"""The named op that a generic is: the one with the same loops and the same normalized body."""

from collections.abc import Iterator
from typing import NamedTuple

from mlir_lsp.dialects.linalg.bounds import loop_sizes
from mlir_lsp.dialects.linalg.loops import Loops, loops_of, outputs_of, shape_of
from mlir_lsp.dialects.linalg.meaning.fitting import Fit, candidates, fits, operand_orders
from mlir_lsp.dialects.linalg.meaning.implicit_casts import input_fault
from mlir_lsp.dialects.linalg.meaning.near_misses import distance, explain, resembles
from mlir_lsp.dialects.linalg.meaning.normal_form import normalize
from mlir_lsp.dialects.linalg.meaning.terms import (
    ARGUMENT,
    Term,
    WrittenBody,
    arguments_of,
    named_body,
    written_body,
)
from mlir_lsp.dialects.linalg.named import NAMED_OPS, NamedOp
from mlir_lsp.ir.types import BaseMemRefType, OpaqueType
from mlir_lsp.syntax.tree.ops import Op, Value

# Sums that round: their bits depend on the order of the terms.
_ORDERED_SUMS = ("arith.addf", "complex.add")


class Match(NamedTuple):
    fit: Fit
    signed: bool
    extras: list[str]
    """What the named op cannot carry."""
    filler: Value | None = None
    """The value from outside that a generic with no input fills its output with."""


class NearMiss(NamedTuple):
    name: str
    reason: str


def match_generic(op: Op) -> Match | NearMiss | None:
    form = op.form
    if not op.sound or len(outputs_of(form)) != 1 or None in op.operands:
        return None
    loops, body = loops_of(form), written_body(op)
    if not loops or not body or any(isinstance(t, OpaqueType) for t in form.operand_types):
        return None
    if len(form.operands) == 1:
        return _outside_fill(op, loops, body)
    return _Search(op, loops, body).outcome()


def _outside_fill(op: Op, loops: Loops, body: WrittenBody) -> Match | None:
    end = op.regions[0].last
    value = end.operands[0] if end else None
    covers = loops.maps[0].is_permutation and "r" not in loops.iterators
    if not value or value.region is op.regions[0] or body.effect or not covers:
        return None
    return Match(Fit(NAMED_OPS["linalg.fill"], (0,), ()), True, body.extras, value)


def _buffer_of(value: Value) -> Value:
    """What a view or a cast is of."""
    seen = {value}
    while value.is_result and value.op.form.has_trait("ViewLikeOpInterface"):
        source = next(iter(value.op.operands), None)
        if source is None or source in seen:
            break
        seen.add(value := source)
    return value


class _Search:
    def __init__(self, op: Op, loops: Loops, body: WrittenBody) -> None:
        self.form, self.loops, self.body = op.form, loops, body
        self.value = normalize(body.value, self.form.catalog)
        self.arguments = arguments_of(op.form)
        self.buffers = [_buffer_of(value) for value in op.operands if value]
        self.names = [value.spelling for value in op.operands if value]

    def outcome(self) -> Match | NearMiss | None:
        fitting = fits(self.loops, self.form.operand_types, self.form.catalog)
        refusal = None
        for fit in fitting:
            for signed, wanted in self._bodies(fit):
                if wanted == self.value:
                    reason = self._objection(fit)
                    if reason is None:
                        return Match(fit, signed, self.body.extras)
                    refusal = refusal or NearMiss(fit.named.name, reason)
        if refusal:
            return refusal
        misses = [miss for fit in fitting for miss in self._other_body(fit)]
        nearest = min(misses, key=lambda miss: miss[0], default=None)
        return nearest[1] if nearest else self._other_maps()

    def _bodies(self, fit: Fit) -> Iterator[tuple[bool, Term]]:
        """With each value of `cast` that the op takes."""
        body = fit.named.body_for(self.arguments[-1].type)
        for signed in (True, False) if fit.named.obeys_cast else (True,):
            arguments = [self.arguments[n] for n in fit.order]
            if term := body and named_body(body, arguments, signed, fit.loops):
                yield signed, normalize(term, self.form.catalog)

    def _objection(self, fit: Fit) -> str | None:
        name = fit.named.name
        if self.body.effect:
            return f"{self.body.effect} may have an effect; {name} has no place for it"
        if [*fit.loops] != sorted(fit.loops) and self._reads_what_it_writes():
            return f"{name} would visit the buffer that it reads and writes in another order"
        sizes = loop_sizes(self.loops.maps, [shape_of(t) for t in self.form.operand_types])
        summed = [n for n in fit.loops if self.loops.iterators[n] == "r" and sizes[n] != 1]
        if self.value.op in _ORDERED_SUMS and summed != sorted(summed):
            return f"{name} would add up its terms in another order, which rounds differently"
        return None

    def _reads_what_it_writes(self) -> bool:
        """Whether an input is other elements of the output's buffer."""
        *inputs, output = zip(self.form.operands, self.buffers, self.loops.maps, strict=True)
        if not isinstance(output[0].type, BaseMemRefType):
            return False
        is_pointwise = "r" not in self.loops.iterators
        return any(
            buffer is output[1]
            and not (is_pointwise and map_ is output[2] and self.names[use.index] == self.names[-1])
            for use, buffer, map_ in inputs
        )

    def _other_body(self, fit: Fit) -> Iterator[tuple[int, NearMiss]]:
        """Each way in which an op with the right loops is near, and how far off it is."""
        name, element = fit.named.name, self.arguments[-1].type
        body = fit.named.body_for(element)
        if body is None:
            if "r" in self.loops.iterators:
                yield 100, NearMiss(name, f"{name} cannot compute in {element}")
            return
        uncast = named_body(body, [Term(ARGUMENT, element, (), n) for n in fit.order])
        is_alike = uncast is not None and resembles(
            self.value, normalize(uncast, self.form.catalog)
        )
        if not is_alike and "r" not in self.loops.iterators:
            return
        penalty = 0 if is_alike else 50
        for _, wanted in self._bodies(fit):
            reason = explain(self.value, wanted, name, self.names)
            yield penalty + distance(self.value, wanted), NearMiss(name, reason)
        for number, operand in enumerate(fit.order[:-1]):
            if fault := input_fault(body, number, self.arguments[operand].type, element):
                yield penalty + 10, NearMiss(name, f"{name} {fault}")

    def _other_maps(self) -> NearMiss | None:
        """An op with the same body, and loops of the same sort."""
        maps, reductions = self.loops.maps, self.loops.iterators.count("r")
        slides = any(map_.dim_positions is None for map_ in maps)

        def is_like(named: NamedOp) -> bool:
            if named.iterators is None:
                takes_scalar = len(maps) == 2 and not maps[0].results
                return not reductions and (named.name == "linalg.fill") == takes_scalar
            has_window = any(isinstance(result, list) for result in named.results[0])
            return named.iterators.count("r") == reductions and has_window == slides

        def rank_distance(named: NamedOp) -> int:
            pairs = zip(named.results, maps, strict=False)
            return sum(abs(len(results) - len(map_.results)) for results, map_ in pairs)

        named_ops = candidates(len(maps) - 1, self.form.catalog)
        for named in sorted(filter(is_like, named_ops), key=rank_distance):
            fitting = (Fit(named, order, ()) for order in operand_orders(len(maps) - 1))
            if any(body == self.value for fit in fitting for _, body in self._bodies(fit)):
                return NearMiss(named.name, f"the loops differ; {named.name} {_indexing(named)}")
        return None


def _indexing(named: NamedOp) -> str:
    if named.iterators is None:
        return "visits each element of its operands once, all in the same order"
    lists = (f"[{', '.join(map(str, map_.results))}]" for map_ in named.maps())
    return f"indexes its operands with {', '.join(lists)}"

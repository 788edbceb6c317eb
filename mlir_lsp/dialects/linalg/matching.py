"""The named op that a generic is: the one with the same loops and the same normalized body."""

from collections.abc import Iterator
from typing import NamedTuple

from mlir_lsp.analysis.plan import is_sound
from mlir_lsp.catalog.catalog import bundled_catalog
from mlir_lsp.dialects.linalg.bounds import loop_sizes
from mlir_lsp.dialects.linalg.fitting import Fit, candidates, fits, operand_orders
from mlir_lsp.dialects.linalg.implicit_casts import input_fault
from mlir_lsp.dialects.linalg.loops import Loops, loops_of, outputs_of, shape_of
from mlir_lsp.dialects.linalg.named import NAMED_OPS
from mlir_lsp.dialects.linalg.near_misses import distance, explain, resembles
from mlir_lsp.dialects.linalg.normal_form import normalize
from mlir_lsp.dialects.linalg.terms import (
    ARGUMENT,
    Term,
    WrittenBody,
    arguments_of,
    named_body,
    written_body,
)
from mlir_lsp.ir.types import OpaqueType
from mlir_lsp.syntax.tree import Op, Value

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
    if not is_sound(op) or len(outputs_of(form)) != 1 or None in op.operands:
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


class _Search:
    def __init__(self, op: Op, loops: Loops, body: WrittenBody) -> None:
        self.form, self.loops, self.body = op.form, loops, body
        self.value = normalize(body.value)
        self.arguments = arguments_of(op.form)
        self.names = [value.spelling for value in op.operands if value]

    def outcome(self) -> Match | NearMiss | None:
        fitting = fits(self.loops, self.form.operand_types)
        refusal = None
        for fit in fitting:
            for signed, wanted in self._bodies(fit):
                if wanted == self.value:
                    reason = self._objection(fit)
                    if reason is None:
                        return Match(fit, signed, self.body.extras)
                    refusal = refusal or NearMiss(fit.named.name, reason)
        misses = [miss for fit in fitting for miss in self._other_body(fit)]
        nearest = min(misses, key=lambda miss: miss[0], default=None)
        return refusal or (nearest[1] if nearest else self._other_maps())

    def _bodies(self, fit: Fit) -> Iterator[tuple[bool, Term]]:
        """With each value of `cast` that the op takes."""
        definition = bundled_catalog().op(fit.named.name)
        body = fit.named.body_for(self.arguments[-1].type)
        for signed in (True, False) if definition and "cast" in definition.attributes else (True,):
            arguments = [self.arguments[n] for n in fit.order]
            if term := body and named_body(body, arguments, signed, fit.loops):
                yield signed, normalize(term)

    def _objection(self, fit: Fit) -> str | None:
        name = fit.named.name
        if self.body.effect:
            return f"{self.body.effect} may have an effect; {name} has no place for it"
        sizes = loop_sizes(self.loops.maps, [shape_of(t) for t in self.form.operand_types])
        summed = [n for n in fit.loops if self.loops.iterators[n] == "r" and sizes[n] != 1]
        if self.value.op in _ORDERED_SUMS and summed != sorted(summed):
            return f"{name} would add up its terms in another order, which rounds differently"
        return None

    def _other_body(self, fit: Fit) -> Iterator[tuple[int, NearMiss]]:
        """Each way in which an op with the right loops is near, and how far off it is."""
        name, element = fit.named.name, self.arguments[-1].type
        body = fit.named.body_for(element)
        if body is None:
            if "r" in self.loops.iterators:
                yield 100, NearMiss(name, f"{name} cannot compute in {element}")
            return
        uncast = named_body(body, [Term(ARGUMENT, element, (), n) for n in fit.order])
        is_alike = uncast is not None and resembles(self.value, normalize(uncast))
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
        """An op with the same body, whose operands have the same ranks."""
        ranks = [len(map_.results) for map_ in self.loops.maps]
        for named in candidates(len(ranks) - 1):
            for order in operand_orders(len(ranks) - 1):
                if named.iterators is None:
                    is_like = (named.name == "linalg.fill") == (ranks[0] == 0 and len(ranks) == 2)
                    is_like &= "r" not in self.loops.iterators
                    wanted = "visits each element of its operands once, all in the same order"
                else:
                    is_like = [len(each) for each in named.results] == [ranks[n] for n in order]
                    maps = (str(map_)[len("affine_map<") : -1] for map_ in named.maps())
                    wanted = f"indexes its operands with {', '.join(maps)}" if is_like else ""
                bodies = self._bodies(Fit(named, order, ())) if is_like else ()
                if any(body == self.value for _, body in bodies):
                    return NearMiss(named.name, f"the loops differ; {named.name} {wanted}")
        return None

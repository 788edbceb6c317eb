"""The lists of dimensions, sizes and strides that ops carry, and what is asked of them."""

from collections.abc import Iterable, Sequence
from typing import Self

from mlir_lsp.analysis.declared.op_values import OpValue
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT
from mlir_lsp.codes.model import Code
from mlir_lsp.codes.stablehlo import STABLEHLO_DIMENSION
from mlir_lsp.dialects.stablehlo.compatibility import sizes
from mlir_lsp.ir.elements import integers
from mlir_lsp.ir.types import Shape, spell_shape
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.verify.rules import Findings
from mlir_lsp.verify.values import parameter


class Numbers(tuple[int, ...]):
    """Integers that know their name, and where they are written."""

    form: Form
    name: str
    span: Span

    def __new__(cls, values: Iterable[int], form: Form, name: str, span: Span) -> Self:
        made = super().__new__(cls, values)
        made.form, made.name, made.span = form, name, span
        return made

    def must(self, wanted: str, code: Code = STABLEHLO_DIMENSION) -> Finding:
        message = f"'{self.name}' of '{self.form.name}' must {wanted}, but is {list(self)}"
        return Finding(self.span, message, code=code)

    def has_length(self, wanted: int, why: str) -> Findings:
        if len(self) != wanted:
            yield self.must(f"have {wanted} {'entry' if wanted == 1 else 'entries'}, {why}")

    def one_for_each_dimension(self, value: OpValue) -> Findings:
        return self.has_length(len(sizes(value)), f"one for each dimension of {value}")

    def pairs_with(self, other: "Numbers") -> Findings:
        return self.has_length(len(other), f"like '{other.name}'")

    def are_below(self, rank: int, owner: object) -> Findings:
        if not all(0 <= dim < rank for dim in self):
            yield self.must(f"name dimensions of {owner}, which has rank {rank}")

    def are_axes_of(self, value: OpValue) -> Findings:
        """Each is a dimension of `value`, and none comes twice."""
        yield from self.are_below(len(sizes(value)), value)
        yield from self.are_distinct()

    def are_distinct(self, *others: "Numbers") -> Findings:
        if len(set(self)) < len(self):
            yield self.must("name no dimension twice")
        for other in others:
            if not set(self).isdisjoint(other):
                yield self.must(f"share no dimension with '{other.name}', which is {list(other)}")

    def ascend(self) -> Findings:
        if list(self) != sorted(self):
            yield self.must("be in ascending order")

    def are_at_least(self, least: int) -> Findings:
        if min(self, default=least) < least:
            yield self.must(f"hold nothing below {least}", ATTRIBUTE_CONSTRAINT)

    def fit_in(self, shape: Shape, owner: OpValue) -> Findings:
        """They are sizes or limits, one for each dimension."""
        yield from self.are_at_least(0)
        if any(most is not None and n > most for n, most in zip(self, shape, strict=True)):
            yield self.must(f"fit in {owner}, whose shape is {spell_shape(shape)}")


def numbers(form: Form, name: str, default: Sequence[int] = ()) -> Numbers:
    """An attribute that is a list. Older exports spell it `dense<...>`."""
    found = form.integers(name) or integers(form.attributes.get(name)) or default
    return Numbers(found, form, name, form.attribute_span(name))


def fields(form: Form, attribute: str, *names: str) -> list[Numbers]:
    """Lists inside an attribute such as `#stablehlo.gather<...>`."""
    holder, span = form.attributes[attribute], form.attribute_span(attribute)
    return [Numbers(parameter(holder, name) or (), form, name, span) for name in names]


def constant_numbers(ctx: Context, value: OpValue) -> Numbers | None:
    """The elements of an operand that comes straight from a constant op."""
    assert value.operand
    found = integers(ctx.constant(value.operand))
    return None if found is None else Numbers(found, value.form, value.group, value.operand.span)


def without(shape: Sequence[int | None], *dropped: Iterable[int]) -> list[int | None]:
    gone = {dim for dims in dropped for dim in dims}
    return [size for dim, size in enumerate(shape) if dim not in gone]


def replaced(shape: Sequence[int | None], dim: int, size: int | None) -> list[int | None]:
    return [*shape[:dim], size, *shape[dim + 1 :]]

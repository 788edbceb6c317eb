"""Dot products and convolutions."""

from collections.abc import Sequence

from mlir_lsp.analysis.declared.op_values import OpValue
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT, TYPE_CONSTRAINT
from mlir_lsp.codes.stablehlo import STABLEHLO_SHAPE
from mlir_lsp.dialects.stablehlo.compatibility import (
    compatible_elements,
    is_tensor,
    quantization,
    sizes,
    unverified,
)
from mlir_lsp.dialects.stablehlo.numbers import Numbers, constant_numbers, fields, numbers, without
from mlir_lsp.dialects.stablehlo.windows import check_window, window_counts, written_padding
from mlir_lsp.ir.attributes import ArrayAttr
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.checks import has_shape, has_size, same_ranks, same_sizes
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import group, named, parameter, result_of
from mlir_lsp.verify.wording import attribute_must, must, needs

rules = Rules()

_CONVOLUTIONS = "stablehlo.convolution stablehlo.dynamic_conv"
_COUNTS = ("lhs_component_count", "rhs_component_count", "num_primitive_operations")


@rules.local(
    ATTRIBUTE_CONSTRAINT, on=f"stablehlo.dot stablehlo.dot_general {_CONVOLUTIONS}", stepwise=True
)
def precision(form: Form) -> Findings:
    config, algorithm = map(form.attributes.get, ("precision_config", "algorithm"))
    given = config.items if isinstance(config, ArrayAttr) else ()
    if len(given) > 2:
        yield attribute_must(form, "precision_config", "have at most one entry for each operand")
    if algorithm and algorithm.understood and form.name == "stablehlo.dot_general":
        if any(parameter(each, "value") in ("HIGH", "HIGHEST") for each in given):
            yield attribute_must(form, "precision_config", "be DEFAULT beside an 'algorithm'")
        if any(parameter(algorithm, name) < 1 for name in _COUNTS):
            yield attribute_must(form, "algorithm", "have positive counts")


@rules.local(STABLEHLO_SHAPE, on="stablehlo.dot", stepwise=True)
def dot(form: Form) -> Findings:
    lhs, rhs = named(form, "lhs rhs")
    for side in (lhs, rhs):
        if len(sizes(side)) not in (1, 2):
            yield must(side, "have rank 1 or 2")._replace(code=TYPE_CONSTRAINT)
    yield from same_sizes((lhs, len(sizes(lhs)) - 1), (rhs, 0))
    yield from is_tensor(result_of(form), sizes(lhs)[:-1] + sizes(rhs)[1:])


class Contraction:
    """The operands of a general dot product, each with its batch and contracting dimensions."""

    def __init__(self, form: Form, attribute: str) -> None:
        self.lhs, self.rhs = named(form, "lhs rhs")
        self.left, self.right = (
            fields(form, attribute, f"{side}_batching_dimensions", f"{side}_contracting_dimensions")
            for side in ("lhs", "rhs")
        )

    def check(self) -> Findings:
        for value, (batch, contracted) in ((self.lhs, self.left), (self.rhs, self.right)):
            yield from batch.are_axes_of(value)
            yield from contracted.are_axes_of(value)
            yield from contracted.are_distinct(batch)
        for left, right in zip(self.left, self.right, strict=True):
            yield from right.pairs_with(left)
            for a, b in zip(left, right, strict=True):
                yield from same_sizes((self.lhs, a), (self.rhs, b))

    def shape(self, groups: Sequence[int] = ()) -> list[int | None]:
        """Of the result. `groups` are further dimensions of `rhs` that it lacks."""
        lhs, rhs = sizes(self.lhs), sizes(self.rhs)
        batch = [lhs[dim] for dim in self.left[0]]
        return batch + without(lhs, *self.left) + without(rhs, *self.right, groups)


@rules.local(STABLEHLO_SHAPE, on="stablehlo.dot_general", stepwise=True)
def dot_general(form: Form) -> Findings:
    contraction = Contraction(form, "dot_dimension_numbers")
    yield from contraction.check()
    yield from is_tensor(result_of(form), contraction.shape())


def convolution_layouts(form: Form) -> list[Numbers]:
    """For the input, the kernel and the output: two lettered dimensions, then the spatial ones."""
    holder, span = form.attributes["dimension_numbers"], form.attribute_span("dimension_numbers")

    def layout(part: str, *roles: str) -> Numbers:
        lettered = [parameter(holder, f"{part}_{role}_dimension") or 0 for role in roles]
        spatial = parameter(holder, f"{part}_spatial_dimensions") or ()
        return Numbers([*lettered, *spatial], form, f"{part} dimensions", span)

    return [
        layout("input", "batch", "feature"),
        layout("kernel", "input_feature", "output_feature"),
        layout("output", "batch", "feature"),
    ]


def _divides(value: OpValue, dim: int, attribute: str) -> Findings:
    size, count = sizes(value)[dim], value.form.integer(attribute) or 1
    if size is not None and size % count:
        yield must(value, f"have a multiple of '{attribute}', {count}, in dimension {dim}")


def _check_groups(lhs: OpValue, rhs: OpValue, image: Numbers, kernel: Numbers) -> Findings:
    form = lhs.form
    groups = form.integer("feature_group_count") or 1
    if groups > 1 and form.integer("batch_group_count") != 1:
        both = needs(form, "'feature_group_count' or 'batch_group_count' to be 1")
        yield both._replace(code=ATTRIBUTE_CONSTRAINT)
    yield from _divides(lhs, image[0], "batch_group_count")
    yield from _divides(lhs, image[1], "feature_group_count")
    yield from _divides(rhs, kernel[1], "batch_group_count")
    yield from _divides(rhs, kernel[1], "feature_group_count")
    if (features := sizes(lhs)[image[1]]) is not None:
        reason = f"the number of features of {lhs}{' in each group' * (groups > 1)}"
        yield from has_size(rhs, kernel[0], features // groups, reason)


@rules.local(STABLEHLO_SHAPE, on=_CONVOLUTIONS, stepwise=True)
def convolved_operands(form: Form) -> Findings:
    lhs, rhs = named(form, "lhs rhs")
    yield from same_ranks(lhs, rhs)
    if not quantization(lhs.type) and not quantization(rhs.type):
        yield from compatible_elements(lhs, rhs)
    layouts = convolution_layouts(form)
    for layout in layouts:
        yield from layout.one_for_each_dimension(lhs)
        yield from layout.are_axes_of(lhs)
    yield from _check_groups(lhs, rhs, *layouts[:2])
    for padding in group(form, "padding"):
        yield from has_shape(padding, (len(layouts[0]) - 2, 2), "a pair for each spatial dimension")


def _check_window(form: Form) -> Findings:
    (rhs,), (_, _, *spatial) = named(form, "rhs"), convolution_layouts(form)[1]
    rank = len(spatial)
    yield from check_window(form, rank, "window_strides lhs_dilation rhs_dilation")
    reversal = numbers(form, "window_reversal", [0] * rank)
    yield from reversal.has_length(rank, "one for each spatial dimension")
    if any(sizes(rhs)[dim] == 0 for dim in spatial):
        yield must(rhs, "not be empty in a spatial dimension")


def _check_result(form: Form, padding: Sequence[int] | None) -> Findings:
    """`padding` is None where it is not known."""
    lhs, rhs = named(form, "lhs rhs")
    image, kernel, output = convolution_layouts(form)
    batch, _, *space = (sizes(lhs)[dim] for dim in image)
    _, features, *window = (sizes(rhs)[dim] for dim in kernel)
    counts = window_counts(form, space, window, ("lhs_dilation", "rhs_dilation"), padding)
    found = [batch and batch // (form.integer("batch_group_count") or 1), features, *counts]
    return is_tensor(result_of(form), [found[output.index(dim)] for dim in range(len(found))])


@rules.local(STABLEHLO_SHAPE, on="stablehlo.convolution", stepwise=True)
def convolution(form: Form) -> Findings:
    yield from _check_window(form)
    yield from _check_result(form, written_padding(form))


@rules.contextual(STABLEHLO_SHAPE, on="stablehlo.dynamic_conv", stepwise=True)
def dynamic_convolution(op: Op, ctx: Context) -> Findings:
    padding = constant_numbers(ctx, *named(op.form, "padding"))
    yield from unverified(_check_window(op.form), padding is None)
    yield from unverified(_check_result(op.form, padding))

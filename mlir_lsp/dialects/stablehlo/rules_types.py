"""What StableHLO and CHLO ask of the types of any op, by its traits."""

from mlir_lsp.analysis.declared.op_values import OpValue, operands_of, results_of
from mlir_lsp.codes.constraints import TYPE_RELATION
from mlir_lsp.codes.parsing import INVALID_TYPE
from mlir_lsp.codes.stablehlo import STABLEHLO_QUANTIZATION
from mlir_lsp.dialects.stablehlo.compatibility import (
    bounds_of,
    compatible,
    compatible_elements,
    quantization,
)
from mlir_lsp.ir.types import DialectType, RankedTensorType
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.wording import coded, must

rules = Rules()


def _has_several_types(form: Form) -> bool:
    return len({*form.operand_types, *form.result_types}) > 1


def is_annotated(form: Form) -> bool:
    """Whether some tensor has an encoding or is quantized, which few are."""
    return any(
        isinstance(type_, RankedTensorType)
        and (type_.encoding or isinstance(type_.element, DialectType))
        for type_ in (*form.operand_types, *form.result_types)
    )


@rules.local(INVALID_TYPE, on="AnyHlo", when=is_annotated, stepwise=True)
def annotations(form: Form) -> Findings:
    for value in operands_of(form) + results_of(form):
        if isinstance(value.type, RankedTensorType):
            yield from _bounds(value, value.type)
            yield from coded(STABLEHLO_QUANTIZATION, _scales(value, value.type))


def _bounds(value: OpValue, type_: RankedTensorType) -> Findings:
    bounds = bounds_of(type_)
    if bounds is None:
        return
    if len(bounds) != type_.rank:
        yield must(value, "have one bound, or a '?', for each dimension")
    elif any(None not in pair for pair in zip(type_.shape, bounds, strict=True)):
        yield must(value, "have bounds only for its dynamic dimensions")


def _scales(value: OpValue, type_: RankedTensorType) -> Findings:
    found = quantization(type_)
    if found is None:
        return
    low, high = found.limits
    if not all(low <= zero <= high for _, zero in found.scales):
        yield must(value, f"have zero points from {low} to {high}")
    if found.axis is None:
        return
    if found.axis >= type_.rank:
        yield must(value, "be quantized along one of its dimensions")
    elif type_.shape[found.axis] not in (None, len(found.scales)):
        yield must(value, f"have one scale for each index of dimension {found.axis}")


@rules.local(TYPE_RELATION, on="CompatibleTypes", when=_has_several_types, stepwise=True)
def one_type(form: Form) -> Findings:
    return compatible(*operands_of(form), *results_of(form))


@rules.local(TYPE_RELATION, on="CompatibleElements", stepwise=True)
def one_element_type(form: Form) -> Findings:
    return compatible_elements(*operands_of(form), *results_of(form))

"""Converting a value with StableHLO's own ops."""

from mlir_lsp.dialects.stablehlo.compatibility import quantization
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I1, ComplexType, RankedTensorType, shapes_conflict
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.casts import CastOps, CastPlan, NoCast, require

actions = Actions()

_SIGNATURE = "({source}) -> {result}"


def _convert(plan: CastPlan, source: Type, target: Type) -> None:
    if not isinstance(source, RankedTensorType) or not isinstance(target, RankedTensorType):
        raise NoCast
    if not shapes_conflict(source.shape, target.shape):
        _elements(plan, source, target)
        return
    value = _elements(plan, source, source.with_element(target.element))
    require(source.element_count is not None and target.element_count is not None)
    old, new = ([size for size in type_.shape if size != 1] for type_ in (source, target))
    if old == new:
        plan.add("stablehlo.reshape", target, value, types=_SIGNATURE, loss="")
        return
    # As NumPy would, with the last dimensions lined up.
    places = range(target.rank - source.rank, target.rank)
    require(places.start >= 0)
    require(all(n in (1, target.shape[d]) for n, d in zip(source.shape, places, strict=True)))
    op, dims = "stablehlo.broadcast_in_dim", f", dims = {list(places)}"
    plan.add(op, target, value, types=_SIGNATURE, options=dims, loss="repeats the elements")


def _elements(plan: CastPlan, source: RankedTensorType, target: Type) -> int:
    assert isinstance(target, RankedTensorType)
    value, before, after = 0, quantization(source), quantization(target)

    def step(op: str, result: Type, loss: str | None = None) -> int:
        if result is plan.types[value]:
            return value
        return plan.add(f"stablehlo.{op}", result, value, types=_SIGNATURE, loss=loss)

    if before and source is not target:
        value = step("uniform_dequantize", source.with_element(before.expressed), "")
    if after and source is not target:
        value = step("convert", target.with_element(after.expressed))
        return step("uniform_quantize", target, "may round or clamp")
    return step("convert", target, _loss(source.element, target.element))


def _loss(source: Type, target: Type) -> str | None:
    """None where it is what arith's casts would lose."""
    if source is target:
        return ""
    if target is I1:
        return "all but zero become true"
    if isinstance(source, ComplexType):
        return "may round" if isinstance(target, ComplexType) else "drops the imaginary part"
    return "" if source is I1 or isinstance(target, ComplexType) else None


def _bitcast(source: Type, target: Type) -> str | None:
    return "stablehlo.bitcast_convert" if isinstance(source, RankedTensorType) else None


CASTS = CastOps(_convert, _bitcast, _SIGNATURE)
actions.casts("stablehlo", CASTS)

"""Converting a value in Triton's code: its elements, then its layout, then its shape."""

from dataclasses import replace

from mlir_lsp.dialects.shared.triton.layout_keys import sliced
from mlir_lsp.dialects.shared.triton.layouts import as_layout
from mlir_lsp.dialects.shared.triton.types import is_pointer
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import (
    F32,
    I64,
    FloatType,
    RankedTensorType,
    bit_width,
    element_of,
    is_signless,
    with_element,
)
from mlir_lsp.rewrite.casts import CastOps, CastPlan, NoCast, plan_cast, require

_ARROW = "{source} -> {result}"


def _add(plan: CastPlan, op: str, result: Type, options: str = "", loss: str | None = "") -> None:
    """Each step takes the result of the one before it."""
    plan.add(op, result, len(plan.steps), types=_ARROW, options=options, loss=loss)


def _convert(plan: CastPlan, source: Type, target: Type) -> None:
    require(source is element_of(source) or isinstance(source, RankedTensorType))
    _elements(plan, element_of(target))
    have = plan.types[-1]
    if have is target:
        return
    if not isinstance(target, RankedTensorType):
        raise NoCast
    if not isinstance(have, RankedTensorType):
        _add(plan, "tt.splat", target)
    elif have.rank == target.rank:
        _lay_out(plan, have, replace(have, encoding=target.encoding))
        if have.shape != target.shape:
            _add(plan, "tt.broadcast", target)
    else:
        _expand(plan, have, target)


def _lay_out(plan: CastPlan, have: RankedTensorType, wanted: RankedTensorType) -> None:
    if have is not wanted:
        require(bool(have.encoding and wanted.encoding))
        _add(plan, "ttg.convert_layout", wanted)


def _expand(plan: CastPlan, have: RankedTensorType, target: RankedTensorType) -> None:
    """Only a new dimension of size 1: along which to repeat a tensor is for the user to say."""
    sizes = have.shape
    for axis in range(have.rank + 1):
        if target.shape == (*sizes[:axis], 1, *sizes[axis:]):
            parent = as_layout(target.encoding)
            _lay_out(plan, have, replace(have, encoding=parent and sliced(parent, axis)))
            _add(plan, "tt.expand_dims", target, f" {{axis = {axis} : i32}}")
            return
    raise NoCast


def _is_small_float(type_: Type) -> bool:
    return isinstance(type_, FloatType) and type_.width == 8


def _elements(plan: CastPlan, target: Type) -> None:
    have = plan.types[-1]
    source, wanted = element_of(have), with_element(have, target)
    if source is target:
        return
    if is_pointer(source) and is_pointer(target):
        _add(plan, "tt.bitcast", wanted)
    elif is_pointer(source):
        # An address goes only into an integer that holds it.
        require(target is I64)
        _add(plan, "tt.ptr_to_int", wanted)
    elif is_pointer(target):
        require(source is I64)
        _add(plan, "tt.int_to_ptr", wanted)
    elif _is_small_float(source) or _is_small_float(target):
        _small_floats(plan, source, target)
    else:
        require(all(is_signless(each) or isinstance(each, FloatType) for each in (source, target)))
        for step in plan_cast(have, wanted, plan.signed) or ():
            plan.add(step.op, step.result, len(plan.steps))


def _small_floats(plan: CastPlan, source: Type, target: Type) -> None:
    """Triton lowers these only in `tt.fp_to_fp`, and only to or from a wider float."""
    other = target if _is_small_float(source) else source
    if not isinstance(other, FloatType) or other.width not in (16, 32):
        _elements(plan, F32)
        _elements(plan, target)
    else:
        options = ", rounding = rtne" if bit_width(target) == 8 else ""
        _add(plan, "tt.fp_to_fp", with_element(plan.types[-1], target), options, loss=None)


CASTS = CastOps(_convert, lambda source, target: "tt.bitcast", _ARROW)

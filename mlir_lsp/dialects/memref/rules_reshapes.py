"""Giving a memref another shape."""

from mlir_lsp.codes.shaped_types import INVALID_REASSOCIATION, LAYOUT_MISMATCH, RESHAPE_MISMATCH
from mlir_lsp.dialects.shared.reshapes import (
    Groups,
    check_group_sizes,
    check_groups,
    check_output_shape,
    check_shape_operand,
    expanded_and_collapsed,
    reassociation,
)
from mlir_lsp.dialects.shared.strides import (
    Number,
    check_identity_layouts,
    check_strided_layouts,
    conflict,
    has_identity_layout,
    strides_of,
    times,
)
from mlir_lsp.ir.attributes import StridedLayoutAttr
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import MemRefType, RankedType, Shape
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import same_elements
from mlir_lsp.verify.indexing import as_shape
from mlir_lsp.verify.memory_spaces import same_spaces
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import result_of, value_of
from mlir_lsp.verify.wording import spell_size, wrong_type

rules = Rules()

_REGROUPINGS = "memref.expand_shape memref.collapse_shape"

rules.local(LAYOUT_MISMATCH, on=_REGROUPINGS)(check_strided_layouts)
rules.local(INVALID_REASSOCIATION, on=_REGROUPINGS)(check_groups)
rules.local(RESHAPE_MISMATCH, on=_REGROUPINGS)(check_group_sizes)
rules.local(RESHAPE_MISMATCH, on="memref.expand_shape")(check_output_shape)


@rules.local(RESHAPE_MISMATCH, on=_REGROUPINGS)
def same_buffer(form: Form) -> Findings:
    types = expanded_and_collapsed(form)
    if types and not types[1].shape and set(types[0].shape) - {1}:
        message = f"'{form.name}' pairs '{types[1]}' with '{types[0]}', whose sizes must all be 1"
        yield Finding(form.result_span(), message)
    else:
        yield from same_spaces(value_of(form, form.operands[0]), result_of(form))


@rules.local(RESHAPE_MISMATCH, on="memref.expand_shape")
def output_sizes(form: Form) -> Findings:
    result = form.result_type
    if not isinstance(result, RankedType):
        return
    listed = as_shape(form.integers("static_output_shape") or ())
    for dim, (size, entry) in enumerate(zip(result.shape, listed, strict=True)):
        if size not in (None, entry):
            message = (
                f"'output_shape' gives dimension {dim} the size {spell_size(entry)}, "
                f"but in '{result}' it is {size}"
            )
            yield Finding(form.attribute_span("static_output_shape"), message)
            return


@rules.local(LAYOUT_MISMATCH, on=_REGROUPINGS)
def regrouped_layout(form: Form) -> Findings:
    source, result, groups = form.operands[0].type, form.result_type, reassociation(form)
    if not isinstance(source, MemRefType) or not isinstance(result, MemRefType) or groups is None:
        return
    old, layout = strides_of(source, [result]), None
    if old is None or strides_of(result, [source]) is None or [] in groups:
        return
    if source.layout and not has_identity_layout(source):
        if form.name == "memref.expand_shape":
            strides = _expanded_strides(old.strides, result.shape, groups)
        else:
            strides = tuple(_collapsed_stride(old.strides, source.shape, each) for each in groups)
            for group, stride in zip(groups, strides, strict=True):
                if _has_gap(old.strides, source.shape, group, stride):
                    message = (
                        f"'{form.name}' cannot join the dimensions {group} of '{source}', "
                        "which are not contiguous in memory"
                    )
                    yield Finding(form.attribute_span("reassociation"), message)
                    return
        layout = StridedLayoutAttr(strides, old.offset)
    wanted = MemRefType(result.shape, result.element, layout, result.memory_space)
    if differ(wanted, result):
        yield wrong_type(result_of(form), wanted)


def _expanded_strides(strides: Shape, shape: Shape, groups: Groups) -> Shape:
    expanded: list[Number] = [1] * len(shape)
    for group, stride in zip(groups, strides, strict=True):
        for dim in reversed(group):
            expanded[dim], stride = stride, times(stride, shape[dim])
    return tuple(expanded)


def _collapsed_stride(strides: Shape, shape: Shape, group: list[int]) -> Number:
    """That of the innermost dimension that is not of size 1, as a dynamic one may yet be."""
    inner = next((dim for dim in reversed(group) if shape[dim] != 1), group[0])
    return strides[inner] if shape[inner] is not None or inner == group[0] else None


def _has_gap(strides: Shape, shape: Shape, group: list[int], stride: Number) -> bool:
    for dim in reversed(group[:-1]):
        stride = times(stride, shape[dim + 1])
        if shape[dim] != 1 and conflict(stride, strides[dim]):
            return True
    return False


@rules.local(RESHAPE_MISMATCH, on="memref.reshape")
def kept_elements(form: Form) -> Findings:
    return same_elements(value_of(form, form.operands[0]), result_of(form))


rules.local(LAYOUT_MISMATCH, on="memref.reshape")(check_identity_layouts)
rules.local(RESHAPE_MISMATCH, on="memref.reshape")(check_shape_operand)

"""Casts into and out of quantized types."""

from mlir_lsp.analysis.declared.op_values import OpValue
from mlir_lsp.codes.quant import QUANT_CAST
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import DialectType, TensorType, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import has_size
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named, shape_of
from mlir_lsp.verify.wording import must

rules = Rules()


@rules.local(QUANT_CAST, on="quant.qcast quant.dcast quant.scast", stepwise=True)
def cast(form: Form) -> Findings:
    plain, quantized = named(form, "input result")
    if isinstance(element_of(plain.type), DialectType):
        plain, quantized = quantized, plain
    element, other = element_of(quantized.type), element_of(plain.type)
    if not isinstance(element, DialectType):
        return
    if form.name == "quant.scast":
        if differ(storage := element.get("storageType"), other):
            yield must(plain, f"hold '{storage}', the storage type of {quantized}")
    elif differ(expressed := element.get("expressedType"), other):
        yield must(plain, f"hold '{expressed}', the expressed type of {quantized}")
    if element.get("layout") is not None:
        yield from _scales_fit(quantized, element)


def _scales_fit(value: OpValue, element: DialectType) -> Findings:
    layout, table = element.get("layout"), element.get("scaleShape")
    shape = shape_of(value)
    if not isinstance(value.type, TensorType) or (shape is None and isinstance(layout, tuple)):
        yield must(value, "be a tensor, as it has scales for several parts")
    if shape is None:
        return
    blocks = dict(layout) if isinstance(layout, tuple) else {layout: 1}
    if (axis := max(blocks, default=-1)) >= len(shape):
        yield must(value, f"have a dimension {axis} to be quantized along")
    if not isinstance(layout, tuple):
        yield from has_size(value, layout, table[0], "one for each scale")
        return
    if len(table) != len(shape):
        yield must(value, f"have the rank of its table of scales, {len(table)}")
    for dim, count in enumerate(table):
        if dim in blocks:
            reason = f"for {counted(count, 'block')} of {blocks[dim]}"
            yield from has_size(value, dim, count * blocks[dim], reason)
        elif count != 1:
            yield must(value, f"have one scale along dimension {dim}, which has no blocks")

"""TOSA ops on data that has one scale for each block of its last dimension."""

from mlir_lsp.analysis.declared.op_values import OpValue
from mlir_lsp.codes.tosa import TOSA_ELEMENT_TYPE, TOSA_SHAPE
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import compatible_shapes, has_shape, has_size, same_elements, same_sizes
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named, shape_of, size_of
from mlir_lsp.verify.wording import must

rules = Rules()

BLOCK_SIZE = 32


@rules.local(TOSA_SHAPE, on="tosa.cast_from_block_scaled tosa.cast_to_block_scaled", stepwise=True)
def block_scaled_cast(form: Form) -> Findings:
    operand, output = named(form, "input_data output_data")
    yield from compatible_shapes(operand, output)
    is_decoding = form.name == "tosa.cast_from_block_scaled"
    data, scale = named(
        form, "input_data input_scale" if is_decoding else "output_data output_scale"
    )
    yield from _whole_blocks(operand)
    if shape := shape_of(data):
        blocks = shape[-1] and shape[-1] // BLOCK_SIZE
        yield from has_shape(scale, [*shape[:-1], blocks], f"one scale for each block of {data}")


@rules.local(TOSA_SHAPE, on="tosa.matmul_t_block_scaled", stepwise=True)
def block_scaled_product(form: Form) -> Findings:
    a, a_scale, b, b_scale, output = named(form, "a_data a_scale b_data b_scale output_data")
    yield from (found._replace(code=TOSA_ELEMENT_TYPE) for found in same_elements(a, b))
    yield from same_sizes((a, 0), (a_scale, 0), (output, 0))
    yield from same_sizes((b, 0), (b_scale, 0))
    if size_of(b, 0) != 1:
        yield from same_sizes((a, 0), (b, 0))
    yield from same_sizes((a, 1), (a_scale, 1), (output, 1))
    yield from same_sizes((b, 1), (b_scale, 1), (output, 2))
    yield from same_sizes((a, 2), (b, 2))
    yield from same_sizes((a_scale, 2), (b_scale, 2))
    for data in (a, b):
        yield from _whole_blocks(data)
        for scale in (a_scale, b_scale):
            channels = size_of(data, 2)
            blocks = channels and channels // BLOCK_SIZE
            yield from has_size(scale, 2, blocks, f"one scale for each block of {data}")


def _whole_blocks(data: OpValue) -> Findings:
    if (size_of(data, -1) or 0) % BLOCK_SIZE:
        yield must(data, f"have a last size that is a multiple of the block size, {BLOCK_SIZE}")

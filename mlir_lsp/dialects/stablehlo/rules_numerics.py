"""Batch normalization, linear algebra, Fourier transforms and random numbers."""

from mlir_lsp.analysis.declared.op_values import OpValue, operands_of, results_of
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT, TYPE_CONSTRAINT, TYPE_RELATION
from mlir_lsp.codes.stablehlo import STABLEHLO_DIMENSION, STABLEHLO_SHAPE
from mlir_lsp.dialects.stablehlo.compatibility import (
    agreeing_shapes,
    is_dynamic,
    is_like,
    is_tensor,
    real_part,
    sizes,
    unverified,
)
from mlir_lsp.dialects.stablehlo.numbers import numbers
from mlir_lsp.ir.types import F32, F64, ComplexType, FloatType, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_shape, is_axis_of, same_elements, same_ranks, same_sizes
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import result_of
from mlir_lsp.verify.wording import attribute_must, coded, must

rules = Rules()

_LIKE_THE_BATCH = ("operand", "grad_output", "result", "output", "grad_operand")


@rules.local(
    STABLEHLO_SHAPE,
    on="stablehlo.batch_norm_inference stablehlo.batch_norm_training stablehlo.batch_norm_grad",
    stepwise=True,
)
def batch_norm(form: Form) -> Findings:
    values = operands_of(form) + results_of(form)
    yield from coded(STABLEHLO_DIMENSION, is_axis_of(values[0], "feature_index"))
    yield from agreeing_shapes(*(value for value in values if value.group in _LIKE_THE_BATCH))
    by_feature = [value for value in values if value.group not in _LIKE_THE_BATCH]
    yield from agreeing_shapes(*(value for value in by_feature if value.operand))
    axis = form.integer("feature_index") or 0
    features = same_sizes((values[0], axis), *((value, 0) for value in by_feature))
    yield from unverified(features, is_dynamic(*operands_of(form)))


def _square_matrices(value: OpValue) -> Findings:
    last = sizes(value)[-2:]
    if len(last) < 2 or (None not in last and last[0] != last[1]):
        yield must(value, "hold square matrices in its last two dimensions")


@rules.local(STABLEHLO_SHAPE, on="stablehlo.cholesky")
def cholesky(form: Form) -> Findings:
    return _square_matrices(*operands_of(form))


@rules.local(STABLEHLO_SHAPE, on="stablehlo.triangular_solve", stepwise=True)
def triangular_solve(form: Form) -> Findings:
    a, b = operands_of(form)
    if form.keyword("transpose_a") == "TRANSPOSE_INVALID":
        wanted = "be NO_TRANSPOSE, TRANSPOSE or ADJOINT"
        yield attribute_must(form, "transpose_a", wanted)._replace(code=ATTRIBUTE_CONSTRAINT)
    yield from _square_matrices(a)
    yield from same_ranks(a, b)
    *batch, _, order = sizes(a)
    matrix = (order, None) if form.integer("left_side") else (None, order)
    yield from has_shape(b, [*batch, *matrix], f"to go with {a}")
    yield from is_like(result_of(form), b.type)


@rules.local(STABLEHLO_SHAPE, on="stablehlo.fft", stepwise=True)
def fft(form: Form) -> Findings:
    (operand,), kind, lengths = (
        operands_of(form),
        form.keyword("fft_type"),
        numbers(form, "fft_length"),
    )
    shape, part = sizes(operand), real_part(operand.type)
    if not 1 <= len(lengths) <= min(3, len(shape)):
        yield lengths.must(f"have 1 to 3 entries, and no more than {operand} has dimensions")
    is_real = element_of(operand.type) is part
    if is_real != (kind == "RFFT") or part not in (F32, F64):
        wanted = "f32 or f64" if kind == "RFFT" else "complex numbers"
        yield must(operand, f"hold {wanted}, for an {kind}")._replace(code=TYPE_CONSTRAINT)
    if kind in ("FFT", "IFFT"):
        yield from is_like(result_of(form), operand.type)
        return
    # The spectrum of real numbers is symmetric, so only half of it is kept.
    signal = [*shape[: -len(lengths)], *lengths]
    spectrum = [*signal[:-1], lengths[-1] and lengths[-1] // 2 + 1]
    source, target = (signal, spectrum) if is_real else (spectrum, signal)
    yield from has_shape(operand, source, "as 'fft_length' says")
    result = is_tensor(result_of(form), target, ComplexType(part) if is_real else part)
    yield from unverified(result, not lengths[-1])


@rules.local(TYPE_RELATION, on="stablehlo.rng", stepwise=True)
def rng(form: Form) -> Findings:
    a, b, _ = operands_of(form)
    yield from same_elements(a, b, result_of(form))
    if form.keyword("rng_distribution") == "NORMAL" and not isinstance(
        element_of(a.type), FloatType
    ):
        yield must(a, "hold a float, for a normal distribution")._replace(code=TYPE_CONSTRAINT)


@rules.local(STABLEHLO_SHAPE, on="stablehlo.rng_bit_generator")
def rng_bit_generator(form: Form) -> Findings:
    return is_tensor(result_of(form), sizes(*operands_of(form)), why=", like the initial state")

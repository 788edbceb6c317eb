"""Constants, and the ops that work element by element."""

from mlir_lsp.analysis.declared.op_values import operands_of
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT, INVALID_CONSTANT, TYPE_RELATION
from mlir_lsp.codes.stablehlo import STABLEHLO_SHAPE
from mlir_lsp.dialects.stablehlo.compatibility import (
    bits_of,
    compatible,
    compatible_elements,
    is_tensor,
    quantization,
    real_part,
    sizes,
    unverified,
)
from mlir_lsp.ir.attributes import type_of
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import ComplexType, element_of, with_element
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_shape, same_sizes
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named, parameter, result_of
from mlir_lsp.verify.wording import attribute_must, bad_cast, must

rules = Rules()


@rules.local(INVALID_CONSTANT, on="ConstantLike")
def constant(form: Form) -> Findings:
    wanted, stored = form.result_type, quantization(form.result_type)
    written = type_of(form.attributes["value"])
    if stored and written:
        wanted = with_element(wanted, stored.storage)
        if bits_of(written) == bits_of(wanted) or element_of(written) is stored.expressed:
            wanted = with_element(wanted, element_of(written))
    if differ(written, wanted):
        yield attribute_must(form, "value", f"have the type '{wanted}'")


@rules.local(TYPE_RELATION, on="stablehlo.add", stepwise=True)
def add(form: Form) -> Findings:
    """Quantized sums have a rule of their own."""
    if not any(map(quantization, (*form.operand_types, form.result_type))):
        yield from compatible(*operands_of(form), result_of(form))


@rules.local(TYPE_RELATION, on="stablehlo.abs stablehlo.real stablehlo.imag")
def real_result(form: Form) -> Findings:
    (operand,) = operands_of(form)
    return is_tensor(result_of(form), sizes(operand), real_part(operand.type))


@rules.local(TYPE_RELATION, on="stablehlo.complex")
def complex_result(form: Form) -> Findings:
    real, _ = operands_of(form)
    return is_tensor(result_of(form), sizes(real), ComplexType(element_of(real.type)))


@rules.local(TYPE_RELATION, on="stablehlo.compare")
def compare(form: Form) -> Findings:
    return compatible_elements(*operands_of(form))


@rules.local(STABLEHLO_SHAPE, on="stablehlo.select stablehlo.clamp", stepwise=True)
def scalar_or_whole(form: Form) -> Findings:
    """A condition or a limit is one for all elements, or one for each."""
    is_select = form.name == "stablehlo.select"
    data = named(form, "on_true on_false" if is_select else "operand")
    yield from compatible(*data, result_of(form))
    for value in named(form, "pred" if is_select else "min max"):
        if sizes(value):
            yield from has_shape(value, sizes(data[0]), f"like {data[0]}, or rank 0")


@rules.local(STABLEHLO_SHAPE, on="stablehlo.bitcast_convert", stepwise=True)
def bitcast(form: Form) -> Findings:
    values = (*operands_of(form), result_of(form))
    if len({isinstance(element_of(value.type), ComplexType) for value in values}) == 2:
        yield bad_cast(form, "both must be complex, or neither")._replace(code=TYPE_RELATION)
    narrow, wide = sorted(values, key=lambda value: bits_of(value.type))
    parts, rest = divmod(bits_of(wide.type), bits_of(narrow.type))
    if rest:
        yield must(wide, f"have elements whose width is a multiple of {bits_of(narrow.type)}")
    if parts == 1:
        for dim in range(len(sizes(wide))):
            yield from same_sizes((values[0], dim), (values[1], dim))
        yield from unverified(is_tensor(values[1], sizes(values[0])))
    else:
        reason = f"as each element of {wide} is {parts} of its own"
        yield from has_shape(narrow, [*sizes(wide), parts], reason)


@rules.local(
    ATTRIBUTE_CONSTRAINT,
    on="Elementwise",
    when=lambda form: "result_accuracy" in form.attributes,
    stepwise=True,
)
def accuracy(form: Form) -> Findings:
    assert form.definition
    given = form.attributes["result_accuracy"]
    if "result_accuracy" in form.definition.attributes and given.understood:
        tolerances = [parameter(given, name) for name in ("atol", "rtol", "ulps")]
        if min(tolerances) < 0:
            yield attribute_must(form, "result_accuracy", "have no negative tolerance")
        if any(tolerances) != (parameter(given, "mode") == "TOLERANCE"):
            wanted = "have a tolerance if, and only if, its mode is TOLERANCE"
            yield attribute_must(form, "result_accuracy", wanted)

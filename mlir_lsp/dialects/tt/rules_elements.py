"""What holds for every tensor, and the ops that work on each element."""

from math import prod

from mlir_lsp.analysis.declared.op_values import operands_of
from mlir_lsp.analysis.remedies import WrongCast
from mlir_lsp.codes.constraints import (
    ATTRIBUTE_CONSTRAINT,
    CAST_INCOMPATIBLE,
    MISSING_ATTRIBUTE,
)
from mlir_lsp.codes.triton import TRITON_LAYOUT, TRITON_TENSOR_SIZE
from mlir_lsp.dialects.shared.casts import incompatible
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.dialects.shared.triton.checks import (
    check_layouts,
    same_layouts,
    static_shape,
    values_of,
)
from mlir_lsp.dialects.shared.triton.layouts import is_power_of_two
from mlir_lsp.dialects.shared.triton.types import MOST_ELEMENTS, POINTER
from mlir_lsp.ir.types import bit_width, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules, has_known_elements
from mlir_lsp.verify.wording import attribute_must, must, needs

rules = Rules()

check_layouts(rules)


@rules.local(TRITON_TENSOR_SIZE, on="TensorSizeTrait", stepwise=True)
def element_counts(form: Form) -> Findings:
    for value in values_of(form):
        count = prod(static_shape(value) or ())
        if count > MOST_ELEMENTS:
            yield must(value, f"have at most {MOST_ELEMENTS:,} elements")
        if count and not is_power_of_two(count):
            yield must(value, "have a number of elements that is a power of two")


@rules.local(TRITON_LAYOUT, on="SameOperandsEncoding SameOperandsAndResultEncoding", stepwise=True)
def one_layout(form: Form) -> Findings:
    if form.operands:
        only_operands = form.has_trait("SameOperandsEncoding")
        yield from same_layouts(*(operands_of if only_operands else values_of)(form))


@rules.local(CAST_INCOMPATIBLE, on="tt.bitcast", when=has_known_elements)
def bitcast(form: Form) -> Findings:
    source, target = element_of(form.operands[0].type), element_of(form.result_type)
    old, new = as_kind(source, POINTER), as_kind(target, POINTER)
    if bool(old) != bool(new):
        yield incompatible(form, "turns a pointer only into another pointer")
    elif old and new and old.get("addressSpace") != new.get("addressSpace"):
        yield incompatible(form, "cannot change a pointer's address space")
    elif bit_width(source) != bit_width(target):
        yield incompatible(form, "needs elements of one width")


@rules.local(MISSING_ATTRIBUTE, on="tt.fp_to_fp")
def rounding(form: Form) -> Findings:
    old, new = (bit_width(element_of(t)) for t in (form.operands[0].type, form.result_type))
    if old and new and new < old and "rounding" not in form.attributes:
        found = needs(form, "a rounding mode to narrow a float, as in ', rounding = rtne'")
        yield found._replace(remedy=WrongCast())


@rules.local(ATTRIBUTE_CONSTRAINT, on="tt.elementwise_inline_asm")
def packed_elements(form: Form) -> Findings:
    packed = form.integer("packed_element")
    shape = static_shape(operands_of(form)[0]) if form.operands else None
    if packed is not None and packed < 1:
        yield attribute_must(form, "packed_element", "be 1 or more")
    elif packed and shape is not None and prod(shape) % packed:
        yield attribute_must(form, "packed_element", f"divide the {prod(shape)} elements")

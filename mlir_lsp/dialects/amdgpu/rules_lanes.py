"""Moving values between lanes, and packing small floats."""

from mlir_lsp.codes.constraints import TYPE_RELATION
from mlir_lsp.codes.hardware import HARDWARE_LIMIT
from mlir_lsp.ir.attributes import UNIT
from mlir_lsp.ir.types import bit_width, element_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules, has_known_elements
from mlir_lsp.verify.values import result_of
from mlir_lsp.verify.wording import needs, wrong_type

rules = Rules()

_PACKINGS = "amdgpu.packed_scaled_trunc amdgpu.packed_stoch_round_fp8 amdgpu.packed_trunc_2xfp8"


@rules.local(TYPE_RELATION, on=_PACKINGS, when=has_known_elements, stepwise=True)
def packed_into(form: Form) -> Findings:
    existing = form.optional_operand("existing")
    if existing and existing.type is not form.result_type:
        yield wrong_type(result_of(form), existing.type, ", the type of what it packs into")


@rules.local(
    HARDWARE_LIMIT, on="amdgpu.scaled_ext_packed_matrix", when=has_known_elements, stepwise=True
)
def scale_position(form: Form) -> Findings:
    block, lane, byte = map(form.integer, ("blockSize", "firstScaleLane", "firstScaleByte"))
    if bit_width(element_of(form.operands[0].type)) != 8:
        other = 1 if block == 16 else 2
        if byte not in (0, other):
            yield needs(
                form, f"a 'firstScaleByte' of 0 or {other} for blocks of {block}, but has {byte}"
            )
    elif block == 16 and (lane, byte) not in ((0, 0), (16, 2)):
        yield needs(form, f"lane 0 with byte 0, or lane 16 with byte 2, but has {lane} with {byte}")


@rules.local(HARDWARE_LIMIT, on="amdgpu.dpp", when=has_known_elements, stepwise=True)
def data_parallel_primitive(form: Form) -> Findings:
    kind, argument = form.keyword("kind"), form.attributes.get("permArgument")
    if (bit_width(form.operand("src").type) or 0) > 64:
        yield needs(form, f"values of 64 bits at most, but has '{form.operand('src').type}'")
    if kind == "quad_perm":
        lanes = form.integers("permArgument") or ()
        if len(lanes) != 4 or not set(lanes) <= {0, 1, 2, 3}:
            yield needs(form, "four lanes from 0 to 3 for 'quad_perm'")
    elif kind in ("row_shl", "row_shr", "row_ror"):
        if argument is None or form.integer("permArgument") not in (None, *range(1, 16)):
            yield needs(form, f"an amount from 1 to 15 for '{kind}'")
    elif kind and argument not in (None, UNIT):
        yield needs(form, f"no argument for '{kind}', but has {argument}")


@rules.local(HARDWARE_LIMIT, on="amdgpu.permlane_swap", when=has_known_elements, stepwise=True)
def swapped_rows(form: Form) -> Findings:
    if (length := form.integer("row_length")) not in (None, 16, 32):
        yield needs(form, f"rows of 16 or 32 lanes, but has {length}")

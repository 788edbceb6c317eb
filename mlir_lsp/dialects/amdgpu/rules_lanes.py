"""Moving values between lanes, and packing small floats."""

from mlir_lsp.dialects.shared.shaped import wrong_result
from mlir_lsp.dialects.shared.targets import Needs, needs
from mlir_lsp.ir.attributes import UNIT
from mlir_lsp.ir.types import bit_width, element_of
from mlir_lsp.syntax.tree.form import Form

_PACKINGS = "amdgpu.packed_scaled_trunc amdgpu.packed_stoch_round_fp8 amdgpu.packed_trunc_2xfp8"


@needs(_PACKINGS, "type-relation")
def packed_into(form: Form) -> Needs:
    existing = form.optional_operand("existing")
    if existing and existing.type is not form.result_type:
        yield wrong_result(form, existing.type, ", the type of what it packs into")


@needs("amdgpu.scaled_ext_packed_matrix")
def scale_position(form: Form) -> Needs:
    block, lane, byte = map(form.integer, ("blockSize", "firstScaleLane", "firstScaleByte"))
    if bit_width(element_of(form.operands[0].type)) != 8:
        other = 1 if block == 16 else 2
        if byte not in (0, other):
            yield f"a 'firstScaleByte' of 0 or {other} for blocks of {block}, but has {byte}"
    elif block == 16 and (lane, byte) not in ((0, 0), (16, 2)):
        yield f"lane 0 with byte 0, or lane 16 with byte 2, but has {lane} with {byte}"


@needs("amdgpu.dpp")
def data_parallel_primitive(form: Form) -> Needs:
    kind, argument = form.keyword("kind"), form.attributes.get("permArgument")
    if (bit_width(form.operand("src").type) or 0) > 64:
        yield f"values of 64 bits at most, but has '{form.operand('src').type}'"
    if kind == "quad_perm":
        lanes = form.integers("permArgument") or ()
        if len(lanes) != 4 or not set(lanes) <= {0, 1, 2, 3}:
            yield "four lanes from 0 to 3 for 'quad_perm'"
    elif kind in ("row_shl", "row_shr", "row_ror"):
        if argument is None or form.integer("permArgument") not in (None, *range(1, 16)):
            yield f"an amount from 1 to 15 for '{kind}'"
    elif kind and argument not in (None, UNIT):
        yield f"no argument for '{kind}', but has {argument}"


@needs("amdgpu.permlane_swap")
def swapped_rows(form: Form) -> Needs:
    if (length := form.integer("row_length")) not in (None, 16, 32):
        yield f"rows of 16 or 32 lanes, but has {length}"

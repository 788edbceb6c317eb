"""The codes of the quant dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("quant", "The rules that only the quant dialect has")

QUANT_CAST = GROUP.error(
    "quant-cast",
    """A quantized type does not fit the other side of a cast, or the tensor that it is in.

    Wrong:
        func.func @f(%x: f16) {
          %q = quant.qcast %x : f16 to !quant.uniform<i8:f32, 0.5>
          return
        }
    Right:
        func.func @f(%x: f32) {
          %q = quant.qcast %x : f32 to !quant.uniform<i8:f32, 0.5>
          return
        }
    """,
)

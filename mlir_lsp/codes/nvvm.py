"""The codes of the nvvm dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("nvvm", "The rules that only the nvvm dialect has")

NVVM_INTRINSIC = GROUP.error(
    "nvvm-intrinsic",
    """The types or attributes of an NVVM op match no PTX instruction.

    Wrong:
        func.func @f(%mask: i32, %flag: i1) {
          %r = nvvm.vote.sync ballot %mask, %flag -> i1
          return
        }

    Right:
        func.func @f(%mask: i32, %flag: i1) {
          %r = nvvm.vote.sync ballot %mask, %flag -> i32
          return
        }
    """,
)

"""The codes of the irdl dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("irdl", "The rules that only the irdl dialect has")

IRDL_DEFINITION = GROUP.error(
    "irdl-definition",
    """An IRDL definition repeats a name or a list, or has a constraint that cannot hold.

    Wrong:
        irdl.dialect @my {
          irdl.operation @add {
            %any = irdl.any
            irdl.operands(x: %any, x: %any)
          }
        }
    Right:
        irdl.dialect @my {
          irdl.operation @add {
            %any = irdl.any
            irdl.operands(x: %any, y: %any)
          }
        }
    """,
)

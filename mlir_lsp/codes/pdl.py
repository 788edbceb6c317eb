"""The codes of the pdl dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("pdl", "The rules that only the pdl dialect has")

PDL_PATTERN = GROUP.error(
    "pdl-pattern",
    """A PDL pattern matches something that it cannot reach, or builds what it does not describe.

    Wrong:
        pdl.pattern : benefit(1) {
          %x = operand
          %root = operation "my.op"
          rewrite %root with "lower"
        }
    Right:
        pdl.pattern : benefit(1) {
          %x = operand
          %root = operation "my.op"(%x : !pdl.value)
          rewrite %root with "lower"
        }
    """,
)

"""The codes of the ml_program dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("ml_program", "The rules that only the ml_program dialect has")

ML_PROGRAM_GLOBAL = GROUP.error(
    "ml-program-global",
    """An `ml_program.global` is declared or used against its type or its mutability.

    Wrong:
        ml_program.global private @state : tensor<4xf32>
    Right:
        ml_program.global private mutable @state : tensor<4xf32>
    """,
)

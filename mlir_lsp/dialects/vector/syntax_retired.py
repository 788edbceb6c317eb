"""The ops that the vector dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "vector.splat": Heir("vector.broadcast", False),
        "vector.extractelement": Heir("vector.extract", False),
        "vector.insertelement": Heir("vector.insert", False),
        "vector.reshape": Heir("vector.shape_cast", False),
        "vector.matrix_multiply": Heir("llvm.intr.matrix.multiply"),
        "vector.flat_transpose": Heir("llvm.intr.matrix.transpose", False),
        "vector.warp_execute_on_lane_0": Heir("gpu.warp_execute_on_lane_0"),
    }
)

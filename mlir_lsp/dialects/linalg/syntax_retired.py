"""The ops that the linalg dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

_WITH_MAPS = "with transposed 'indexing_maps'"

syntax.retired(
    {
        "linalg.matmul_transpose_a": Heir("linalg.matmul", False, _WITH_MAPS),
        "linalg.matmul_transpose_b": Heir("linalg.matmul", False, _WITH_MAPS),
        "linalg.batch_matmul_transpose_a": Heir("linalg.batch_matmul", False, _WITH_MAPS),
        "linalg.batch_matmul_transpose_b": Heir("linalg.batch_matmul", False, _WITH_MAPS),
        "linalg.matmul_unsigned": Heir("linalg.matmul", False, "with an unsigned 'cast'"),
        "linalg.elemwise_binary": Heir("linalg.elementwise", False, "or an op such as linalg.add"),
        "linalg.elemwise_unary": Heir("linalg.elementwise", False, "or an op such as linalg.exp"),
        "linalg.init_tensor": Heir("tensor.empty", False),
        "linalg.indexed_generic": Heir("linalg.generic", False, "with linalg.index inside"),
        "linalg.pad_tensor": Heir("tensor.pad"),
    }
)

"""Ops that LLVM has removed or renamed, and what stands in for each."""

from typing import NamedTuple

from mlir_lsp.catalog.catalog import Catalog


class Heir(NamedTuple):
    op: str
    only_renamed: bool = True
    """Whether the new name alone makes the op valid again."""
    how: str = ""


_WITH_MAPS = "with transposed 'indexing_maps'"
_REPLACED = {
    "linalg.matmul_transpose_a": Heir("linalg.matmul", False, _WITH_MAPS),
    "linalg.matmul_transpose_b": Heir("linalg.matmul", False, _WITH_MAPS),
    "linalg.batch_matmul_transpose_a": Heir("linalg.batch_matmul", False, _WITH_MAPS),
    "linalg.batch_matmul_transpose_b": Heir("linalg.batch_matmul", False, _WITH_MAPS),
    "linalg.matmul_unsigned": Heir("linalg.matmul", False, "with an unsigned 'cast'"),
    "linalg.elemwise_binary": Heir("linalg.elementwise", False, "or an op such as linalg.add"),
    "linalg.elemwise_unary": Heir("linalg.elementwise", False, "or an op such as linalg.exp"),
    "linalg.init_tensor": Heir("tensor.empty", False),
    "linalg.indexed_generic": Heir("linalg.generic", False, "with linalg.index inside"),
    "vector.splat": Heir("vector.broadcast", False),
    "vector.extractelement": Heir("vector.extract", False),
    "vector.insertelement": Heir("vector.insert", False),
    "vector.reshape": Heir("vector.shape_cast", False),
    "vector.matrix_multiply": Heir("llvm.intr.matrix.multiply", False),
    "vector.flat_transpose": Heir("llvm.intr.matrix.transpose", False),
    "bufferization.to_memref": Heir("bufferization.to_buffer", False),
    "memref.buffer_cast": Heir("bufferization.to_buffer", False),
    "memref.tensor_load": Heir("bufferization.to_tensor", False),
    "memref.tensor_store": Heir("bufferization.materialize_in_destination", False),
    "scf.foreach_thread": Heir("scf.forall", False),
    "tensor.pack": Heir("linalg.pack"),
    "tensor.unpack": Heir("linalg.unpack"),
    "linalg.pad_tensor": Heir("tensor.pad"),
    "arith.maxf": Heir("arith.maximumf"),
    "arith.minf": Heir("arith.minimumf"),
    "arith.addui_carry": Heir("arith.addui_extended"),
    "math.abs": Heir("math.absf"),
    "llvm.mlir.null": Heir("llvm.mlir.zero"),
    "tosa.div": Heir("tosa.intdiv"),
    "tosa.int_div": Heir("tosa.intdiv"),
}
_STANDARD_NAMES = {
    "and": "andi",
    "or": "ori",
    "xor": "xori",
    "sexti": "extsi",
    "zexti": "extui",
    "fpext": "extf",
    "fptrunc": "truncf",
    "shift_left": "shli",
    "ceilf": "ceil",
    "divi_signed": "divsi",
    "divi_unsigned": "divui",
    "floorf": "floor",
    "remi_signed": "remsi",
    "remi_unsigned": "remui",
    "maxf": "maximumf",
    "minf": "minimumf",
    "shift_right_signed": "shrsi",
    "shift_right_unsigned": "shrui",
}
_STANDARD_HEIRS = ("arith", "func", "cf", "math", "memref")
"""The dialects into which `std` was split."""


def heir_of(written: str, catalog: Catalog) -> Heir | None:
    """What replaces an op, by its name as it is written."""
    dialect, _, mnemonic = written.partition(".")
    if dialect == "spv":
        mnemonic = mnemonic.replace("GLSL.", "GL.").replace("OCL.", "CL.")
        names = [f"spirv.{mnemonic}", f"spirv.{mnemonic[:1].upper()}{mnemonic[1:]}"]
    elif dialect == "std" or not mnemonic:
        mnemonic = mnemonic or dialect
        names = [f"{heir}.{_STANDARD_NAMES.get(mnemonic, mnemonic)}" for heir in _STANDARD_HEIRS]
    else:
        return _REPLACED.get(written)
    return next((Heir(name) for name in names if catalog.op(name)), None)

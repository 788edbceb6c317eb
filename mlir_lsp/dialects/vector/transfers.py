"""What follows from the permutation map of a transfer."""

from mlir_lsp.dialects.vector.shapes import operand_name, vector_operand, vector_result
from mlir_lsp.ir.affine import AffineMap, Dim
from mlir_lsp.ir.types import I1, RankedType, VectorType
from mlir_lsp.syntax.tree.form import Form, Operand


def transfer_rank(base: RankedType, vector: VectorType) -> int:
    """How many of the vector's dimensions run over `base` rather than inside its elements."""
    return vector.rank - (base.element.rank if isinstance(base.element, VectorType) else 0)


def default_map(base: RankedType, vector: VectorType) -> AffineMap | None:
    """The innermost dimensions of `base`, in order; None if it has too few."""
    rank = transfer_rank(base, vector)
    if not 0 <= rank <= base.rank:
        return None
    return AffineMap(base.rank, 0, tuple(Dim(n) for n in range(base.rank - rank, base.rank)))


def mask_type(vector: VectorType, permutation: AffineMap) -> VectorType:
    """A mask has the dimensions that are not broadcast, in the order of the base."""
    results = permutation.results[: vector.rank]
    order = sorted(
        (each.position, dim) for dim, each in enumerate(results) if isinstance(each, Dim)
    )
    scalable = frozenset(n for n, (_, dim) in enumerate(order) if dim in vector.scalable)
    return VectorType(tuple(vector.shape[dim] for _, dim in order) or (1,), I1, scalable)


def transferred(form: Form) -> VectorType:
    reads = form.name == "vector.transfer_read"
    return vector_result(form) if reads else vector_operand(form, operand_name(form, 0))


def base_name(form: Form) -> str:
    return operand_name(form, 0 if form.name == "vector.transfer_read" else 1)


def base_of(form: Form) -> Operand:
    return form.operand(base_name(form))

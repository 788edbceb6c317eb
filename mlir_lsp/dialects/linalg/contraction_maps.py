"""Which `indexing_maps` the matmuls and `linalg.contract` take."""

from collections.abc import Sequence

from mlir_lsp.dialects.linalg.named import NAMED_OPS
from mlir_lsp.ir.affine import AffineMap

MATMULS = ("linalg.matmul", "linalg.batch_matmul", "linalg.batch_reduce_matmul")
_ROLES = ("left input", "right input", "output")


def contraction_fault(name: str, maps: Sequence[AffineMap]) -> str | None:
    """What is wrong with three maps over the op's loops; it follows the op's name in a message."""
    for role, map_ in zip(_ROLES, maps, strict=True):
        if not map_.is_projected_permutation():
            return f"indexes with distinct bare loops, but the map of its {role} is '{map_}'"
    indices = [map_.dim_positions or () for map_ in maps]
    if name not in MATMULS:
        return _contract_fault(maps[0].dims, *indices)
    for operand, (role, found) in enumerate(zip(_ROLES, indices, strict=True)):
        usual = tuple(NAMED_OPS[name].results[operand])
        if not _may_replace(name, operand, found, usual):
            return (
                f"indexes its {role} with {_spell(usual)}, and {_spell(found)} is no transpose or"
                " broadcast of that which it allows"
            )
    return None


def _spell(loops: Sequence[int]) -> str:
    return f"({', '.join(f'd{loop}' for loop in loops)})"


def _may_replace(name: str, operand: int, found: tuple[int, ...], usual: tuple[int, ...]) -> bool:
    is_batched = name != "linalg.matmul"
    if operand == 2:
        return found == usual or not is_batched
    if not set(found) <= set(usual):
        return False
    if len(found) == len(usual):
        return found[0] == 0 or not is_batched
    # A broadcast keeps the contracted loop, which is the last, and at most one more.
    contracted = max(usual)
    return found == (contracted,) or (is_batched and found in ((0, contracted), usual[1:]))


def _contract_fault(
    loops: int, left: Sequence[int], right: Sequence[int], output: Sequence[int]
) -> str | None:
    for loop in range(loops):
        readers = (loop in left) + (loop in right)
        if readers == 1 and loop not in output:
            return f"can sum only over loops of both inputs, but 'd{loop}' indexes just one"
    if set(left) & set(right) <= set(output):
        return "needs a loop that indexes both inputs and not the output"
    return None

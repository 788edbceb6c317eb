"""Vector ops that LLVM has merged into others."""

from mlir_lsp.ir.attributes import DYNAMIC, DenseArrayAttr
from mlir_lsp.ir.types import I64, INDEX, VectorType, element_of
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import Upgrade, Use, needed

actions = Migrations()


@actions.to(22, "vector.splat")
def splat(up: Upgrade) -> None:
    up.operands = {"source": [up.operand("input")._replace(type=element_of(up.results[0]))]}


@actions.to(22, "vector.extractelement vector.insertelement")
def element_access(up: Upgrade) -> None:
    inserts = up.name == "vector.insertelement"
    up.rename({"source": "valueToStore"} if inserts else {"vector": "source"})
    vector = needed(up.operand("dest" if inserts else "source").type, VectorType)
    static, dynamic = list[int](), list[Use]()
    for position in up.operands.pop("position"):
        known = None if position.type is INDEX else up.integer(position)
        if known is not None and 0 <= known < vector.shape[0]:
            static.append(known)
            up.rewrite.release([position.value])
        else:
            static.append(DYNAMIC)
            dynamic.append(_as_index(up, position))
    up.operands["dynamic_position"] = dynamic
    up.set("static_position", DenseArrayAttr(I64, tuple(static)))


def _as_index(up: Upgrade, position: Use) -> Use:
    """LLVM read a position as unsigned."""
    if position.type is INDEX:
        return position
    text = f"arith.index_castui {position.text} : {up.spell(position.type)} to index"
    return up.define("position", text, INDEX)


@actions.to(20, "vector.warp_execute_on_lane_0")
def terminator(up: Upgrade) -> None:
    last = up.op.regions[0].last if up.op.regions else None
    if last and last.name == "vector.yield":
        start, end = last.form.name_span
        name = last.form.text[start:end].replace("vector.", "gpu.")
        up.rewrite.replace(last, (start, end), name)

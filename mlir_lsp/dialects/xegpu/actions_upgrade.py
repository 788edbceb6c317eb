"""XeGPU's descriptors and scattered accesses as older versions of LLVM had them."""

import re

from mlir_lsp.ir.attributes import (
    DYNAMIC,
    UNIT,
    DenseArrayAttr,
    IntegerAttr,
)
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import (
    I64,
    INDEX,
    VectorType,
)
from mlir_lsp.rewrite.upgrading.formats import joined
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import Upgrade, needed

actions = Migrations()

_scattered = re.compile(r"\bscattered\s*=\s*(\w+)")


def _encoding(match: re.Match[str]) -> str:
    """A scattered descriptor's second size is that of its chunks."""
    head, chunk, entries = (
        match[1] or "",
        match[2],
        match[3].replace("memory_scope", "memory_space"),
    )
    flag = _scattered.search(entries)
    kept = [
        each.strip() for each in entries.split(",") if each.strip() and not _scattered.search(each)
    ]
    if not flag or flag[1] != "true":
        return f"{head}#xegpu.block_tdesc_attr<{', '.join(kept)}>"
    if not head:
        return match[0]  # An alias does not say how large the chunks are.
    kept = [each for each in kept if each.startswith("memory_space")]
    kept += [f"chunk_size = {chunk}"] if chunk else []
    return f"{head}#xegpu.scatter_tdesc_attr<{', '.join(kept)}>"


actions.respelt(
    20, "xegpu", r"(<\d+x(?:(\d+)x)?[a-z]\w*,\s*)?#xegpu\.tdesc_attr<([^<>]*)>", _encoding
)
actions.respelt(20, "xegpu", r"(?<=#xegpu[.<])memory_scope\b", "memory_space")
actions.respelt(21, "xegpu", r"(?<=#xegpu\.)sg_map\b", "layout")
actions.respelt(21, "xegpu", r"(?<![\w%@.$-])wi_(layout|data)(?=\s*=)", r"lane_\1")
actions.renamed(22, "xegpu.load xegpu.prefetch", TensorDesc="source")
actions.renamed(22, "xegpu.store", TensorDesc="dest")
actions.renamed(22, "xegpu.convert_layout", srcMap="input_layout", resMap="target_layout")


@actions.to(20, "xegpu.create_tdesc xegpu.update_offset")
def offset_vector(up: Upgrade) -> None:
    up.take("chunk_size")
    numbers = needed(up.take("const_offsets"), DenseArrayAttr).values
    type_, given = VectorType((len(numbers),), INDEX), iter(up.operands["offsets"])
    if DYNAMIC in numbers:
        values = [
            next(given)
            if n == DYNAMIC
            else up.define("offset", f"arith.constant {n} : index", INDEX)
            for n in numbers
        ]
        text = f"vector.from_elements {', '.join(use.text for use in values)}"
    else:
        text = f"arith.constant dense<{list(numbers)}>"
    up.operands["offsets"] = [up.define("offsets", f"{text} : {type_.exact_text}", type_)]


@actions.to(20, "xegpu.load_nd")
def packed(up: Upgrade) -> None:
    if up.attributes.get("vnni_axis") is IntegerAttr(0):
        up.set("packed", UNIT, instead_of="vnni_axis")


def _flipped(type_: Type) -> VectorType:
    vector = needed(type_, VectorType)
    return VectorType(vector.shape[::-1], vector.element)


@actions.to(21, "xegpu.store")
def transposed_store(up: Upgrade) -> None:
    """The transposition became an op of its own."""
    if up.take("transpose"):
        value = up.operand("value")
        flipped = _flipped(value.type)
        types = f"{up.spell(value.type)} to {flipped.exact_text}"
        text = f"vector.transpose {value.text}, [1, 0] : {types}"
        up.operands["value"] = [up.define("by_lane", text, flipped)]


@actions.to(21, "xegpu.load")
def transposed_load(up: Upgrade) -> None:
    if not up.take("transpose"):
        return
    uses, flipped = [up.operand("TensorDesc"), up.operand("mask")], _flipped(up.results[0])
    names, types = ", ".join(u.text for u in uses), ", ".join(up.spell(u.type) for u in uses)
    hints = up.dictionary([name for name in up.attributes if name in up.definition.attributes])
    others = up.dictionary([name for name in up.attributes if name not in up.definition.attributes])
    load = joined([f"xegpu.load {names}", hints and f"<{hints}>", others])
    loaded = up.define("by_lane", f"{load} : {types} -> {flipped.exact_text}", flipped)
    up.name, up.operands, up.attributes = "vector.transpose", {"vector": [loaded]}, {}
    up.set("permutation", DenseArrayAttr(I64, (1, 0)))

"""The LLVM dialect as older versions had it."""

import re

from mlir_lsp.ir.attributes import (
    ArrayAttr,
    IntegerAttr,
)
from mlir_lsp.ir.types import (
    I32,
)
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import Upgrade, needed

actions = Migrations()

_IN_BOUNDS = 3
"""The flags that `inbounds` stands for."""

_effect = re.compile(r"(\w+)\s*=\s*(\w+)").findall

actions.renamed(20, "llvm.func", memory="memory_effects")


def _builtin_vector(match: re.Match[str]) -> str:
    scalable, size, element = match.groups()
    prefix = "!llvm." if element in ("ptr", "ppc_fp128") else ""
    return f"vector<{f'[{size}]' if scalable else size}x{prefix}{element}"


actions.respelt(
    21, "llvm", r"(?:!llvm\.|(?<![\w.]))vec<\s*(\?\s*x\s*)?(\d+)\s*x\s*([!\w.]+)", _builtin_vector
)


def _finer_effects(match: re.Match[str]) -> str:
    """The new kinds of memory were a part of the other or of the inaccessible memory."""
    given = dict(_effect(match[1]))
    other, hidden = (given.get(kind, "none") for kind in ("other", "inaccessibleMem"))
    either = {other, hidden} - {"none"} or {"none"}
    target = either.pop() if len(either) == 1 else "readwrite"
    return f"{match[0][:-1]}, errnoMem = {other}, targetMem0 = {target}, targetMem1 = {target}>"


actions.respelt(
    22, "llvm", r"#llvm\.memory_effects<(?![^>]*(?:errno|target)Mem)([^>]*)>", _finer_effects
)


@actions.to(20, "llvm.mlir.global")
def debug_expressions(up: Upgrade) -> None:
    if one := up.attributes.get("dbg_expr"):
        up.set("dbg_exprs", ArrayAttr((one,)), instead_of="dbg_expr")
        up.phrases["dbg_exprs"] = f"[{up.spell(one)}]"


@actions.to(21, "llvm.getelementptr")
def no_wrap_flags(up: Upgrade) -> None:
    if "inbounds" in up.attributes:
        up.set("noWrapFlags", IntegerAttr(_IN_BOUNDS, I32), instead_of="inbounds")


@actions.to(21, "llvm.mlir.global_ctors llvm.mlir.global_dtors")
def associated_data(up: Upgrade) -> None:
    entries = needed(up.attributes["priorities"], ArrayAttr).items
    up.set("data", f"[{', '.join(['#llvm.zero'] * len(entries))}]")


@actions.to(22, "llvm.func")
def no_licences(up: Upgrade) -> None:
    """Each only allowed less exact arithmetic."""
    up.take("unsafe_fp_math")
    up.take("approx_func_fp_math")


@actions.to(22, "llvm.intr.lifetime.start llvm.intr.lifetime.end")
def whole_lifetime(up: Upgrade) -> None:
    if needed(up.take("size"), IntegerAttr).value != -1:
        up.doubt = "it now covers the whole allocation"

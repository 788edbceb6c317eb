"""GPU ops as older versions of LLVM had them."""

from mlir_lsp.analysis.document import Document
from mlir_lsp.ir.types import I32
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import Rewrite
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.older import reading, target_of
from mlir_lsp.rewrite.upgrading.upgrade import Upgrade
from mlir_lsp.syntax.tree.ops import Op

actions = Migrations()

actions.renamed(22, "gpu.launch", kernelFunc="function", kernelModule="module")


@actions.to(20, "gpu.module_end")
def module_end(up: Upgrade) -> None:
    up.name = ""
    if up.op.prev is None:
        up.lines_above.append("^bb0:")  # In generic form, the module would lose its block.


@actions.to(22, "gpu.rotate")
def constant_rotation(up: Upgrade) -> None:
    up.make_attribute("offset", I32)
    up.make_attribute("width", I32)


@actions.mender("gpu.printf")
def comma_before_arguments(document: Document, op: Op) -> Action | None:
    """Without it, the arguments are read as a broken op of their own."""
    form, rest, rewrite = op.form, op.next, Rewrite(document)
    if not form.parsed or form.operands or not rest or rest.form.parsed:
        return None
    whole = f"{form.text[: form.end]}, {rest.form.text[: rest.form.end]}"
    if not reading(document, op, whole, target_of(document)):
        return None
    rewrite.replace(op, (form.end, form.end), ",")
    return Action("Put a comma before the arguments", rewrite.edits, safe=True)

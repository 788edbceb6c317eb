"""Mesh shaders."""

from mlir_lsp.codes.spirv import SPIRV_POINTER
from mlir_lsp.dialects.spirv.types import storage_of
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import group
from mlir_lsp.verify.wording import must

rules = Rules()


@rules.local(SPIRV_POINTER, on="spirv.EXT.EmitMeshTasks")
def task_payload(form: Form) -> Findings:
    for payload in group(form, "payload"):
        if storage_of(payload.type) not in (None, "TaskPayloadWorkgroupEXT"):
            yield must(payload, "be in the storage class 'TaskPayloadWorkgroupEXT'")

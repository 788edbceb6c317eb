"""The action that sets the version of LLVM which accepts an op."""

from lsprotocol import types

from mlir_lsp.catalog.versions import version_name
from mlir_lsp.ide.versions import versions_to_offer
from mlir_lsp.rewrite.actions import QUICKFIX
from mlir_lsp.server.diagnostics import to_protocol
from mlir_lsp.server.view import View

GET_VERSION, SET_VERSION = "mlir-lsp.llvmVersion.get", "mlir-lsp.llvmVersion.set"


def version_actions(view: View, params: types.CodeActionParams) -> list[types.CodeAction]:
    """None while the editor's own setting would win over the file's."""
    # Scripts, which send no trigger, count on each quick fix being an edit of their document.
    if params.context.trigger_kind is None:
        return []
    only = [getattr(kind, "value", kind) for kind in params.context.only or [QUICKFIX]]
    if QUICKFIX not in only or view.client.options.get("llvmVersion"):
        return []
    offers = versions_to_offer(view.document, view.settings, *view.offsets(params.range))
    actions = []
    for version, diagnostic in offers.items():
        name = version_name(version)
        title = f"Set llvm-version to {name} in the settings file"
        command = types.Command(title, SET_VERSION, arguments=[{"uri": view.uri, "version": name}])
        found = [to_protocol(view, diagnostic)]
        actions.append(types.CodeAction(title, QUICKFIX, diagnostics=found, command=command))
    return actions

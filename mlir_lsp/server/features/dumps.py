"""The lenses of a pass dump."""

from collections.abc import Sequence

from lsprotocol import types

from mlir_lsp.lint.dumps.history import Step
from mlir_lsp.server.features import lit
from mlir_lsp.server.view import View
from mlir_lsp.workspace.sources import readable

DIFF, ORIGIN = "mlir-lsp.passes.diff", "mlir-lsp.passes.origin"
LIST, RUN = "mlir-lsp.passes.list", "mlir-lsp.passes.run"


def on_lenses(
    view: View, params: types.CodeLensParams, steps: Sequence[Step]
) -> list[types.CodeLens]:
    """A capture may quote a RUN line, but is no test."""
    return [_lens(view, step) for step in steps] or lit.on_lenses(view, params)


def _lens(view: View, step: Step) -> types.CodeLens:
    header, target = types.Position(step.dump.line, 0), {"uri": view.uri, "line": step.dump.line}
    command = types.Command(readable(step.label), DIFF, arguments=[target])
    return types.CodeLens(types.Range(header, header), command)

"""Several runs of the user's tools that make up one command."""

from collections.abc import Sequence
from pathlib import Path

from mlir_lsp.lint.lit.pipelines import Refused
from mlir_lsp.workspace.tool import Ran, Tool, ToolError

_MOST_OUTPUT = 256 << 20


class ToolRuns:
    """Another thread may call `cancel`."""

    _running: Tool | None = None
    _cancelled = False

    def cancel(self) -> None:
        self._cancelled = True
        if tool := self._running:
            tool.cancel()

    def start(self, command: Sequence[str], given: bytes, folder: Path) -> Ran:
        """Raises `Refused` if the tool does not start, crashes or takes too long."""
        tool = self._running = Tool(command, folder=folder)
        if self._cancelled:
            raise Refused("the run was cancelled")
        try:
            ran = tool.run(given, _MOST_OUTPUT)
        except ToolError as error:
            raise Refused(f"'{tool.name}' {error}") from None
        if ran.status not in (0, 1, 2):
            raise Refused(f"'{tool.name}' {ran.ending}")
        return ran

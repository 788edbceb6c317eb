"""Turning MLIR's bytecode into text. Only a tool that has the file's dialects can do that."""

from mlir_lsp.syntax.reader.file_limits import LARGEST_FILE
from mlir_lsp.workspace.sources import is_bytecode
from mlir_lsp.workspace.tool import Tool, ToolError


def as_text(data: bytes, tool: Tool) -> bytes:
    """Raises `ToolError`, with a whole message."""
    try:
        ran = tool.run(data, most_output=LARGEST_FILE + 1)
        if ran.status:
            raise ToolError(ran.ending)
        if not ran.output or is_bytecode(ran.output):
            raise ToolError("printed no text")
    except ToolError as error:
        raise ToolError(f"this is MLIR bytecode, and the tool '{tool.name}' {error}") from None
    return ran.output

"""The text of a bytecode file, for an editor to show in its place."""

import asyncio
from concurrent.futures import Executor
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from mlir_lsp.server.configuration import Configuration, path_of
from mlir_lsp.syntax.reader.file_limits import NEEDS_A_TOOL
from mlir_lsp.workspace.bytecode import as_text
from mlir_lsp.workspace.sources import decode, is_bytecode, readable
from mlir_lsp.workspace.tool import Tool, ToolError


async def text_of(uri: str, configuration: Configuration, pool: Executor) -> str:
    path, command = path_of(uri), configuration.tool
    tool = Tool(command, folder=configuration.root) if command else None
    try:
        if path is None or not path.is_file():
            raise ValueError("there is no such file")
        return await asyncio.wrap_future(pool.submit(_read, path, tool))
    except (OSError, ValueError, ToolError) as error:
        raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed) from None
    finally:
        if tool:
            tool.cancel()


def _read(path: Path, tool: Tool | None) -> str:
    data = path.read_bytes()
    if is_bytecode(data):
        if tool is None:
            raise ToolError(NEEDS_A_TOOL)
        data = as_text(data, tool)
    return readable(decode(data).text)

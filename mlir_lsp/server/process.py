"""The server's process: its streams, its log and its end."""

import asyncio
import logging
import os
import sys
from threading import Event
from typing import BinaryIO, NoReturn

from lsprotocol import types
from pygls.io_ import run_async

from mlir_lsp.server.app import GRACE, Server
from mlir_lsp.server.transport import Input, Output


def serve() -> None:
    """Speak the protocol on the standard streams, and end the process when the client is done."""
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(message)s")
    with open(sys.stdout.fileno(), "wb", closefd=False) as stdout:
        sys.stdout = sys.stderr  # A stray print must not reach the client.
        asyncio.run(_serve(sys.stdin.buffer, stdout))


async def _serve(stdin: BinaryIO, stdout: BinaryIO) -> NoReturn:
    server, output = Server(), Output(stdout)
    server.protocol.set_writer(output)
    reading = asyncio.create_task(
        run_async(Event(), Input(stdin), server.protocol, error_handler=server.report_server_error)
    )
    # pygls's own `exit` would leave at once, even with `shutdown` still unanswered.
    server.replace(types.EXIT, lambda _: reading.cancel())
    await asyncio.wait([reading])
    await server.stop()
    await asyncio.wait([output.written()], timeout=GRACE)
    # Tearing down large trees object by object would only keep the editor waiting.
    os._exit(0 if server.protocol.stage == "shut down" else 1)

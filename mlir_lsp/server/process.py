"""The server's process: its streams, its log and its end."""

import asyncio
import logging
import os
import signal
import sys
from threading import Event
from typing import BinaryIO, NoReturn

from pygls.exceptions import JsonRpcException
from pygls.io_ import run

from mlir_lsp.server.app import GRACE, Server
from mlir_lsp.server.transport import Input, Output
from mlir_lsp.workspace.helper_process import EarlyHelper

_EARLY_HELPER_WAITS = 10
"""Seconds, for a large document."""


def serve(helper: EarlyHelper) -> None:
    """Speak the protocol on the standard streams, and end the process when the client is done."""
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(message)s")
    logging.getLogger("pygls.protocol.json_rpc").addFilter(lambda record: not _is_refusal(record))
    with open(sys.stdout.fileno(), "wb", closefd=False) as stdout:
        sys.stdout = sys.stderr  # A stray print must not reach the client.
        asyncio.run(_serve(sys.stdin.buffer, stdout, helper))


async def _serve(stdin: BinaryIO, stdout: BinaryIO, helper: EarlyHelper) -> NoReturn:
    server, output = Server(helper), Output(stdout)
    server.protocol.set_writer(output)
    loop = asyncio.get_running_loop()
    for name in ("SIGTERM", "SIGINT", "SIGHUP"):
        if number := getattr(signal, name, None):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(server.finished.set))
    loop.call_later(_EARLY_HELPER_WAITS, helper.dismiss)
    reading = asyncio.create_task(_read(server, stdin))
    handling = asyncio.create_task(server.protocol.handle_inbox())
    await server.finished.wait()
    reading.cancel()
    handling.cancel()
    helper.dismiss()
    await server.stop()
    await asyncio.wait([output.written()], timeout=GRACE)
    # Tearing down large trees object by object would only keep the editor waiting.
    os._exit(0 if server.protocol.stage == "shut down" else 1)


async def _read(server: Server, stdin: BinaryIO) -> None:
    """pygls's asynchronous loop changes threads six times a message, which slows each keystroke."""
    try:
        arguments = Event(), Input(stdin), server.protocol
        await asyncio.to_thread(run, *arguments, error_handler=server.report_server_error)
        await server.protocol.inbox.join()
    finally:
        server.finished.set()


def _is_refusal(record: logging.LogRecord) -> bool:
    """pygls logs a traceback even when a handler refuses on purpose, as a rename may."""
    return isinstance(record.exc_info and record.exc_info[1], JsonRpcException)

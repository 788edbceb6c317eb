"""pygls's protocol, with the answers that LSP requires and pygls leaves out.

By itself, pygls never answers a request that is malformed or comes after `shutdown`.
"""

import asyncio
import json
import logging
from collections.abc import Callable
from enum import EnumType
from typing import Literal

from cattrs import Converter
from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, default_converter

logger = logging.getLogger("mlir_lsp")


def lenient_converter() -> Converter:
    """A client may know enum values that are newer than ours. They pass through as they are."""
    converter: Converter = default_converter()  # type: ignore[no-untyped-call]
    for kind in vars(types).values():
        if isinstance(kind, EnumType):
            converter.register_structure_hook(kind, _member_or_value)
    return converter


def _member_or_value(value: object, kind: Callable[[object], object]) -> object:
    try:
        return kind(value)
    except ValueError:
        return value


class Protocol(LanguageServerProtocol):
    stage: Literal["new", "running", "shut down"] = "new"
    before_message: Callable[[], None]
    """Called before each message is handled, from `initialize` until `shutdown`."""

    def __init__(self, server: LanguageServer, converter: Converter) -> None:
        super().__init__(server, converter)
        self._loop = asyncio.get_running_loop()
        self.inbox = asyncio.Queue[object]()

    def structure_message(self, data: dict[str, object]) -> dict[str, object]:
        """Leave this to `_handle`, which knows what request to refuse if it fails."""
        return data

    def handle_message(self, message: object) -> None:
        """Called on the thread that reads."""
        self._loop.call_soon_threadsafe(self.inbox.put_nowait, message)

    async def handle_inbox(self) -> None:
        while True:
            message = await self.inbox.get()
            try:
                self._handle(message)
            except Exception:
                logger.exception("a message could not be handled")
            if isinstance(message, dict):
                if "id" in message:
                    # Let the handler start, and so join its queue, before the next edit does.
                    await asyncio.sleep(0)
                message.clear()  # pygls holds it until the next one, and it may hold a whole file.
            self.inbox.task_done()

    def _handle(self, message: object) -> None:
        if not isinstance(message, dict):
            self.refuse(None, types.ErrorCodes.InvalidRequest, "a message must be an object")
            return
        method, request = message.get("method"), message.get("id")
        is_request = "id" in message and "result" not in message and "error" not in message
        if is_request and (refusal := self._refusal(method, request)):
            self.refuse(request if isinstance(request, int | str) else None, *refusal)
            return
        if self.stage == "running":
            self.before_message()
        elif not is_request and method not in (None, types.EXIT):
            return
        if method and message.get("params") is None:
            message["params"] = {} if method == types.INITIALIZED else None
        try:
            structured = super().structure_message({**message, "jsonrpc": self.VERSION})
        except Exception:
            if is_request:
                self.refuse(request, types.ErrorCodes.InvalidParams, f"invalid params for {method}")
        else:
            super().handle_message(structured)

    def refuse(self, request: object, code: types.ErrorCodes, reason: str) -> None:
        """pygls has no public way to answer a request that reaches no handler."""
        error = {"code": code, "message": reason}
        body = json.dumps({"jsonrpc": self.VERSION, "id": request, "error": error})
        assert self.writer is not None
        self.writer.write(f"Content-Length: {len(body)}\r\n\r\n{body}".encode())

    def _refusal(self, method: object, request: object) -> tuple[types.ErrorCodes, str] | None:
        codes = types.ErrorCodes
        if not isinstance(method, str) or not isinstance(request, int | str):
            return codes.InvalidRequest, "a request needs a method and an id"
        if self.stage == "shut down":
            return codes.InvalidRequest, "the server is shutting down"
        if self.stage == "new" and method != types.INITIALIZE:
            return codes.ServerNotInitialized, "the first request must be 'initialize'"
        if self.stage == "running" and method == types.INITIALIZE:
            return codes.InvalidRequest, "already initialized"
        return None

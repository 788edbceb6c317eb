"""pygls's protocol, changed so that every request gets exactly one answer."""

import json
import logging
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any

from lsprotocol import types
from pygls.protocol import LanguageServerProtocol

logger = logging.getLogger("mlir_lsp")

Dispatch = Callable[[str, Any], "Future[Any] | None"]


class Protocol(LanguageServerProtocol):
    dispatch: Dispatch
    """Starts a request on its document's thread; None for one that pygls should handle."""
    initialized = False

    def receive(self, data: object) -> None:
        """Handle one decoded message, whatever it holds."""
        if not isinstance(data, dict):
            self.refuse(None, types.ErrorCodes.InvalidRequest, "a message must be an object")
            return
        method, request = data.get("method"), data.get("id")
        is_request = "id" in data and "result" not in data and "error" not in data
        if is_request and (refusal := self._refusal(method, request)):
            self.refuse(request if isinstance(request, int | str) else None, *refusal)
            return
        if method and not is_request and (self._shutdown or not self.initialized):
            return
        try:
            if isinstance(method, str) and data.get("params") is None:
                data["params"] = {} if method == types.INITIALIZED else None
            message = self.structure_message({**data, "jsonrpc": self.VERSION})
        except Exception:
            if is_request:
                self.refuse(request, types.ErrorCodes.InvalidParams, f"invalid params for {method}")
            return
        self.handle_message(message)

    def _refusal(self, method: object, request: object) -> tuple[int, str] | None:
        codes = types.ErrorCodes
        if not isinstance(method, str) or not isinstance(request, int | str):
            return codes.InvalidRequest, "a request needs a method and an id"
        if self._shutdown:
            return codes.InvalidRequest, "the server is shutting down"
        if method == types.INITIALIZE:
            return (codes.InvalidRequest, "already initialized") if self.initialized else None
        if not self.initialized:
            return codes.ServerNotInitialized, "the first request must be 'initialize'"
        if method not in self.fm.features and method != types.SHUTDOWN:
            return codes.MethodNotFound, f"unknown method {method}"
        return None

    def refuse(self, request: Any, code: int, message: str) -> None:
        error = {"code": int(code), "message": message}
        self.send_json({"id": request, "error": error})

    def send_json(self, message: dict[str, Any]) -> None:
        """Send a message of plain data, or of lsprotocol's types inside plain data."""
        body = json.dumps({"jsonrpc": self.VERSION, **message}, default=self._serialize_message)
        assert self.writer is not None
        self.writer.write(f"Content-Length: {len(body)}\r\n\r\n{body}".encode())

    def _handle_request(self, msg_id: Any, method_name: str, params: Any) -> None:
        future = self.dispatch(method_name, params)
        if future is None:
            super()._handle_request(msg_id, method_name, params)
        else:
            self._request_futures[msg_id] = future
            future.add_done_callback(partial(self._send_handler_result, msg_id=msg_id))

    def _send_response(self, msg_id: Any, result: Any = None, error: Any = None) -> None:
        if error is not None:
            self.refuse(msg_id, error.code, error.message)
            return
        try:
            self.send_json({"id": msg_id, "result": result})
        except (AttributeError, TypeError, ValueError):
            logger.exception("an answer could not be serialized")
            self.refuse(msg_id, types.ErrorCodes.InternalError, "the answer could not be sent")

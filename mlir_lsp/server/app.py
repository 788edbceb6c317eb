"""The language server: its life cycle, its open documents, and the routing of requests to them."""

import json
import logging
import os
import pkgutil
import sys
from concurrent.futures import Future, wait
from functools import partial
from importlib import import_module
from threading import Lock, Thread
from typing import Any, BinaryIO, NoReturn, cast

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from mlir_lsp import __version__
from mlir_lsp.lint.settings import Settings
from mlir_lsp.server import features
from mlir_lsp.server.configuration import Configuration
from mlir_lsp.server.diagnostics import SOURCE, current_diagnostics
from mlir_lsp.server.feature import FEATURES, Client, View
from mlir_lsp.server.protocol import Protocol
from mlir_lsp.server.second_opinion import SecondOpinions
from mlir_lsp.server.session import Session
from mlir_lsp.server.transport import SharedWriter, read_body
from mlir_lsp.server.unopened import unopened_symbols
from mlir_lsp.text.store import Encoding

logger = logging.getLogger("mlir_lsp")

_SHUTDOWN_GRACE = 2.0
"""Seconds that requests still in flight get to finish."""


class Server(LanguageServer):
    protocol: Protocol
    client: Client

    def __init__(self) -> None:
        super().__init__("mlir-lsp", __version__, protocol_cls=Protocol)
        self.sessions: dict[str, Session] = {}
        self.configuration = Configuration(self)
        self._opinions = SecondOpinions(self)
        self._publishing = Lock()
        self.protocol.dispatch = self._dispatch
        for module in pkgutil.iter_modules(features.__path__):
            import_module(f"{features.__name__}.{module.name}")
        for method, found in FEATURES.items():
            self._advertise(method, found.options)
        # pygls's own document store miscounts lines, and splits the whole text on each edit.
        builtins = self.protocol.fm.builtin_features
        builtins[types.TEXT_DOCUMENT_DID_OPEN] = self._did_open
        builtins[types.TEXT_DOCUMENT_DID_CHANGE] = self._did_change
        builtins[types.TEXT_DOCUMENT_DID_CLOSE] = self._did_close
        builtins.pop(types.WORKSPACE_EXECUTE_COMMAND, None)
        self.feature(types.INITIALIZE)(lambda params: self._initialize(params))
        self.feature(types.SHUTDOWN)(lambda _: self._finish_requests())

    def _advertise(self, method: str, options: object) -> None:
        """pygls derives the capabilities from what is registered; `_dispatch` does the work."""
        self.feature(method, options)(lambda _: None)

    def _initialize(self, params: types.InitializeParams) -> None:
        encoding = cast(Encoding, getattr(self.workspace.position_encoding, "value", None))
        encoding = encoding or cast(Encoding, self.workspace.position_encoding)
        self.client = Client(params.capabilities, encoding, {})
        self.configuration.initialize(params)
        if self.client.pulls_diagnostics:
            options = types.DiagnosticOptions(False, False, identifier=SOURCE)
            self._advertise(types.TEXT_DOCUMENT_DIAGNOSTIC, options)
        self.protocol.initialized = True

    def settings_for(self, uri: str) -> Settings:
        return self.configuration.settings_for(uri)

    def _did_open(self, params: types.DidOpenTextDocumentParams) -> None:
        self.configuration.look_for_changes()
        item = params.text_document
        if earlier := self.sessions.get(item.uri):
            earlier.close()
            self._opinions.forget(item.uri)
        self.sessions[item.uri] = Session(self, item)

    def _did_change(self, params: types.DidChangeTextDocumentParams) -> None:
        self.configuration.look_for_changes()
        if session := self.sessions.get(params.text_document.uri):
            session.change(params.text_document.version, params.content_changes)

    def _did_close(self, params: types.DidCloseTextDocumentParams) -> None:
        if session := self.sessions.pop(params.text_document.uri, None):
            with self._publishing:
                session.close()
                self._opinions.forget(session.uri)
                self._push({"uri": session.uri, "diagnostics": []})

    def publish(self, session: Session, view: View) -> None:
        """Called on the session's thread."""
        self._opinions.follow(session, view)
        if self.client.pulls_diagnostics:
            return
        found = self._diagnostics(view)
        with self._publishing:
            if not session.closed:
                self._push({"uri": view.uri, "version": view.version, "diagnostics": found})

    def _diagnostics(self, view: View) -> list[dict[str, Any]]:
        return current_diagnostics(view, self._opinions.of(view))

    def _push(self, params: dict[str, Any]) -> None:
        if not self.client.pulls_diagnostics:
            method = types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS
            self.protocol.send_json({"method": method, "params": params})

    def _dispatch(self, method: str, params: Any) -> "Future[Any] | None":
        if method == types.TEXT_DOCUMENT_DIAGNOSTIC:
            self.configuration.look_for_changes()
            future = self._ask(_uri_in(params), lambda view: _report(self._diagnostics(view)))
            return future or _finished(_report([]))
        found = FEATURES.get(method)
        if found is None:
            return None
        handler = partial(_call, found.handler, params)
        if found.every_document:
            parts = [session.ask(handler) for session in self.sessions.values()]
            folders = list(self.workspace.folders) or [self.workspace.root_uri or ""]
            search = folders, list(self.sessions), params.query, self.client.encoding
            return _joined(parts, partial(unopened_symbols, *search))
        unchanged = params if method.endswith("/resolve") else None
        return self._ask(_uri_in(params), handler) or _finished(unchanged)

    def _ask(self, uri: str | None, handler: Any) -> "Future[Any] | None":
        session = self.sessions.get(uri or "")
        return session.ask(handler) if session else None

    def _finish_requests(self) -> None:
        wait([session.ask(lambda _: None) for session in self.sessions.values()], _SHUTDOWN_GRACE)

    def report_server_error(self, error: Exception, source: Any) -> None:
        logger.error("%s", error)

    def run(self, stdin: BinaryIO, stdout: BinaryIO) -> int:
        """Serve until `exit` or the end of the input. Returns the exit code."""
        self.protocol.set_writer(SharedWriter(stdout))
        while (body := read_body(stdin)) is not None:
            try:
                message = json.loads(body)
            except (ValueError, RecursionError):
                self.protocol.refuse(None, types.ErrorCodes.ParseError, "the message is not JSON")
                continue
            del body
            if isinstance(message, dict) and message.get("method") == types.EXIT:
                break
            try:
                self.protocol.receive(message)
            except BrokenPipeError:
                break
            except Exception:
                logger.exception("a message could not be handled")
            del message
        self._opinions.forget(*self.sessions)
        return 0 if self.protocol._shutdown else 1


def _call(handler: Any, params: Any, view: View) -> Any:
    return handler(view, params)


def _report(items: list[dict[str, Any]]) -> dict[str, Any]:
    return {"kind": "full", "items": items}


def _uri_in(params: Any) -> str | None:
    holder = getattr(params, "text_document", None) or getattr(params, "item", None)
    data = getattr(params, "data", None)
    uri = holder.uri if holder else data.get("uri") if isinstance(data, dict) else None
    return uri if isinstance(uri, str) else None


def _finished(result: object) -> "Future[Any]":
    future: Future[Any] = Future()
    future.set_result(result)
    return future


def _joined(parts: list["Future[Any]"], rest: "partial[list[Any]]") -> "Future[Any]":
    whole: Future[Any] = Future()

    def join() -> None:
        lists = [part.result() or () for part in parts if not part.exception()]
        try:
            lists.append(rest())
        except Exception:
            logger.exception("the search of files that are not open failed")
        if whole.set_running_or_notify_cancel():
            whole.set_result([item for items in lists for item in items])

    Thread(target=join, daemon=True).start()
    return whole


def serve() -> NoReturn:
    """Speak the protocol on the standard streams, and end the process when the client is done."""
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(message)s")
    with open(sys.stdout.fileno(), "wb", closefd=False) as stdout:
        sys.stdout = sys.stderr  # A stray print must not reach the client.
        code = Server().run(sys.stdin.buffer, stdout)
        # Tearing down large trees object by object would only keep the editor waiting.
        os._exit(code)

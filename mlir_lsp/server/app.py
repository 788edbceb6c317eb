"""The language server: its open documents, and the routing of messages to them."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from lsprotocol import types
from pygls.exceptions import FeatureRequestError, JsonRpcException
from pygls.lsp.server import LanguageServer

from mlir_lsp import __version__
from mlir_lsp.server.bytecode import text_of
from mlir_lsp.server.client import Client
from mlir_lsp.server.client_process import when_process_ends
from mlir_lsp.server.configuration import Configuration, path_of
from mlir_lsp.server.diagnostics import SOURCE
from mlir_lsp.server.features import actions, lit
from mlir_lsp.server.features.table import Feature, document_features
from mlir_lsp.server.pass_commands import PassCommands
from mlir_lsp.server.pass_history import PassHistory
from mlir_lsp.server.protocol import Protocol, lenient_converter
from mlir_lsp.server.session import Session
from mlir_lsp.server.version_commands import VersionCommands
from mlir_lsp.server.workers import Workers
from mlir_lsp.workspace.helper_process import EarlyHelper

logger = logging.getLogger("mlir_lsp")

GRACE = 2.0
"""Seconds that work in hand gets to finish when the server stops."""


class Server(LanguageServer):
    """All of its methods run on the event loop."""

    protocol: Protocol
    _client: Client
    _configuration: Configuration

    def __init__(self, helper: EarlyHelper) -> None:
        super().__init__(
            "mlir-lsp", __version__, protocol_cls=Protocol, converter_factory=lenient_converter
        )
        self.finished = asyncio.Event()
        """Set when the process should end."""
        self._sessions: dict[str, Session] = {}
        self._histories: dict[str, PassHistory] = {}
        self._workers = Workers(helper)
        self._shutting_down: asyncio.Task[object] | None = None
        self.protocol.before_message = lambda: self._configuration.notice_changed_files()
        # pygls's own document store ends lines at form feeds, and splits the text on each edit.
        self._replace(types.TEXT_DOCUMENT_DID_OPEN, self._did_open)
        self._replace(types.TEXT_DOCUMENT_DID_CHANGE, self._did_change)
        self._replace(types.TEXT_DOCUMENT_DID_CLOSE, self._did_close)
        # pygls's own `exit` would leave at once, even with `shutdown` still unanswered.
        self._replace(types.EXIT, lambda _: self.finished.set())
        self._on(types.INITIALIZE, self._initialize)
        self._on(types.INITIALIZED, lambda _: self._configuration.start())
        self._on(types.SHUTDOWN, self._on_shutdown)
        self._on(types.WORKSPACE_DID_CHANGE_CONFIGURATION, self._did_change_configuration)
        # `before_message` has already looked at the files.
        self._on(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, lambda _: None)
        self._on(types.WORKSPACE_SYMBOL, self._workspace_symbols)
        self._on(types.WORKSPACE_TEXT_DOCUMENT_CONTENT, self._content)

    async def stop(self) -> None:
        """Let a `shutdown` in hand be answered, and end all work on documents, verifiers too."""
        if self._shutting_down:
            await asyncio.wait([self._shutting_down])
        await asyncio.gather(*map(Session.stop, self._sessions.values()), return_exceptions=True)

    def report_server_error(self, error: Exception, source: object) -> None:
        """Log it, where pygls would show the user a message. A request gets it as its answer."""
        if source is not FeatureRequestError:
            logger.error("%s", error)
        if source is JsonRpcException and isinstance(error, ValueError | RecursionError):
            self.protocol.refuse(None, types.ErrorCodes.ParseError, "the message is not JSON")

    def _on(self, method: str, handler: Callable[..., object], options: object = None) -> None:
        # pygls sets attributes on a handler, which a bound method does not allow.
        self.feature(method, options)(partial(handler))

    def _replace(self, method: str, handler: Callable[..., object]) -> None:
        """Handle a message that pygls would otherwise handle itself."""
        del self.protocol.fm.builtin_features[method]
        self._on(method, handler)

    def _initialize(self, params: types.InitializeParams) -> None:
        self._client = Client(self, params.client_info)
        self._configuration = Configuration(self._client, params, self._reconfigure)
        for feature in document_features(self._client):
            self._on(feature.method, partial(self._answer, feature), feature.options)
        self.command(lit.RUN)(partial(self._run_test))
        self.command(lit.UPDATE)(partial(self._update_test))
        PassCommands(self._histories, self._client, self._configuration, self._workers).register()
        VersionCommands(self._client, self._configuration).register()
        if not self._client.takes_code_actions:
            self.command(actions.COMMAND)(partial(self._apply_action))
        if self._client.pulls_diagnostics:
            options = types.DiagnosticOptions(False, False, identifier=SOURCE)
            self._on(types.TEXT_DOCUMENT_DIAGNOSTIC, self._report, options)
        when_process_ends(params.process_id, self.finished.set)
        self.protocol.stage = "running"

    async def _on_shutdown(self, _: None) -> None:
        """When this returns, pygls cancels the requests that are still unanswered."""
        self.protocol.stage, self._shutting_down = "shut down", asyncio.current_task()
        if last_jobs := [session.ask(lambda _: None) for session in self._sessions.values()]:
            await asyncio.wait(last_jobs, timeout=GRACE)

    def _did_change_configuration(self, params: types.DidChangeConfigurationParams) -> None:
        self._configuration.editor_changed(params.settings)

    def _reconfigure(self) -> None:
        for session in self._sessions.values():
            session.reconfigure()
        self._client.refresh_diagnostics()
        self._client.refresh_hints()

    def _did_open(self, params: types.DidOpenTextDocumentParams) -> None:
        item = params.text_document
        if earlier := self._sessions.get(item.uri):
            earlier.close()
        self._sessions[item.uri] = Session(item, self._client, self._configuration, self._workers)
        self._histories[item.uri] = PassHistory(self._sessions[item.uri], self._workers)

    def _did_change(self, params: types.DidChangeTextDocumentParams) -> None:
        if session := self._sessions.get(params.text_document.uri):
            session.change(params.text_document.version, params.content_changes)
            self._histories[params.text_document.uri].forget()

    def _did_close(self, params: types.DidCloseTextDocumentParams) -> None:
        uri = params.text_document.uri
        if session := self._sessions.pop(uri, None):
            session.close()
            del self._histories[uri]
            if not self._client.pulls_diagnostics:
                self._client.push(uri, None, [])

    async def _answer(self, feature: Feature, params: object) -> object:
        uri = _uri_in(params)
        if feature.reads_every_part and (session := self._sessions.get(uri)):
            await session.read_whole()
        if feature.takes_steps and (history := self._histories.get(uri)):
            return await history.ask(
                lambda view, steps: feature.handler(view, params, steps),
                feature.reads_every_part,
            )
        if session := self._sessions.get(uri):
            return await session.ask(lambda view: feature.handler(view, params))
        return params if feature.method.endswith("/resolve") else None

    async def _apply_action(self, action: types.CodeAction) -> None:
        await self._answer(Feature(types.CODE_ACTION_RESOLVE, actions.on_resolve), action)
        if action.edit:
            params = types.ApplyWorkspaceEditParams(action.edit, action.title)
            await self.workspace_apply_edit_async(params)

    async def _run_test(self, target: lit.Target) -> None:
        await self._lit_command(False, target)

    async def _update_test(self, target: lit.Target) -> None:
        await self._lit_command(True, target)

    async def _lit_command(self, updates: bool, target: lit.Target) -> None:
        from mlir_lsp.server.lit_commands import LitCommand

        if session := self._sessions.get(target.uri):
            pool = self._workers.verifiers
            command = LitCommand(session, self._client, self._configuration, pool)
            await command.perform(updates, target.uri, target.line)

    async def _report(
        self, params: types.DocumentDiagnosticParams
    ) -> types.RelatedFullDocumentDiagnosticReport:
        session = self._sessions.get(params.text_document.uri)
        found = await session.diagnostics() if session else []
        return types.RelatedFullDocumentDiagnosticReport(found)

    async def _content(
        self, params: types.TextDocumentContentParams
    ) -> types.TextDocumentContentResult:
        text = await text_of(params.uri, self._configuration, self._workers.verifiers)
        return types.TextDocumentContentResult(text)

    async def _workspace_symbols(
        self, params: types.WorkspaceSymbolParams
    ) -> list[types.SymbolInformation]:
        from mlir_lsp.server.features.structure import on_workspace_symbol
        from mlir_lsp.server.unopened import unopened_symbols

        uris = list(self.workspace.folders) or [self.workspace.root_uri or ""]
        paths = filter(None, map(path_of, uris))
        folders = {path: self._configuration.extensions_in(path) for path in paths}
        search = folders, list(self._sessions), params.query, self._client.encoding
        handler = partial(on_workspace_symbol, params=params)
        lists = await asyncio.gather(
            *(session.ask(handler) for session in self._sessions.values()),
            asyncio.to_thread(unopened_symbols, *search),
            return_exceptions=True,
        )
        for failure in (each for each in lists if isinstance(each, Exception)):
            logger.error("a search for symbols failed", exc_info=failure)
        return [symbol for each in lists if isinstance(each, list) for symbol in each]


def _uri_in(params: object) -> str:
    """The document that a request is about. An item that comes back to us has it in its data."""
    holder = getattr(params, "text_document", None) or getattr(params, "item", None)
    data = getattr(params, "data", None)
    return str(holder.uri if holder else data.get("uri") if isinstance(data, dict) else None)

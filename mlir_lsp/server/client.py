"""The editor at the other end: what it can do, and what the server sends it unasked."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from mlir_lsp.text.store import Encoding


class Client:
    """Made once `initialize` has come."""

    def __init__(self, connection: LanguageServer, info: types.ClientInfo | None) -> None:
        self.connection = connection
        release = f"{info.name} {info.version}" if info else ""
        self.cuts_completions = release.startswith("Neovim 0.11")
        """Whether it inserts only the first word of a completion that is no snippet."""
        encoding = types.PositionEncodingKind(connection.workspace.position_encoding)
        self.encoding: Encoding = encoding.value
        self.options: Mapping[str, object] = {}
        """The editor's settings, without the `mlirLsp` around them."""

    def capability(self, path: str) -> object:
        """The value at a path such as "text_document.hover.content_format", or None."""
        found: object = self.connection.client_capabilities
        for name in path.split("."):
            found = getattr(found, name, None)
        return found

    def supports(self, path: str) -> bool:
        return bool(self.capability(path))

    def listed(self, path: str) -> Sequence[object]:
        found = self.capability(path)
        return found if isinstance(found, Sequence) else ()

    @cached_property
    def pulls_diagnostics(self) -> bool:
        """We push to a client that cannot be asked to pull again, as Neovim 0.11 cannot."""
        return self.supports("text_document.diagnostic") and self.supports(
            "workspace.diagnostics.refresh_support"
        )

    @cached_property
    def takes_code_actions(self) -> bool:
        """Older clients take only commands in their place."""
        return self.supports("text_document.code_action.code_action_literal_support")

    @cached_property
    def takes_related_locations(self) -> bool:
        paths = (f"text_document.{kind}" for kind in ("publish_diagnostics", "diagnostic"))
        return any(self.supports(f"{path}.related_information") for path in paths)

    def push(self, uri: str, version: int | None, found: Sequence[types.Diagnostic]) -> None:
        params = types.PublishDiagnosticsParams(uri, found, version)
        self.connection.text_document_publish_diagnostics(params)

    def refresh_diagnostics(self) -> None:
        if self.pulls_diagnostics:
            self.connection.workspace_diagnostic_refresh(None)

    def refresh_hints(self) -> None:
        if self.supports("workspace.inlay_hint.refresh_support"):
            self.connection.workspace_inlay_hint_refresh(None)

    def warn(self, message: str) -> None:
        params = types.ShowMessageParams(types.MessageType.Warning, f"mlir-lsp: {message}")
        self.connection.window_show_message(params)

    def inform(self, message: str) -> None:
        params = types.ShowMessageParams(types.MessageType.Info, f"mlir-lsp: {message}")
        self.connection.window_show_message(params)

"""The settings that apply to each document, kept current without a restart."""

from typing import TYPE_CHECKING, Any

from lsprotocol import types

from mlir_lsp.ide.settings import Settings

if TYPE_CHECKING:
    from mlir_lsp.server.app import Server

SECTION = "mlirLsp"


class Configuration:
    def __init__(self, server: "Server") -> None:
        self._server = server
        server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)(
            lambda params: self._changed(params.settings)
        )

    def initialize(self, params: types.InitializeParams) -> None:
        self._server.client.options = _unwrapped(params.initialization_options)

    def settings_for(self, uri: str) -> Settings:
        """Called on a document's thread."""
        return Settings()

    def _changed(self, settings: object) -> None:
        self._server.client.options = _unwrapped(settings)
        for session in self._server.sessions.values():
            session.reconfigure()


def _unwrapped(settings: object) -> dict[str, Any]:
    inner = settings.get(SECTION, settings) if isinstance(settings, dict) else None
    return inner if isinstance(inner, dict) else {}

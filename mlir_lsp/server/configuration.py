"""The settings that apply to each document, kept current without a restart."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from threading import RLock, Thread
from typing import TYPE_CHECKING, Any

from lsprotocol import types
from pygls.uris import to_fs_path

from mlir_lsp.lint.settings import RuleChoices, Settings
from mlir_lsp.workspace.options import RULE_KEYS, Options, SettingsError
from mlir_lsp.workspace.projects import NO_PROJECT, Projects
from mlir_lsp.workspace.verifier import command_of

if TYPE_CHECKING:
    from mlir_lsp.server.app import Server

SECTION = "mlirLsp"

_IDLE_LOOK = 1.0
"""Seconds between looks at the settings files while no message comes."""
_NOTHING = RuleChoices(select=frozenset())


class Configuration:
    root: Path | None = None
    """Where the editor's relative paths count from, and whose settings an untitled file obeys."""
    verifier: tuple[str, ...] = ()

    def __init__(self, server: "Server") -> None:
        self._server = server
        self._lock = RLock()
        self._projects = Projects()
        self._editor = NO_PROJECT.options
        self._choices: list[RuleChoices] = []
        self._packs: list[Path] = []
        self._next_look = 0.0
        self._told: set[str] = set()
        server.feature(types.INITIALIZED)(lambda _: self._initialized())
        server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)(
            lambda params: self._changed(params.settings)
        )
        server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)(lambda _: self._reconfigure())

    def initialize(self, params: types.InitializeParams) -> None:
        folders = [folder.uri for folder in params.workspace_folders or ()]
        root = to_fs_path(next(iter(folders), params.root_uri or ""))
        self.root = Path(root) if root else None
        self._adopt(_unwrapped(params.initialization_options))

    def settings_for(self, uri: str) -> Settings:
        """Called on a document's thread."""
        name = to_fs_path(uri) if uri.startswith("file:") else None
        path = Path(name) if name else self.root and self.root / "untitled.mlir"
        with self._lock:
            settings, packs = Settings(), []
            try:
                if path:
                    project = self._projects.of_folder(path.parent)
                    settings, packs = self._projects.settings_for(path), project.packs
                    if project.exclude.verdict(path):
                        return replace(settings, choices=(_NOTHING,))
            except SettingsError as error:
                self._tell(error)
            try:
                catalog = self._projects.catalog([*packs, *self._packs], self._editor)
                settings = replace(settings, catalog=catalog)
            except SettingsError as error:
                self._tell(error)
            return replace(settings, choices=(*settings.choices, *self._choices))

    def refresh_diagnostics(self) -> None:
        if self._server.client.supports("workspace.diagnostics.refresh_support"):
            self._request(types.WORKSPACE_DIAGNOSTIC_REFRESH)

    def look_for_changes(self) -> None:
        """Not every editor reports changed files. This takes a hundredth of the time at most."""
        if (now := time.monotonic()) >= self._next_look:
            stale = self._projects.is_stale()
            self._next_look = now + (time.monotonic() - now) * 100
            if stale:
                self._reconfigure()

    def _initialized(self) -> None:
        def keep_looking() -> None:
            while True:
                time.sleep(_IDLE_LOOK)
                self.look_for_changes()

        Thread(target=keep_looking, name="settings", daemon=True).start()
        self._pull()

    def _changed(self, settings: object) -> None:
        """Some editors send their settings along, and others only say that they have changed."""
        if settings:
            self._reconfigure(_unwrapped(settings))
        elif not self._pull():
            self._reconfigure({})

    def _pull(self) -> bool:
        def received(answer: Any) -> None:
            found = answer[0] if isinstance(answer, list | tuple) and answer else None
            if isinstance(found, dict) and _unwrapped(found) != self._server.client.options:
                self._reconfigure(_unwrapped(found))

        if able := bool(self._server.client.supports("workspace.configuration")):
            params = types.ConfigurationParams([types.ConfigurationItem(section=SECTION)])
            self._request(types.WORKSPACE_CONFIGURATION, params, received)
        return able

    def _reconfigure(self, options: dict[str, Any] | None = None) -> None:
        with self._lock:
            self._told.clear()
            self._projects.forget()
            self._adopt(self._server.client.options if options is None else options)
        for session in list(self._server.sessions.values()):
            session.reconfigure()
        self.refresh_diagnostics()
        if self._server.client.supports("workspace.inlay_hint.refresh_support"):
            self._request(types.WORKSPACE_INLAY_HINT_REFRESH)

    def _adopt(self, options: dict[str, Any]) -> None:
        """An empty value is an editor's default. A bad one falls back alone."""
        self._server.client.options = options
        self._choices, self._packs, self.verifier = [], [], ()
        folder = self.root or Path.cwd()
        for key in (*RULE_KEYS, "dialects", "verifier"):
            given = Options({key: options.get(key)}, "the editor's settings", f"{SECTION}.")
            try:
                if not given.table[key]:
                    continue
                if key == "verifier":
                    self.verifier = command_of(given, folder)
                elif key == "dialects":
                    self._editor, self._packs = given, [folder / p for p in given.strings(key)]
                else:
                    self._choices.append(given.rule_choices())
            except SettingsError as error:
                self._tell(error)

    def _tell(self, error: SettingsError) -> None:
        """Once, however many documents it concerns."""
        if str(error) not in self._told:
            self._told.add(str(error))
            params = {"type": 2, "message": f"mlir-lsp: {error}"}
            self._server.protocol.send_json({"method": types.WINDOW_SHOW_MESSAGE, "params": params})

    def _request(
        self, method: str, params: object = None, then: Callable[[Any], None] = lambda _: None
    ) -> None:
        def answered(future: "Future[Any]") -> None:
            if not future.cancelled() and not future.exception():
                then(future.result())

        self._server.protocol.send_request(method, params).add_done_callback(answered)


def _unwrapped(settings: object) -> dict[str, Any]:
    inner = settings.get(SECTION, settings) if isinstance(settings, dict) else None
    return inner if isinstance(inner, dict) else {}

"""The settings that apply to each document, kept current without a restart."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path

from mlir_lsp.lint.settings import RuleChoices, Settings
from mlir_lsp.server.client import Client
from mlir_lsp.server.stale_packs import StalePacks
from mlir_lsp.server.variables import expand_variables
from mlir_lsp.workspace.options import RULE_KEYS, Options, SettingsError
from mlir_lsp.workspace.projects import FILE_NAMES, NO_PROJECT, Projects
from mlir_lsp.workspace.tool import command_of

SECTION = "mlirLsp"
NO_TOOL = "set mlirLsp.tool to your ...-opt tool; it runs only in a trusted workspace"

_KEYS = (*RULE_KEYS, "dialects", "llvmVersion", "tool", "verifier", "inlayHints")
_WATCHED = (*FILE_NAMES, "*.json")
"""Settings files and packs."""
_NO_RULES = RuleChoices(select=frozenset())


class Configuration:
    """Used on the event loop only. `on_change` is called whenever any settings have changed."""

    def __init__(
        self, client: Client, params: types.InitializeParams, on_change: Callable[[], None]
    ) -> None:
        self._client, self._on_change = client, on_change
        folders = [folder.uri for folder in params.workspace_folders or ()]
        root = to_fs_path(next(iter(folders), params.root_uri or ""))
        self.root = Path(root) if root else None
        """Where the editor's relative paths start, and whose settings an untitled file obeys."""
        self._commands: dict[str, tuple[str, ...]] = {}
        self._projects = Projects()
        self._choices: list[RuleChoices] = []
        self._packs: list[Path] = []
        self._llvm_version: int | None = None
        self._packs_source = NO_PROJECT.options
        self._stale_packs = StalePacks(client.warn)
        self._warnings_shown: set[str] = set()
        self._initial_options = _our_options(params.initialization_options)
        self._adopt(self._initial_options)

    @property
    def verifier(self) -> tuple[str, ...]:
        return self._commands.get("verifier", ())

    @property
    def tool(self) -> tuple[str, ...]:
        return self._commands.get("tool", self.verifier)

    def start(self) -> None:
        """Ask the editor for its settings, and to tell us when files in its folders change."""
        self._pull()
        watches = self._client.supports("workspace.did_change_watched_files.dynamic_registration")
        if watches and self.root:
            watchers = [types.FileSystemWatcher(f"**/{name}") for name in _WATCHED]
            options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
            watch = types.Registration(SECTION, types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
            self._client.connection.client_register_capability(types.RegistrationParams([watch]))
        else:
            self._look_every_second()

    def _look_every_second(self) -> None:
        asyncio.get_running_loop().call_later(1, self._look_every_second)
        self.notice_changed_files()

    def settings_for(self, uri: str) -> Settings:
        path = path_of(uri) or (self.root and self.root / "untitled.mlir")
        settings, packs = Settings(), []
        try:
            if path:
                project = self._projects.of_folder(path.parent)
                settings, packs = self._projects.settings_for(path), project.packs
                if project.exclude.excludes(path):
                    return replace(settings, choices=(_NO_RULES,))
        except SettingsError as error:
            self._warn_once(f"{error} (all of this settings file is set aside until it is mended)")
        self._stale_packs.watch([*packs, *self._packs])
        try:
            catalog = self._projects.catalog([*packs, *self._packs], self._packs_source)
        except SettingsError as error:
            self._warn_once(str(error))
            catalog = settings.catalog
        version = self._llvm_version or settings.catalog.chosen_version
        catalog = catalog.at(version, settings.catalog.unchecked)
        return replace(settings, catalog=catalog, choices=(*settings.choices, *self._choices))

    def extensions_in(self, folder: Path) -> Sequence[str]:
        try:
            return self._projects.of_folder(folder).extensions
        except SettingsError:
            return NO_PROJECT.extensions

    def notice_changed_files(self) -> None:
        if self._projects.is_stale():
            self._reconfigure(self._client.options)

    def editor_changed(self, settings: object) -> None:
        """Some editors send their settings along, and others only say that they have changed."""
        options = _our_options(settings)
        if options or (isinstance(settings, dict) and SECTION in settings):
            self._reconfigure(options or self._initial_options)
        else:
            self._pull()

    def _pull(self) -> None:
        def received(future: Future[Sequence[object]]) -> None:
            answer = None if future.cancelled() or future.exception() else future.result()
            if answer and isinstance(answer[0], dict):
                options = _our_options(answer[0]) or self._initial_options
                if options != self._client.options:
                    self._reconfigure(options)

        if self._client.supports("workspace.configuration"):
            params = types.ConfigurationParams([types.ConfigurationItem(section=SECTION)])
            self._client.connection.workspace_configuration(params).add_done_callback(received)

    def _reconfigure(self, options: Mapping[str, object]) -> None:
        self._warnings_shown.clear()
        self._projects.forget()
        self._adopt(options)
        self._on_change()

    def _adopt(self, options: Mapping[str, object]) -> None:
        """Editors send an empty value for a key that is not set. A bad value costs only its key."""
        self._client.options = options
        self._choices, self._packs, self._commands = [], [], {}
        self._llvm_version = None
        folder = self.root or Path.cwd()
        for key in filter(options.get, _KEYS):
            given = Options({key: options[key]}, "the editor's settings", f"{SECTION}.")
            expand = partial(expand_variables, given, key, self.root)
            try:
                if key in ("tool", "verifier"):
                    self._commands[key] = command_of(given, key, folder, expand)
                elif key == "dialects":
                    self._packs = [folder / expand(name) for name in given.strings(key)]
                    self._packs_source = given
                elif key == "llvmVersion":
                    self._llvm_version = given.llvm_version(key)
                elif key in RULE_KEYS:
                    self._choices.append(given.rule_choices())
            except SettingsError as error:
                self._warn_once(str(error))

    def _warn_once(self, message: str) -> None:
        """One bad setting may concern many documents."""
        if message not in self._warnings_shown:
            self._warnings_shown.add(message)
            self._client.warn(message)


def path_of(uri: str) -> Path | None:
    """An editor shows a bytecode file's text under the scheme `mlir-bytecode`."""
    scheme, _, rest = uri.partition(":")
    name = to_fs_path(f"file:{rest}") if scheme in ("file", "mlir-bytecode") else None
    return Path(name) if name else None


def _our_options(settings: object) -> Mapping[str, object]:
    """Editors send them in our section or bare, and may send other programs' settings along."""
    inner = settings.get(SECTION, settings) if isinstance(settings, dict) else None
    if not isinstance(inner, dict):
        return {}
    return {key: value for key, value in inner.items() if key.partition(".")[0] in _KEYS}

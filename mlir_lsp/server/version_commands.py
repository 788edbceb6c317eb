"""The commands that tell and set the version of LLVM that a document follows."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from mlir_lsp.catalog.versions import BY_NAME, version_name
from mlir_lsp.server.client import Client
from mlir_lsp.server.configuration import Configuration, path_of
from mlir_lsp.server.features.versions import GET_VERSION, SET_VERSION
from mlir_lsp.workspace.options import SettingsError
from mlir_lsp.workspace.projects import FILE_NAMES


@dataclass
class Target:
    """A command's argument."""

    uri: str
    version: str = ""
    """As the settings spell it."""


class VersionCommands:
    def __init__(self, client: Client, configuration: Configuration) -> None:
        self._client, self._configuration = client, configuration

    def register(self) -> None:
        self._client.connection.command(GET_VERSION)(partial(self._get))
        self._client.connection.command(SET_VERSION)(partial(self._set))

    def _get(self, target: Target) -> str | None:
        """None where no version is set."""
        version = self._configuration.settings_for(target.uri).catalog.chosen_version
        return version_name(version) if version else None

    def _set(self, target: Target) -> None:
        """Writes the file itself, since an edit that the user has yet to save would do nothing."""
        from mlir_lsp.workspace.settings_writing import set_llvm_version

        root = self._configuration.root
        path = path_of(target.uri) or (root and root / "untitled.mlir")
        try:
            if not path or target.version not in BY_NAME:
                raise ValueError("it needs a saved file and a known version")
            new_file = self._folder_of(path) / FILE_NAMES[0]
            written = set_llvm_version(path, BY_NAME[target.version], new_file)
        except (OSError, ValueError, SettingsError) as error:
            self._client.warn(f"llvm-version was not set: {error}")
            return
        self._configuration.notice_changed_files()
        self._client.inform(f"llvm-version is now {target.version} in {written}")

    def _folder_of(self, path: Path) -> Path:
        """The innermost of the editor's folders that holds the file, or else the file's own."""
        uris = self._client.connection.workspace.folders
        folders = {self._configuration.root, *map(path_of, uris)}
        return next((each for each in path.parents if each in folders), path.parent)

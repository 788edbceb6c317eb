"""The file that holds a baseline. It names files from its own folder, so it can be committed."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from mlir_lsp.lint.baseline import Fingerprint
from mlir_lsp.workspace.options import SettingsError
from mlir_lsp.workspace.sources import read_text
from mlir_lsp.workspace.writing import write_file

FORMAT_VERSION = 1
_VERSION_KEY = "mlir-lsp-baseline"

Counts = Mapping[Fingerprint, int]


class Baseline:
    def __init__(self, path: Path, may_be_missing: bool = False) -> None:
        """Raises `SettingsError` for a file that is no baseline, which is then never written."""
        self.path = path
        self._files: dict[str, Counts] = {}
        try:
            if not may_be_missing or (path.exists() and path.read_bytes()):
                self._files = _parse(read_text(path))
        except OSError as error:
            raise SettingsError(f"{path}: cannot read the baseline: {error.strerror}") from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            reason = f"not a baseline of format {FORMAT_VERSION}, as --write-baseline makes them"
            raise SettingsError(f"{path}: {reason}") from None

    def of(self, file: Path) -> Counts:
        return self._files.get(self._name_of(file), {})

    def record(self, by_file: Mapping[Path, Counts]) -> None:
        """Write the baseline. The records of other files stay, as long as those files exist."""
        folder = self.path.parent
        files = {name: each for name, each in self._files.items() if (folder / name).exists()}
        files |= {self._name_of(file): counts for file, counts in by_file.items()}
        rows = {
            name: [{**key._asdict(), "count": count} for key, count in sorted(counts.items())]
            for name, counts in sorted(files.items())
            if counts
        }
        text = json.dumps({_VERSION_KEY: FORMAT_VERSION, "files": rows}, indent=1)
        write_file(self.path, f"{text}\n".encode())

    def _name_of(self, file: Path) -> str:
        return Path(os.path.relpath(file, self.path.parent)).as_posix()


def _parse(text: str) -> dict[str, Counts]:
    stored = json.loads(text)
    if stored[_VERSION_KEY] != FORMAT_VERSION:
        raise ValueError
    return {
        name: {Fingerprint(str(row["code"]), str(row["line"])): int(row["count"]) for row in rows}
        for name, rows in stored["files"].items()
    }

"""Variables in the editor's path settings. A project's settings file has none."""

import os
import re
from pathlib import Path

from mlir_lsp.workspace.options import Options

_variables = re.compile(r"\$\{(?:workspaceFolder|env:([^}]+))\}").sub


def expand_variables(options: Options, key: str, workspace: Path | None, text: str) -> str:
    """A variable without a value is refused: left out, it would make the path another file's."""

    def value_of(variable: re.Match[str]) -> str:
        value = os.environ.get(variable[1]) if variable[1] else workspace
        if not value:
            reason = "is not set" if variable[1] else "needs an open folder"
            options.refuse(key, f"uses {variable[0]}, which {reason}")
        return str(value)

    return _variables(value_of, os.path.expanduser(text))

"""Finding a program that the user has named."""

import os
import sys
from pathlib import Path


def find_program(name: str, folder: Path) -> str | None:
    """A name is looked for on PATH alone, and a relative path counts from `folder`.

    `shutil.which` will not do: on Windows it prefers the current folder, where a repository may
    have put a script of that name, and it adds no `.exe` to a path.
    """
    name = os.path.expanduser(name)
    places = [str(folder)] if os.path.dirname(name) else filter(None, os.get_exec_path())
    paths = (os.path.abspath(Path(place, each)) for place in places for each in _file_names(name))
    return next((path for path in paths if os.path.isfile(path) and os.access(path, os.X_OK)), None)


def _file_names(name: str) -> list[str]:
    if sys.platform == "win32":
        endings = tuple(filter(None, os.environ.get("PATHEXT", ".exe").lower().split(";")))
        if not name.lower().endswith(endings):
            return [name + ending for ending in endings]
    return [name]

"""Finding the files of a kind in a folder."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

TEXT_EXTENSIONS = (".mlir", ".ttir", ".ttgir")
BYTECODE_EXTENSION = ".mlirbc"


def files_in(
    top: Path,
    extensions: Callable[[Path], Sequence[str]],
    skips: Callable[[Path, bool], bool],
    on_error: Callable[[OSError], None] | None = None,
) -> Iterator[Path]:
    """Those with one of the `extensions` of their folder.

    Hidden names and links to folders are left out, as is what `skips(path, is_folder)`.
    """
    for folder, folders, names in os.walk(top, onerror=on_error):
        folders[:] = sorted(n for n in folders if n[0] != "." and not skips(Path(folder, n), True))
        wanted = tuple(extensions(Path(folder)))
        for path in (Path(folder, n) for n in sorted(names) if n[0] != "." and n.endswith(wanted)):
            # Reading a pipe might never end; a dangling link is for the caller to report.
            if not skips(path, False) and (os.path.isfile(path) or not os.path.exists(path)):
                yield path

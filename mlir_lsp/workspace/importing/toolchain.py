"""The LLVM that a repository is built with.

A repository and its build may say where LLVM's `.td` files are, which are only read. The program
that is run is always the user's: the one on PATH, or the one that a flag names.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from mlir_lsp.catalog.ods.sources import read_source
from mlir_lsp.catalog.ods.tablegen import TableGenError, find_tablegen, version_of
from mlir_lsp.catalog.versions import NEWER, OLDEST, RELEASES
from mlir_lsp.workspace.importing.repository import BASE_FILE, Repository, include_folders

_VERSION_FILES = (
    "llvm/Config/llvm-config.h",
    "../../cmake/Modules/LLVMVersion.cmake",
    "../../llvm/CMakeLists.txt",
)
_version = re.compile(r"LLVM_VERSION_MAJOR (\d+).*?LLVM_VERSION_MINOR (\d+)", re.DOTALL).search


class Toolchain(NamedTuple):
    tblgen: str
    includes: list[Path]
    """MLIR's comes first."""
    major: int | None
    """None if we cannot tell which LLVM the repository follows."""
    is_release: bool = True

    @property
    def setting(self) -> int | None:
        return min(self.major, NEWER) if self.major and self.major >= OLDEST else None

    @property
    def is_bundled(self) -> bool:
        return self.major is None or (self.is_release and self.major in RELEASES)


def find_toolchain(
    repository: Repository, built: Iterable[Path], tblgen: str | None, llvm: Path | None
) -> Toolchain:
    """`built` are a build's include folders. Raises `TableGenError`."""
    program = tblgen or find_tablegen()
    if llvm and not include_folders(llvm):
        raise TableGenError(f"{llvm} is no checkout or installation of LLVM with MLIR")
    own = include_folders(llvm) if llvm else [*dict.fromkeys(built), *repository.llvm_folders]
    beside = include_folders(Path(program).resolve().parent.parent)
    mlir = next((each for each in (*own, *beside) if (each / BASE_FILE).exists()), None)
    if mlir is None:
        raise TableGenError(
            f"found no {BASE_FILE} in a build, in the repository or beside {program}; "
            "install MLIR's headers, or name your LLVM with --llvm"
        )
    includes = [mlir, *(each for each in own if each != mlir and (each / "llvm").is_dir())]
    if mlir not in own and not tblgen and repository.pins_llvm():
        return Toolchain(program, includes, None)
    for path in filter(Path.is_file, (mlir / name for name in _VERSION_FILES)):
        if found := _version(read_source(path)):
            # Between releases, the minor version is 0.
            return Toolchain(program, includes, int(found[1]), is_release=found[2] != "0")
    return Toolchain(program, includes, version_of(Path(program)) if mlir in beside else None)

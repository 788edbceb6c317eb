"""The LLVM that a repository is built with.

A repository and its build may say where LLVM's `.td` files are, which are only read. The program
that is run is always the user's: the one on PATH, or the one that a flag names.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from mlir_lsp.catalog.ods.sources import read_source
from mlir_lsp.catalog.ods.tablegen import TableGenError, dump, find_tablegen, version_of
from mlir_lsp.catalog.versions import NEWER, OLDEST, RELEASES
from mlir_lsp.workspace.importing.repository import BASE_FILE, Repository, include_folders

_VERSION_FILES = (
    "llvm/Config/llvm-config.h",
    "../../cmake/Modules/LLVMVersion.cmake",
    "../../llvm/CMakeLists.txt",
)
_version = re.compile(r"LLVM_VERSION_MAJOR (\d+).*?LLVM_VERSION_MINOR (\d+)", re.DOTALL).search


class Choices(NamedTuple):
    """What the user's flags say, as absolute paths."""

    tblgen: str | None
    llvm: Path | None
    build: Path | None
    includes: Sequence[Path]


class Toolchain(NamedTuple):
    tblgen: str
    includes: list[Path]
    """MLIR's comes first."""
    major: int | None
    """None if we cannot tell which LLVM the repository follows."""
    is_release: bool = True
    is_own: bool = False
    """Whether `includes` are the repository's LLVM, and not merely the machine's."""
    unreadable: Path | None = None
    """The repository's LLVM, if it is too new for `tblgen`, so that the machine's stands in."""

    @property
    def setting(self) -> int | None:
        return min(self.major, NEWER) if self.major and self.major >= OLDEST else None

    @property
    def has_other_dialects(self) -> bool:
        """Whether `includes` define upstream dialects that we do not bundle."""
        if self.major is None or self.unreadable:
            return False
        return not (self.is_release and self.major in RELEASES)


def find_toolchain(repository: Repository, built: Iterable[Path], choices: Choices) -> Toolchain:
    """`built` are a build's include folders. Raises `TableGenError`."""
    program, llvm = choices.tblgen or find_tablegen(), choices.llvm
    if llvm and not include_folders(llvm):
        raise TableGenError(f"{llvm} is no checkout or installation of LLVM with MLIR")
    folders = include_folders(llvm) if llvm else [*dict.fromkeys(built), *repository.llvm_folders]
    beside = include_folders(Path(program).resolve().parent.parent)
    if mlir := next((each for each in folders if (each / BASE_FILE).exists()), None):
        # A build of LLVM holds the `.td` files that it generates.
        others = [f for f in folders if (f / "llvm").is_dir() or (f / "mlir/Dialect").is_dir()]
        includes = [*dict.fromkeys([mlir, *others])]
        if beside and mlir not in beside and not _is_readable(mlir, program):
            return Toolchain(program, beside, *_version_in(mlir), unreadable=mlir)
        return Toolchain(program, includes, *_version_in(mlir), is_own=True)
    if not beside:
        raise TableGenError(
            f"found no {BASE_FILE} in a build, in the repository or beside {program}; "
            "install MLIR's headers, or name your LLVM with --llvm"
        )
    if not choices.tblgen and repository.pins_llvm():
        return Toolchain(program, beside, None)
    major, is_release = _version_in(beside[0])
    major = major or version_of(Path(program))
    return Toolchain(program, beside, major if major > 0 else None, is_release)


def _version_in(mlir: Path) -> tuple[int | None, bool]:
    """The major version, and whether it is a release: between those, the minor version is 0."""
    for path in filter(Path.is_file, (mlir / name for name in _VERSION_FILES)):
        if found := _version(read_source(path)):
            return int(found[1]), found[2] != "0"
    return None, True


def _is_readable(mlir: Path, tblgen: str) -> bool:
    try:
        dump(tblgen, mlir / BASE_FILE, [mlir])
    except TableGenError:
        return False
    return True

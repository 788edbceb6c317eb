"""What a repository holds: its own `.td` files, and perhaps a build and a checkout of LLVM."""

import re
from pathlib import Path

from mlir_lsp.catalog.ods.sources import read_source
from mlir_lsp.workspace.gitignore import GitIgnores
from mlir_lsp.workspace.patterns import Patterns
from mlir_lsp.workspace.projects import absolute
from mlir_lsp.workspace.walking import files_in

BUILD_FILE = "tablegen_compile_commands.yml"
BASE_FILE = "mlir/IR/OpBase.td"
"""Every include folder of MLIR has it."""

_entries = re.compile(r'filepath: "(.*)"\s+includes: "(.*)"').findall
_run_line = re.compile(r"// *RUN:").search
_PINS = (
    "*/llvm[-_]version*",
    "*/llvm[-_]hash*",
    "*/llvm[-_]info*",
    "*/*llvm*.bzl",
    "*/llvm*/*.bzl",
)
_DEPENDENCIES = (".gitmodules", "MODULE.bazel", "WORKSPACE", "WORKSPACE.bazel")


class Repository:
    def __init__(self, top: Path, exclude: Patterns) -> None:
        self.top = top
        self.llvm_folders: list[Path] = []
        """The include folders of each LLVM inside it, whose files are not its own."""
        git = GitIgnores(top, lambda _: False)

        def skips(path: Path, is_folder: bool) -> bool:
            if is_folder and (found := include_folders(path)):
                self.llvm_folders += found
                return True
            return git.ignores(path, is_folder) or exclude.excludes(path, is_folder)

        self.files = [
            path for path in files_in(top, lambda _: [".td"], skips) if not _is_test(path)
        ]

    def build(self, folder: Path | None) -> dict[Path, list[Path]]:
        """The include folders of each file that CMake gives to TableGen, in the newest build."""
        found = [each for up in ("*", "*/*") for each in self.top.glob(f"{up}/{BUILD_FILE}")]
        newest = max(filter(Path.is_file, found), key=lambda p: p.stat().st_mtime, default=None)
        path = folder / BUILD_FILE if folder else newest
        return {
            absolute(Path(file)): [absolute(Path(each)) for each in folders.split(";") if each]
            for file, folders in (_entries(read_source(path)) if path else ())
        }

    def pins_llvm(self) -> bool:
        """Whether it names a commit of LLVM, which the machine's LLVM then says nothing about."""
        lists = filter(Path.is_file, (self.top / name for name in _DEPENDENCIES))
        return any("llvm" in read_source(path) for path in lists) or any(
            any(self.top.glob(pattern)) for pattern in _PINS
        )


def _is_test(path: Path) -> bool:
    """No tool registers the dialect in a lit test of TableGen, so other tests reuse its name."""
    try:
        return bool(_run_line(read_source(path)))
    except OSError:
        return False  # TableGen will say why.


def include_folders(llvm: Path) -> list[Path]:
    """Those of a checkout or an installation; none if `llvm` is neither."""
    if (llvm / "mlir/include" / BASE_FILE).exists():
        return [llvm / "mlir/include", llvm / "llvm/include"]
    return [llvm / "include"] if (llvm / "include" / BASE_FILE).exists() else []


def upstream_files(mlir: Path) -> list[Path]:
    """The `.td` files of the dialects in MLIR's include folder."""
    return sorted(files_in(mlir / "mlir/Dialect", lambda _: [".td"], lambda *_: False))

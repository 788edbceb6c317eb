"""What differs on Windows, tried by telling the code that it runs there."""

import os
import subprocess
import sys
from types import SimpleNamespace

from mlir_lsp.workspace import programs
from tests.support.command import FILL

AS_ON_WINDOWS = """
import click.core, os, types
click.core.os = types.SimpleNamespace(**vars(os) | {"name": "nt"})
from mlir_lsp.cli.main import main
main()
"""


def test_globs_are_expanded_in_paths_but_not_in_exclude(folder):
    for name in ("a.mlir", "a.gen.mlir", "b.gen.mlir", "inner/c.gen.mlir", "inner/d.mlir"):
        folder.write(name, FILL)
    words = ["check", "--output-format=concise", "--exclude", "*.gen.mlir", "?.mlir", "in*"]
    command = [sys.executable, "-c", AS_ON_WINDOWS, *words]
    done = subprocess.run(command, cwd=folder.path, capture_output=True, text=True)
    paths = [line.partition(":")[0] for line in done.stdout.splitlines()[:-1]]
    assert paths == ["a.mlir", os.path.join("inner", "d.mlir")]


def test_a_program_is_never_taken_from_the_current_folder(folder, monkeypatch):
    for name in ("mlir-opt", "mlir-opt.bat", "only-here.bat", "bin/mlir-opt.exe", "build/my.exe"):
        folder.write(name, "").chmod(0o755)
    monkeypatch.chdir(folder.path)
    monkeypatch.setenv("PATH", os.pathsep + str(folder.path / "bin"))
    monkeypatch.setenv("PATHEXT", ".BAT;.EXE;")
    monkeypatch.setattr(programs, "sys", SimpleNamespace(platform="win32"))
    for name, wanted in [
        ("mlir-opt", "bin/mlir-opt.exe"),
        ("mlir-opt.exe", "bin/mlir-opt.exe"),
        ("build/my", "build/my.exe"),
    ]:
        assert programs.find_program(name, folder.path) == str(folder.path / wanted)
    assert programs.find_program("only-here", folder.path) is None

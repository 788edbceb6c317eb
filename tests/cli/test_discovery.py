"""Which files a folder holds, with git as the oracle."""

import os
import subprocess
from itertools import product
from random import Random

import pytest

from mlir_lsp.cli.discovery import Discovery
from mlir_lsp.workspace.projects import Projects
from tests.support.command import FILL
from tests.support.llvm import tool

FILES = [
    "".join(parts)
    for parts in product(["", "d/", "d/d/", "d/e/", "e/", "e/d/"], ["a.mlir", "keep.mlir"])
]
PATTERNS = """* */ ** **/ /* /*/ *.mlir keep.mlir /keep.mlir d d/ /d /d/ e/ d/* d/** d/**/ d/*/ **/d **/d/**
    d/keep.mlir d/**/keep.mlir d/e d/e/ */d */*.mlir [de] [!d]/ ?.mlir a.mlir/ \\d""".split()  # noqa: SIM905


def git(folder, *words):
    alone = {"GIT_CONFIG_GLOBAL": os.devnull, "XDG_CONFIG_HOME": str(folder.path)}
    command = [tool("git"), *words]
    return subprocess.check_output(command, cwd=folder.path, env=os.environ | alone, text=True)


def listed_by_git(folder, *paths):
    names = git(folder, "ls-files", "--others", "--exclude-standard", *paths).splitlines()
    return {name for name in names if name.endswith(".mlir")}


def found(folder, *paths, **options):
    discovery = Discovery(Projects(isolated=True), pytest.fail, **options)
    files = discovery.files([folder.path / path for path in paths or [""]])
    return {file.relative_to(folder.path).as_posix() for file in files}


def pattern_lists(count):
    yield ["*", "!*/", "!*.mlir", "d/a.mlir"]
    yield ["d/**", "!d/keep.mlir"]
    yield ["/*", "!/d", "/d/*", "!/d/e  ", "# d", ""]
    random = Random(0)
    for _ in range(count):
        yield [random.choice(["", "!"]) + each for each in random.choices(PATTERNS, k=4)]


@pytest.fixture
def repository(folder, monkeypatch):
    git(folder, "init", "--quiet")
    for name in FILES:
        folder.write(name, FILL)
    monkeypatch.chdir(folder.path)
    return folder


def test_gitignore_files_are_read_as_git_reads_them(repository):
    inner = [[], *pattern_lists(200)]
    for number, lines in enumerate(pattern_lists(200)):
        repository.write(".gitignore", "\r\n".join(lines))
        repository.write("d/.gitignore", "\n".join(inner[number * (number % 3 == 0)]))
        wanted = listed_by_git(repository)
        assert found(repository) == wanted, lines
        if below := {name for name in wanted if name.startswith("d/")}:
            assert found(repository, "d") == below, lines


def test_exclude_is_read_as_a_gitignore_file(repository):
    for lines in pattern_lists(200):
        ignores = repository.write(".gitignore", "\n".join(lines))
        wanted = listed_by_git(repository)
        ignores.unlink()
        assert found(repository, exclude=lines) == wanted, lines
        assert found(repository, *FILES, exclude=lines, force_exclude=True) == wanted, lines


@pytest.mark.parametrize("data", [b"./d", "d\n".encode("utf-16"), b"!\n[\nd\\"])
def test_what_git_cannot_read_hides_nothing(repository, data):
    repository.write(".gitignore", data)
    assert found(repository) == listed_by_git(repository) == set(FILES)


@pytest.mark.parametrize("pattern", ["d", "d/", "d/**", "*"])
def test_an_ignored_folder_is_searched_when_it_is_named(repository, pattern):
    inside = {name for name in FILES if name.startswith("d/e/")}
    assert found(repository, "d", exclude=[pattern]) >= inside
    assert not found(repository, "d", exclude=[pattern], force_exclude=True)
    repository.write(".gitignore", pattern)
    assert found(repository, "d") >= inside == found(repository, "d/e")


def test_a_repository_inside_another_has_its_own_rules(repository):
    repository.write(".gitignore", "a.mlir")
    git(repository, "init", "--quiet", "e")
    assert {"a.mlir", "e/a.mlir"} & found(repository) == {"e/a.mlir"}


def test_an_allow_list_in_the_settings(repository):
    settings = """
        exclude = ["*", "!*/", "!keep.mlir", "e"]
        overrides = [{paths = ["d", "!d/keep.mlir"], severity = {fill-type-mismatch = "hint"}}]
    """
    repository.write("mlir-lsp.toml", settings)
    wanted = [("d/d/keep.mlir", "hint"), ("d/keep.mlir", "error"), ("keep.mlir", "error")]
    assert repository.found(keys="path severity") == wanted


def test_extensions(folder):
    for name in ("a.ttir", "a.ttgir", "a.hlo", "inner/b.hlo", "inner/b.ir.txt", "inner/b.txt"):
        folder.write(name, FILL)
    folder.write("inner/mlir-lsp.toml", 'extensions = [".hlo", "ir.txt"]')
    found = [path.replace(os.sep, "/") for path in folder.found(keys="path")]
    assert found == ["a.ttgir", "a.ttir", "inner/b.hlo", "inner/b.ir.txt"]
    folder.write("mlir-lsp.toml", 'extensions = ["*.hlo"]')
    assert "'extensions' must list endings" in folder.check().stderr


def test_a_folder_with_nothing_to_check_gets_a_warning(folder):
    folder.write("full/a.mlir", "")
    folder.write("other/a.txt", "")
    done = folder.check("full", "other")
    (warning,) = done.stderr.splitlines()
    assert done.returncode == 0 and "warning: found no MLIR file in 'other'" in warning

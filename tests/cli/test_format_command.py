import subprocess
import sys

import pytest

from tests.support.command import ENCODINGS

UNTIDY, TIDY = "module {\r\nmy.op // é \r\n}", "module {\r\n  my.op // é\r\n}"


def run(*arguments, stdin=b""):
    command = [sys.executable, "-m", "mlir_lsp", "format", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True)


def test_check_changes_nothing_and_fails_until_the_folder_is_formatted(tmp_path):
    file = tmp_path / "a.mlir"
    file.write_bytes(UNTIDY.encode())
    checked = run("--check", tmp_path)
    assert (checked.returncode, file.read_bytes()) == (1, UNTIDY.encode())
    assert b"a.mlir" in checked.stdout
    assert run(tmp_path).returncode == 0
    assert run("--check", tmp_path).returncode == 0


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_encoding_mode_and_symlink_survive(tmp_path, mark, encoding):
    file, link = tmp_path / "a.mlir", tmp_path / "link.mlir"
    file.write_bytes((mark + UNTIDY).encode(encoding))
    file.chmod(0o750)
    link.symlink_to(file)
    assert run(link).returncode == 0
    assert file.read_bytes() == (mark + TIDY).encode(encoding)
    assert (link.is_symlink(), file.stat().st_mode & 0o777) == (True, 0o750)


def test_standard_input():
    assert run("-", stdin=UNTIDY.encode()).stdout == TIDY.encode()


def test_a_missing_file_is_reported_and_the_others_are_done(tmp_path):
    (tmp_path / "b.mlir").write_bytes(UNTIDY.encode())
    result = run(tmp_path / "a.mlir", tmp_path / "b.mlir")
    assert result.returncode == 2
    assert b"a.mlir" in result.stderr
    assert (tmp_path / "b.mlir").read_bytes() == TIDY.encode()

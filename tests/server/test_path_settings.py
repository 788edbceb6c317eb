"""Variables in the editor's path settings."""

import shutil
import sys
from pathlib import Path

import pytest

from tests.support.command import FILL, STRICT_VERIFIER

PACK = Path(__file__).parents[1] / "ods" / "audio-format-1.json"


@pytest.fixture(autouse=True)
def variables(monkeypatch, tmp_path):
    (tmp_path / "my tools").mkdir()
    monkeypatch.setenv("MY_TOOLS", str(tmp_path / "my tools"))
    monkeypatch.setenv("MY_PYTHON", sys.executable)


@pytest.mark.parametrize("folder", ["${workspaceFolder}/my tools", "${env:MY_TOOLS}"])
def test_a_pack(editor, folder):
    shutil.copy(PACK, editor.folder / "my tools" / "audio.json")
    editor.open('"audio.nothing"() : () -> ()', {"dialects": [f"{folder}/audio.json"]})
    assert editor.pushed() == [("unknown-op", 1)]


def test_a_program_and_an_argument_that_gains_a_space(editor):
    (editor.folder / "my tools" / "strict.py").write_text(STRICT_VERIFIER[-1])
    editor.open("module {}", {"verifier": "${env:MY_PYTHON} ${env:MY_TOOLS}/strict.py"})
    assert editor.pushed() == []
    assert editor.pushed() == [("verifier", 1)]


def test_a_variable_without_a_value_is_reported(editor):
    editor.open("", {"tool": "${env:MY_NOTHING}/bin/sh"})
    message = editor.next("window/showMessage")["params"]["message"]
    assert "'mlirLsp.tool' uses ${env:MY_NOTHING}, which is not set" in message


@pytest.mark.parametrize(
    "mistake", ['dialects = ["${env:MY_TOOLS}/audio.json"]', 'tool = "${env:MY_PYTHON}"', "= ="]
)
def test_a_settings_file_has_no_variables_and_is_set_aside_whole(editor, mistake):
    shutil.copy(PACK, editor.folder / "my tools" / "audio.json")
    (editor.folder / "mlir-lsp.toml").write_text(f'ignore = ["fill-type-mismatch"]\n{mistake}')
    editor.open(FILL)
    assert editor.pushed() == [("fill-type-mismatch", 1)]
    message = editor.next("window/showMessage")["params"]["message"]
    assert "all of this settings file is set aside" in message

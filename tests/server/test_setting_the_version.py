"""The action that sets `llvm-version`, and the command that tells it."""

import pytest

from tests.server.test_lit_in_editors import execute, told
from tests.support.command import FILL

OVERRIDE = '[[overrides]]\npaths = ["*.mlir"]\nllvm-version = {} # ours\n'


def setters(editor, place="linalg.fill", trigger=2):
    at, context = editor.at(place), {"diagnostics": [], "triggerKind": trigger}
    offered = editor.ask("codeAction", range={"start": at, "end": at}, context=context)
    return [each["command"] for each in offered if "llvm-version" in each["title"]]


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("mlir-lsp.toml", None, "llvm-version = 21\n"),
        ("mlir-lsp.toml", "ignore = []\r\n", "llvm-version = 21\r\nignore = []\r\n"),
        (
            "mlir-lsp.toml",
            "\ufeff# llvm-version = 19\nllvm-version='newer'",
            "\ufeff# llvm-version = 19\nllvm-version=21",
        ),
        (
            "mlir-lsp.toml",
            f"llvm-version = 20\n{OVERRIDE.format(22)}",
            f"llvm-version = 20\n{OVERRIDE.format(21)}",
        ),
        ("pyproject.toml", "[tool.mlir-lsp]\n", "[tool.mlir-lsp]\nllvm-version = 21\n"),
    ],
)
def test_it_writes_where_the_version_is_decided(editor, name, before, after):
    if before is not None:
        (editor.folder / name).write_bytes(before.encode())
    editor.open(FILL)
    assert editor.pushed() == [("fill-type-mismatch", 1)]
    [command] = setters(editor)
    execute(editor, command)
    assert editor.pushed() == []
    assert (editor.folder / name).read_bytes() == after.encode()


def test_the_hint_offers_newer_and_the_version_can_be_asked_for(editor):
    editor.open("%m = memref.alloc() alignment = 8 : memref<f32>")
    assert editor.pushed() == [("newer-llvm", 4)]
    [command] = setters(editor, "alignment")
    execute(editor, command)
    assert editor.pushed() == []
    assert editor.next(None)["id"] == 2
    asked = {"command": "mlir-lsp.llvmVersion.get", "arguments": command["arguments"]}
    editor.send(id=3, method="workspace/executeCommand", params=asked)
    assert editor.next(None)["result"] == "newer"


def test_it_is_not_offered_where_the_editor_decides(editor):
    editor.open(FILL, {"llvmVersion": "22"})
    assert editor.pushed() == [("fill-type-mismatch", 1)]
    assert not setters(editor)


def test_a_request_without_a_trigger_gets_only_edits(editor):
    editor.open(FILL)
    assert editor.pushed() == [("fill-type-mismatch", 1)]
    assert setters(editor, trigger=1) and not setters(editor, trigger=None)


def test_a_broken_settings_file_is_left_alone(editor):
    (editor.folder / "mlir-lsp.toml").write_text("= =")
    editor.open(FILL)
    assert "set aside" in told(editor)
    execute(editor, setters(editor)[0])
    assert "llvm-version was not set" in told(editor)
    assert (editor.folder / "mlir-lsp.toml").read_text() == "= ="

"""Settings, fixing all, lit tests and the second opinion, over the protocol."""

import shutil
from pathlib import Path

import pytest

from tests.support.command import FILL, FIXED_FILL, STRICT_VERIFIER, Folder
from tests.support.llvm import bytecode, opt, tool

RUN = "// RUN: mlir-opt %s | FileCheck %s\n"
PULLING = {
    "textDocument": {"diagnostic": {}},
    "workspace": {
        "configuration": True,
        "diagnostics": {"refreshSupport": True},
    },
}


def test_settings_apply_without_a_restart(editor):
    settings = editor.folder / "mlir-lsp.toml"
    settings.write_text('severity.fill-type-mismatch = "warning"')
    editor.open(FILL)
    assert editor.pushed() == [("fill-type-mismatch", 2)]
    settings.write_text('severity.fill-type-mismatch = "hint"')
    assert editor.pushed() == [("fill-type-mismatch", 4)]
    chosen = {"mlirLsp": {"ignore": ["fill-type-mismatch"], "select": []}}
    editor.send(method="workspace/didChangeConfiguration", params={"settings": chosen})
    assert editor.pushed() == []
    assert editor.actions("linalg.fill", "quickfix", "source.fixAll") == {}


def test_an_editor_that_can_watch_files_is_asked_to(editor):
    watching = {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}}
    pack = Path(__file__).parents[1] / "ods" / "audio-format-1.json"
    editor.open('"audio.nothing"() : () -> ()', {"dialects": ["audio.json"]}, watching)
    assert editor.pushed() == [("unchecked-dialect", 4)]
    (watch,) = editor.next("client/registerCapability")["params"]["registrations"]
    patterns = [watcher["globPattern"] for watcher in watch["registerOptions"]["watchers"]]
    assert patterns == ["**/mlir-lsp.toml", "**/pyproject.toml", "**/*.json"]
    created = Path(shutil.copy(pack, editor.folder / "audio.json"))
    editor.send(method=watch["method"], params={"changes": [{"uri": created.as_uri(), "type": 1}]})
    assert editor.pushed() == [("unknown-op", 1)]


def test_an_editor_that_pulls_is_asked_and_told(editor):
    editor.open(FILL, capabilities=PULLING)
    assert editor.pulled() == ["fill-type-mismatch"]
    editor.send(id=editor.next("workspace/configuration")["id"], result=[{"select": ["syntax"]}])
    editor.next("workspace/diagnostic/refresh")
    assert editor.pulled() == []


@pytest.mark.parametrize(
    "settings", [None, {}, [], {"python": {"ignore": []}}, {"mlirLsp": {}}, {"mlirLsp": None}]
)
def test_initial_options_outlast_a_message_that_has_none(editor, settings):
    editor.open(FILL, {"ignore": ["fill-type-mismatch"]}, PULLING)
    editor.send(id=editor.next("workspace/configuration")["id"], result=[{}])
    editor.send(method="workspace/didChangeConfiguration", params={"settings": settings})
    assert editor.pulled() == []


def test_later_settings_replace_the_initial_options_until_they_are_emptied(editor):
    editor.open(FILL, {"ignore": ["fill-type-mismatch"]})
    assert editor.pushed() == []
    for settings, found in [
        ({"inlayHints": {"types": False}}, [("fill-type-mismatch", 1)]),
        ({"mlirLsp": {}}, []),
    ]:
        editor.send(method="workspace/didChangeConfiguration", params={"settings": None})
        editor.send(method="workspace/didChangeConfiguration", params={"settings": settings})
        assert editor.pushed() == found


def test_a_bad_setting_gives_one_message_and_defaults(editor):
    (editor.folder / "mlir-lsp.toml").write_text('verifier = "touch ran"')
    editor.open(FILL, {"ignore": 3, "severity": {"fill-type-mismatch": "warning"}})
    assert editor.pushed() == [("fill-type-mismatch", 2)]
    first, second = (message["params"]["message"] for message in editor.unread)
    assert "'mlirLsp.ignore' must be a list" in first and "mlir-lsp.toml: 'verifier'" in second
    assert "set aside" not in first and "all of this settings file is set aside" in second


def test_fix_all(editor):
    second = ("@f", "@g")
    editor.open(FILL + FILL.replace(*second))
    (fixed,) = editor.actions("func.func", "source.fixAll").values()
    assert fixed == FIXED_FILL + FIXED_FILL.replace(*second)


def test_the_added_expectation_satisfies_llvm(editor):
    editor.open(RUN + FILL.replace(" ins", "\n ins"))
    (text,) = (
        text for title, text in editor.actions("ins", "quickfix").items() if "Expect" in title
    )
    assert opt(text, "--verify-diagnostics").returncode == 0


def test_filecheck_fixes_and_variables(editor):
    first, second = (
        "// CHECK: [[A:.*]] [[B:.*]]\n// CHECK: use [[A]]\n",
        "// CHECK: [[A:x]] [[A]]\n",
    )
    text = f"{RUN}{first}{second}// MORE-NEXT: a\n"
    editor.open(text)
    assert list(editor.actions("MORE").values()) == [
        text.replace("MORE", "CHECK"),
        text.replace("FileCheck %s", "FileCheck %s --check-prefixes=CHECK,MORE"),
    ]
    use = editor.at("A]]")
    (definition,) = editor.ask("definition", position=use)
    assert definition["range"]["start"] == editor.at("A:.*")
    assert len(editor.ask("references", position=use, context={"includeDeclaration": True})) == 2
    renamed = editor.applied(editor.ask("rename", position=use, newName="SUM"))
    assert renamed == text.replace(first, first.replace("[A", "[SUM"))
    assert "already in use" in editor.ask("rename", position=use, newName="B")["message"]
    assert editor.log.read_text() == ""


def test_the_verifier_follows_our_own_diagnostics(editor):
    editor.open("module {}", {"verifier": STRICT_VERIFIER})
    assert editor.pushed() == []
    assert editor.pushed() == [("verifier", 1)]
    params = {"textDocument": {**editor.document, "version": 2}, "contentChanges": [{"text": ""}]}
    editor.send(method="textDocument/didChange", params=params)
    assert editor.pushed() == []


@pytest.mark.parametrize("key", ["tool", "verifier", None])
def test_bytecode_is_served_as_text(editor, key):
    file = editor.folder / "a b.mlirbc"
    file.write_bytes(bytecode(FIXED_FILL))
    editor.open("", {key: tool("mlir-opt-22")} if key else None)
    params = {"uri": file.as_uri().replace("file://", "mlir-bytecode:")}
    editor.send(id=1, method="workspace/textDocumentContent", params=params)
    answer = editor.next(None)
    if key:
        assert "arith.truncf" in answer["result"]["text"]
    else:
        assert "mlirLsp.tool" in answer["error"]["message"]


def test_a_changed_td_file_is_told(editor):
    source = editor.folder / "Audio.td"
    shutil.copy(Path(__file__).parents[2] / "examples/dialect/Audio.td", source)
    assert Folder(editor.folder).run("init", "--tblgen", tool("llvm-tblgen-22")).returncode == 0
    editor.open("")
    assert editor.pushed() == [] and editor.unread == []
    source.write_text(source.read_text() + "// more")
    assert "Audio.td is newer than" in editor.next("window/showMessage")["params"]["message"]

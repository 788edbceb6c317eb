"""Settings, fixing all, lit tests and the second opinion, over the protocol."""

import shutil
import subprocess
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import pytest

from mlir_lsp.rewrite.edits import apply_edits
from mlir_lsp.text.store import TextStore
from tests.support.command import COMMAND, FILL, FIXED_FILL
from tests.support.llvm import opt, tool
from tests.support.wire import framed, read_message

RUN = "// RUN: mlir-opt %s | FileCheck %s\n"
PULLING = {
    "textDocument": {"diagnostic": {}},
    "workspace": {
        "configuration": True,
        "diagnostics": {"refreshSupport": True},
    },
}


class Editor:
    """Keeps every message, so that a test can wait for one that has already come."""

    def __init__(self, folder):
        self.folder, self.unread, self.queue = folder, [], SimpleQueue()
        self.document = {"uri": (folder / "a.mlir").as_uri()}
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([COMMAND, "serve"], stdin=pipe, stdout=pipe)
        Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        while message := read_message(self.process.stdout):
            self.queue.put(message)

    def send(self, **message):
        self.process.stdin.write(framed(**message))
        self.process.stdin.flush()

    def next(self, method):
        while not (found := [m for m in self.unread if m.get("method") == method]):
            self.unread.append(self.queue.get(timeout=60))
        self.unread.remove(found[0])
        return found[0]

    def ask(self, method, **params):
        self.send(
            id=1, method=f"textDocument/{method}", params={"textDocument": self.document, **params}
        )
        answer = self.next(None)
        return answer.get("error") or answer["result"]

    def open(self, text, options=None, capabilities=None):
        params = {"capabilities": capabilities or {}, "initializationOptions": options}
        self.send(id=0, method="initialize", params={**params, "rootUri": self.folder.as_uri()})
        self.next(None)
        self.send(method="initialized", params={})
        self.store = TextStore(text)
        item = {**self.document, "languageId": "mlir", "version": 1, "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": item})

    def pushed(self):
        items = self.next("textDocument/publishDiagnostics")["params"]["diagnostics"]
        return [(item["code"], item["severity"]) for item in items]

    def pulled(self):
        return [item["code"] for item in self.ask("diagnostic")["items"]]

    def at(self, text):
        line, character = self.store.position(self.store.text.index(text))
        return {"line": line, "character": character}

    def applied(self, edit):
        def offset(end):
            return self.store.offset(end["line"], end["character"])

        edits = edit["changes"][self.document["uri"]]
        spans = [
            (offset(e["range"]["start"]), offset(e["range"]["end"]), e["newText"]) for e in edits
        ]
        return apply_edits(self.store.text, spans)

    def actions(self, text, *only):
        """The text after each, by title."""
        place, context = self.at(text), {"diagnostics": [], "only": only}
        found = self.ask("codeAction", range={"start": place, "end": place}, context=context)
        return {action["title"]: self.applied(action["edit"]) for action in found}


@pytest.fixture
def editor(tmp_path):
    editor = Editor(tmp_path)
    with editor.process:
        yield editor
        editor.send(method="exit")
        editor.process.wait(60)


def test_settings_apply_without_a_restart(editor):
    settings = editor.folder / "mlir-lsp.toml"
    settings.write_text('severity.fill-type-mismatch = "warning"')
    editor.open(FILL)
    assert editor.pushed() == [("fill-type-mismatch", 2)]
    settings.write_text('severity.fill-type-mismatch = "hint"')
    editor.ask("hover", position=editor.at("linalg.fill"))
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


def test_a_bad_setting_gives_one_message_and_defaults(editor):
    (editor.folder / "mlir-lsp.toml").write_text('verifier = "touch ran"')
    editor.open(FILL, {"ignore": 3, "severity": {"fill-type-mismatch": "warning"}})
    assert editor.pushed() == [("fill-type-mismatch", 2)]
    first, second = (message["params"]["message"] for message in editor.unread)
    assert "'mlirLsp.ignore' must be a list" in first and "mlir-lsp.toml: 'verifier'" in second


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


def test_the_verifier_follows_our_own_diagnostics(editor):
    editor.open('"toy.op"() : () -> () loc("a.py":7:1)', {"verifier": tool("mlir-opt-22")})
    assert editor.pushed() == [("unchecked-dialect", 4)]
    assert ("verifier", 1) in editor.pushed()
    params = {"textDocument": {**editor.document, "version": 2}, "contentChanges": [{"text": ""}]}
    editor.send(method="textDocument/didChange", params=params)
    assert editor.pushed() == []

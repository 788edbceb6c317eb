"""The server stays up and answers, whatever a client sends."""

import os
import subprocess
import sys

import pytest

from benchmarks.workloads import one_function
from tests.support.editor import CODE_ACTIONS
from tests.support.wire import framed, read_message

HERE = {"textDocument": {"uri": "file:///a.mlir"}, "position": {"line": 0, "character": 1}}


class Wire:
    def __init__(self, *flags, log=None):
        command, pipe = [sys.executable, *flags, "-m", "mlir_lsp"], subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=log)
        self.seen = []

    def write(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, method, params=None, **more):
        self.write(framed(method=method, **more, **({} if params is None else {"params": params})))

    def until(self, wanted):
        while True:
            self.seen.append(message := read_message(self.process.stdout))
            if wanted(message):
                return message
            if "id" in message and "method" in message:
                self.write(framed(id=message["id"], result=None))

    def ask(self, method, params=None, **more):
        self.send(method, params, id=1, **more)
        return self.until(lambda message: message.get("id") == 1)

    def initialize(self, **capabilities):
        self.ask("initialize", {"processId": None, "capabilities": capabilities})

    def open(self, text, uri="file:///a.mlir"):
        item = {"uri": uri, "languageId": "mlir", "version": 1, "text": text}
        self.send("textDocument/didOpen", {"textDocument": item})

    def published(self, version, uri="file:///a.mlir"):
        def wanted(message):
            params = message.get("params") or {}
            return (params.get("uri"), params.get("version")) == (uri, version)

        return [each["code"] for each in self.until(wanted)["params"]["diagnostics"]]


@pytest.fixture
def wire():
    found = Wire()
    with found.process:
        yield found
        found.process.kill()


def test_every_request_is_answered(wire):
    assert wire.ask("textDocument/hover", HERE)["error"]["code"] == -32002
    wire.initialize()
    assert wire.ask("initialize", {"capabilities": {}})["error"]["code"] == -32600
    assert wire.ask("textDocument/hover", {"position": 3})["error"]["code"] == -32602
    assert wire.ask("textDocument/hover")["error"]["code"] == -32602
    assert wire.ask("no/such/method")["error"]["code"] == -32601
    assert wire.ask("textDocument/hover", HERE)["result"] is None
    assert wire.ask("shutdown")["result"] is None
    assert wire.ask("textDocument/hover", HERE)["error"]["code"] == -32600
    assert not [message for message in wire.seen if "method" in message]


def test_broken_framing_costs_only_its_own_message(wire):
    wire.initialize()
    wire.write(b'Content-Length: 5\r\n\r\n{"jsonrpc": "2.0"}')
    wire.write(b"Content-Length: 2\r\n\r\n\xff\xfe")
    wire.write(b"Content-Length: 2\r\n\r\n[]")
    wire.send("textDocument/didChange", {"textDocument": 7})
    assert wire.ask("textDocument/hover", HERE, header=b"content-length")["result"] is None
    assert [m["error"]["code"] for m in wire.seen if "error" in m] == [-32700, -32700, -32600]


@pytest.mark.parametrize(
    ("shutdown", "exits", "code"), [(True, True, 0), (False, True, 1), (False, False, 1)]
)
def test_exit_codes(wire, shutdown, exits, code):
    wire.initialize()
    if shutdown:
        wire.ask("shutdown")
    if exits:
        wire.send("exit")
    else:
        wire.process.stdin.close()
    assert wire.process.wait(60) == code


def test_a_request_sees_no_later_edit(wire):
    wire.initialize()
    wire.open("%a = arith.constant 1 : i32")
    edit = {
        "textDocument": {**HERE["textDocument"], "version": 2},
        "contentChanges": [{"text": ""}],
    }
    wire.write(
        framed(id=2, method="textDocument/hover", params=HERE)
        + framed(method="textDocument/didChange", params=edit)
    )
    assert "i32" in wire.until(lambda m: m.get("id") == 2)["result"]["contents"]["value"]


def test_a_script_that_sends_everything_at_once_gets_every_answer(wire):
    wire.send("initialize", {"capabilities": {}}, id=1)
    wire.open("%a = arith.constant 1 : i32")
    wire.send("textDocument/hover", HERE, id=2)
    wire.send("shutdown", id=3)
    wire.send("exit")
    wire.until(lambda message: message.get("id") == 3)
    assert [m["id"] for m in wire.seen if "result" in m] == [1, 2, 3]
    assert wire.process.wait(60) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="it counts threads in /proc")
def test_hundreds_of_documents_share_a_few_threads(wire):
    wire.initialize()
    # Reading nothing meanwhile fills both pipes, which the server must bear.
    for number in range(500):
        wire.open(f"// {'.' * 500}\n%a = arith.constant 1 : f32", f"file:///{number}.mlir")
    for _ in range(500):
        assert wire.until(lambda message: True)["params"]["diagnostics"]
    assert len(os.listdir(f"/proc/{wire.process.pid}/task")) < 20


def test_each_latest_version_is_published_and_closing_clears(wire):
    wire.initialize()
    wire.open("%a = arith.constant 1 : f32 // \ud800\f\u2028\n")
    assert wire.published(1) == ["invalid-literal"]
    end = {"line": 0, "character": 999}
    for version, change, codes in [
        (2, {"range": {"start": end, "end": end}, "text": " more"}, ["invalid-literal"]),
        (3, {"text": "%a = arith.constant 1.0 : f32"}, []),
    ]:
        document = {"uri": "file:///a.mlir", "version": version}
        wire.send("textDocument/didChange", {"textDocument": document, "contentChanges": [change]})
        assert wire.published(version) == codes
    wire.send("textDocument/didClose", {"textDocument": HERE["textDocument"]})
    assert wire.published(None) == []
    assert wire.ask("textDocument/hover", HERE)["result"] is None


def test_a_long_open_reports_progress_and_blocks_nothing_else(wire):
    wire.initialize(window={"workDoneProgress": True})
    wire.open(one_function(60_000))
    wire.send("textDocument/hover", HERE, id=2)
    wire.send("$/cancelRequest", {"id": 2})
    assert wire.until(lambda message: message.get("id") == 2)["error"]["code"] == -32800
    wire.open("module {}", "file:///small.mlir")
    assert wire.published(1, "file:///small.mlir") == []
    assert wire.published(1) == []
    kinds = [m["params"]["value"]["kind"] for m in wire.seen if m.get("method") == "$/progress"]
    assert (kinds[0], kinds[-1], "report" in kinds) == ("begin", "end", True)


def test_a_costly_action_is_built_only_when_the_user_asks(wire):
    wire.initialize(**CODE_ACTIONS)
    body = "".join(f"%v{n} = arith.addi %k, %k : i8\n" for n in range(400))
    wire.open(f"func.func @f() {{\n%k = arith.constant 1 : i8\n{body}return\n}}")
    here = {**HERE, "range": {"start": HERE["position"], "end": HERE["position"]}}
    for trigger, count in ((2, 0), (1, 1)):
        params = {**here, "context": {"diagnostics": [], "triggerKind": trigger}}
        assert len(wire.ask("textDocument/codeAction", params)["result"]) == count


def test_completion_is_imported_at_its_first_request(tmp_path):
    imports = tmp_path / "imports.log"
    with imports.open("w") as log, (wire := Wire("-X", "importtime", log=log)).process:
        wire.initialize()
        wire.open("%0 = arith.constant 1 : i32")
        assert wire.published(1) == []
        assert "mlir_lsp.ide.completion" not in imports.read_text()
        assert "result" in wire.ask("textDocument/completion", HERE)
        assert "mlir_lsp.ide.completion" in imports.read_text()

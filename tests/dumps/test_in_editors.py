"""The outline, lenses, commands and diagnostics of a dump, and following a value or a location."""

import subprocess
import sys

import pytest

from mlir_lsp.lint.dumps.failures import failure_diagnostics
from mlir_lsp.lint.dumps.requests import flags_for
from mlir_lsp.lint.lit.pipelines import Refused
from tests.dumps.test_comparing import capture, function, inside
from tests.dumps.test_passes_command import MATMUL
from tests.server.test_lit_in_editors import told
from tests.support.checks import document_of
from tests.support.llvm import tool

DUMP = capture(
    inside("module", function("%0 = a.old %x")),
    function("%0 = a.old %x", "%1 = a.made %0"),
    function("%0 = a.old %x", "%1 = a.made %0"),
    inside("module", function("%0 = a.made %x", "%1 = a.old %x", "a.last")),
)
LABELS = ["1 p1 module first seen", "2 p2 @f +1 \u22120", "3 p3 @f no change"]


def execute(editor, name, **spot):
    params = {"command": f"mlir-lsp.passes.{name}", "arguments": [{**editor.document, **spot}]}
    editor.send(id=2, method="workspace/executeCommand", params=params)
    return editor.next(None)["result"]


def test_the_outline_and_the_lenses_follow_an_edit(editor):
    editor.open(DUMP)
    assert [each["name"] for each in editor.ask("documentSymbol") if " " in each["name"]][
        :3
    ] == LABELS
    lenses = [lens["command"] for lens in editor.ask("codeLens")]
    assert [lens["title"] for lens in lenses][:3] == LABELS
    diff = execute(editor, "diff", **lenses[1]["arguments"][0])
    assert diff["title"] == LABELS[1]
    assert diff["after"].replace("  %1 = a.made %0\n", "") == diff["before"] != diff["after"]
    assert execute(editor, "diff", **lenses[2]["arguments"][0]) is None
    assert "3 p3 @f changed nothing" in told(editor)

    change = {"range": dict.fromkeys(("start", "end"), editor.at("made")), "text": "re"}
    params = {"textDocument": {**editor.document, "version": 2}, "contentChanges": [change]}
    editor.send(method="textDocument/didChange", params=params)
    assert editor.ask("codeLens")[2]["command"]["title"] == "3 p3 @f +1 \u22121"


def test_the_outline_of_a_huge_dump_does_not_wait_for_the_comparison(editor):
    def names():
        return [each["name"] for each in editor.ask("documentSymbol")]

    editor.open(DUMP + f"// {'x' * 10_000_000}\n")
    assert any("p2" in name for name in names()) and LABELS[1] not in names()
    editor.ask("codeLens")
    assert LABELS[1] in names()


def test_going_to_the_pass_that_made_an_op(editor):
    editor.open(DUMP)
    found = execute(editor, "origin", line=editor.at("a.made %x")["line"])
    assert found["range"]["start"] == editor.at("%1 = a.made") and "made by 2 p2" in told(editor)
    found = execute(editor, "origin", line=editor.at("%1 = a.old")["line"])
    assert found["range"]["start"] == editor.at("%0 = a.old") and "already there" in told(editor)
    assert execute(editor, "origin", line=0) is None and "on no op" in told(editor)


def test_running_a_pass(editor):
    editor.open(f"%bad = oops\n// -----\n{MATMUL}", {"tool": tool("mlir-opt-22")})
    names = [each["name"] for each in execute(editor, "list")]
    assert {"cse", "buffer-deallocation-pipeline"} <= {*names} and "top-down" not in names
    for pipeline in ("cse", "--cse", "func.func(cse)", "symbol-dce, cse"):
        diff = execute(editor, "run", line=3, pipeline=pipeline)
        assert diff["title"] == f"{pipeline} +0 \u22121"
        assert [diff[side].count("constant 2") for side in ("before", "after")] == [2, 1]
    for line, pipeline, said in [
        (3, "symbol-dce", "changed nothing"),
        (3, "no-such", "no-such"),
        (3, "--cse -o=x", "writes a file"),
        (0, "cse", "line 1:8: error"),
    ]:
        assert execute(editor, "run", line=line, pipeline=pipeline) is None and said in told(editor)


@pytest.mark.parametrize(
    ("code", "said"), [(None, "set mlirLsp.tool"), ("import os; os._exit(9)", "exit code 9")]
)
def test_no_tool_or_a_broken_one(editor, code, said):
    editor.open(MATMUL, {"tool": code and [sys.executable, "-c", code]})
    assert execute(editor, "run", pipeline="cse") is None and said in told(editor)


@pytest.mark.parametrize(
    "pipeline",
    [
        *("", "--cse other.mlir", "--cse -o x", "--cse @flags", "--cse 'a", "--cse --"),
        *("--load-pass-plugin=a.so", "snapshot-op-locations", "func.func(mine{dump-dir=x})"),
    ],
)
def test_what_is_not_run(pipeline):
    with pytest.raises(Refused):
        flags_for(pipeline)


def test_options_reach_their_pass():
    assert flags_for("tile{sizes=1,2 b=c},cse") == ["--tile=sizes=1,2 b=c", "--cse"]


FAILING = """\
func.func @f(%a: tensor<4xf32>, %n: i32) -> tensor<4xf32> {
  %0 = "my.op"(%n) : (i32) -> i32
  %1 = "my.op"(%a) : (tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}
"""


def failed(*flags):
    command = [tool("mlir-opt-22"), "--allow-unregistered-dialect", "--mlir-print-ir-after-all"]
    command += "--symbol-dce", "--one-shot-bufferize", *flags
    return subprocess.run(command, input=FAILING, capture_output=True, text=True).stderr


def marked(text):
    document = document_of(text)
    return [
        document.store.line(document.store.line_of(d.start)) for d in failure_diagnostics(document)
    ]


@pytest.mark.parametrize("flags", ["", "--mlir-print-debuginfo", "--color"])
def test_the_error_of_a_failed_pass_is_on_its_op(editor, flags):
    text = failed(*flags.split())
    editor.open(text)
    found = editor.next("textDocument/publishDiagnostics")["params"]["diagnostics"]
    [error] = [each for each in found if each["severity"] == 1]
    assert error["message"] == "one-shot-bufferize failed: op was not bufferized"
    assert error["range"]["start"]["line"] == text.count("\n", 0, text.rindex('%1 = "my.op"'))


def test_errors_that_threads_hold_back_and_those_that_fit_several_ops():
    dumps = capture(function("a.one"), function("a.two", "a.two", name="g"), function(name="h"))
    text = dumps.replace("(p1)", "Failed (p1)").replace("(p2)", "Failed (p2)")
    errors = "x.mlir:1:2: error: 'a.one' op is bad\nx.mlir:5:2: error: 'a.two' op is bad\n"
    assert marked(dumps + errors) == []
    assert marked(text + errors) == ["  a.one", text.partition("\n")[0]]


def test_definition_follows_a_location(editor):
    for name in ("model.py", "layer.py"):
        (editor.folder / name).write_text("pass\n" * 9)
    editor.open(
        '#inner = loc("relu"("layer.py":3:5))\n'
        "%0 = arith.constant 1 : i32 loc(#call)\n"
        'my.op(%0) : i32 loc(fused["gone.py":1:1, "model.py":2:1])\n'
        "my.loop loc(#loop)\n"
        '#call = loc(callsite(#inner at "model.py":7:1))\n#loop = loc(#loop)\n'
    )

    def places(text):
        found = editor.ask("definition", position=editor.at(text)) or []
        return [
            (each["uri"].rpartition("/")[2], *each["range"]["start"].values()) for each in found
        ]

    assert places("constant") == [("layer.py", 2, 4), ("model.py", 6, 0)]
    assert places("my.op") == places("fused") == [("model.py", 1, 0)]
    assert places("my.loop") == []


def test_the_hover_shows_what_a_value_is_computed_from(editor):
    chain = [f"%v{n + 1} = a.step %v{n}, %x loc(unknown) // why" for n in range(6)]
    editor.open(function("%v0 = a.start", "%other = a.aside", *chain))

    def sources(name):
        text = editor.ask("hover", position=editor.at(name))["contents"]["value"]
        return text.partition("Computed from:\n```mlir\n")[2].split("\n")[:-1]

    assert sources("%v1") == ["%v0 = a.start", "%v1 = a.step %v0, %x"]
    assert sources("%v6") == ["// ...", *(line.partition(" loc")[0] for line in chain[2:])]
    assert sources("%v0") == sources("%x") == []

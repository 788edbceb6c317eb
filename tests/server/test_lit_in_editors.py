"""The lenses, commands, completion and renames of a lit test."""

from tests.lit.test_running import CHECKS, OTHER, RUN, TWICE
from tests.support.llvm import tool
from tools.generate_pass_names import LIST, pass_names


def execute(editor, command):
    params = {"command": command["command"], "arguments": command["arguments"]}
    editor.send(id=2, method="workspace/executeCommand", params=params)


def told(editor):
    return editor.next("window/showMessage")["params"]["message"]


def test_the_lenses_mark_a_failure_and_update(editor):
    editor.open(f"{RUN}// CHECK: arith.muli\n{TWICE}", {"tool": tool("mlir-opt-22")})
    assert editor.pushed() == []
    run, update = (lens["command"] for lens in editor.ask("codeLens"))
    execute(editor, run)
    assert editor.pushed() == [("lit-failure", 1)] and "fails at line 2" in told(editor)
    execute(editor, update)
    request = editor.next("workspace/applyEdit")
    assert editor.applied(request["params"]["edit"]) == RUN + CHECKS + TWICE
    editor.send(id=request["id"], result={"applied": False})
    assert "did not take" in told(editor)


def test_the_action_updates_one_function(editor):
    before = f"{RUN}// CHECK-LABEL: @other\n// CHECK: stale\n{OTHER}"
    text = f"{before}// CHECK-LABEL: @twice\n{TWICE.replace('  return', '  // CHECK: old' + chr(10) + '  return')}"
    editor.open(text, {"verifier": tool("mlir-opt-22")})
    place = editor.at("func.func @twice")
    asked = {"range": {"start": place, "end": place}, "context": {"diagnostics": []}}
    [command] = [each["command"] for each in editor.ask("codeAction", **asked) if "command" in each]
    execute(editor, command)
    edit = editor.next("workspace/applyEdit")["params"]["edit"]
    assert editor.applied(edit) == before + CHECKS + TWICE


def test_without_a_tool_the_user_is_told(editor):
    editor.open(RUN + CHECKS + TWICE)
    execute(editor, editor.ask("codeLens")[0]["command"])
    assert "set mlirLsp.tool" in told(editor)


def test_completion(editor):
    editor.open(
        "// RUN: my-opt %s --canoni$ -pass-pipeline='builtin.module(symbol-d$' | FileCheck %s --strict$\n"
        "// CHECK: [[A:.*]] [[B:.*]]\n// CHECK-N$\n// CHECK: x [[$\n// Prose$\n"
    )
    text, found = editor.store.text, []
    for at in (n for n, char in enumerate(text) if char == "$"):
        position = dict(zip(("line", "character"), editor.store.position(at), strict=True))
        found.append(
            [item["label"] for item in editor.ask("completion", position=position)["items"]]
        )
    wanted = ["canonicalize"], ["symbol-dce"], ["strict-whitespace"], ["CHECK-NEXT:", "CHECK-NOT:"]
    assert found == [*wanted, ["B", "A"], []]


def test_the_list_of_passes_is_current():
    tool("mlir-opt-22")
    assert LIST.read_text() == pass_names(), "run `python -m tools.generate_pass_names`"


def test_renames_follow_into_check_lines(editor):
    ir = TWICE.replace("%x", "%arg0")
    text = f"{RUN}// CHECK-LABEL: @twice(%arg0\n// CHECK: %sum = %summit @twice_more\n{ir}// CHECK-LABEL: @other\n// CHECK: %sum\n{OTHER}"
    editor.open(text)

    def renamed(place, name):
        return editor.applied(editor.ask("rename", position=editor.at(place), newName=name))

    assert renamed("twice(%arg0:", "double") == text.replace("@twice(", "@double(")
    assert renamed("sum = arith", "total") == text.replace("%sum ", "%total ", 3)
    assert renamed("arg0: i32", "x") == text.replace(ir, TWICE)

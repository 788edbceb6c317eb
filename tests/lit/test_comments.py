"""Expected errors, and slips in FileCheck directives."""

import subprocess

from mlir_lsp.lint.linting import lint
from mlir_lsp.lint.settings import Settings
from tests.support.checks import document_of
from tests.support.llvm import tool

BAD = "linalg.fill ins(%v : f64) outs(%m : memref<4xf32>)"
RUN = "// RUN: mlir-opt %s | FileCheck %s"


def function(*lines):
    return "\n".join(["func.func @f(%v: f64, %m: memref<4xf32>) {", *lines, "return", "}\n"])


def test_expected_errors_are_neither_reported_nor_fixed(folder):
    forms = [
        [BAD + " // expected-error {{fill value}}"],
        ["// expected-error@+2 {{fill value}}", "", BAD],
        [BAD, "// expected-error @-1 {{fill value}}"],
        ["// expected-error @below {{fill value}}", "// expected-note @below {{current}}", BAD],
        [
            BAD,
            "// expected-note @above {{current}}",
            "// expected-error-re @above {{fill {{v.*}}}}",
        ],
        ["// expected-error @+1 {{fill value}}", BAD.replace(" ins", "\n  ins")],
        ["// expected-error @below {{from some pass}}"],
    ]
    text = "// -----\n".join(function(*lines) for lines in forms)
    file = folder.write("a.mlir", text)
    assert folder.found("--fix", "--unsafe-fixes") == [] and file.read_text() == text


def test_other_errors_are_reported_but_no_fix_moves_a_target(folder):
    text = function("// expected-error @+2 {{x}}", BAD, BAD, "// expected-remark @below {{x}}", BAD)
    file = folder.write("a.mlir", text)
    assert folder.found("--fix", keys="line") == [3, 6] and file.read_text() == text


SLIPS = {
    "CHECK-NXET: a": "CHECK-NEXT: a",
    "CHEKC: a": "CHECK: a",
    "CHECK_LABEL: a": "CHECK-LABEL: a",
    "CHECK-same: a": "CHECK-SAME: a",
    "CHECK NOT: a": "CHECK-NOT: a",
    "CHECK : a": "CHECK: a",
    "CHECK-DAG %a": "CHECK-DAG: %a",
    "CHECK arith.addi": "CHECK: arith.addi",
    "CHECK-COUNT2: a": "CHECK-COUNT-2: a",
    "CHECK-SAME{literal}: [[a]]": "CHECK-SAME{LITERAL}: [[a]]",
    "CHEESE-NEXT: a": "CHECK-NEXT: a",
    "CHECK: [[VALUE:.*]] [[VALEU]]": "CHECK: [[VALUE:.*]] [[VALUE]]",
}


def test_filecheck_slips_are_warnings_with_fixes(folder):
    def test_of(lines):
        return "\n// ".join([RUN, *lines])

    file = folder.write("a.mlir", test_of(SLIPS))
    kinds = ["directive"] * (len(SLIPS) - 2) + ["prefix", "variable"]
    assert folder.found(keys="code severity") == [(f"filecheck-{k}", "warning") for k in kinds]
    assert folder.check("--diff").stdout == ""
    folder.check("--fix", "--unsafe-fixes")
    assert file.read_text() == test_of(SLIPS.values())


QUIET = [
    "// CHECK-NXET: no RUN line\n// OTHER-NEXT: [[X]]",
    f"{RUN}\n// CHECK: a\n// NOTE: a\n// TODO-CHECK: a\n// COM: CHECK-NXET: [[X]]\n// Check: that it works",
    f"{RUN}\n// CHECK: a\n// CHECK lines are generated.\n// CHECK-DAG is needed here\n// CHECKS: many",
    f"{RUN}\n// CHECK{{LITERAL}}: [[X]]\n// CHECK: {{{{[[X]]}}}} [[@LINE+1]] [[#]]",
    f"{RUN}\n// CHECK: [[A:[a-z[:digit:]]+]] [[[A]]] [[#%x,N:]] [[#add(N,0x1F)]] [[$G:.*]][[$G]]",
    f"{RUN} \\\n// RUN: -check-prefix A --check-prefixes='B,C' -DX=1\n// A: [[X]]\n// B: a\n// C-NOT: a",
    f"{RUN} --check-prefixes=CHECK,B\n// CHECK: [[X:.*]]\n// B: [[X]]",
    "// DEFINE: %{c} = FileCheck %s --check-prefix=%{p}\n// DEFINE: %{p} = A\n// RUN: %{c}\n// A-NOT: a",
    f"{RUN}\n// CHECK: a\n// RUN: %round_trip %s\n// GENERIC-NEXT: [[X]]",
    "// RUN: %if x %{ mlir-opt %s | FileCheck %s --check-prefix=A %}\n// A-NEXT: a",
]


def test_filecheck_is_quiet_where_all_is_well_or_unsure(folder):
    for number, text in enumerate(QUIET):
        folder.write(f"{number}.mlir", text)
    assert folder.found(keys="path message") == []


def test_a_variable_belongs_to_the_runs_that_define_it(folder):
    file = folder.write(
        "a.mlir", f"{RUN}\n{RUN} --check-prefix=B\n// CHECK: [[X:a]]\n// B: [[X]]\n"
    )
    assert folder.found() == [(4, "filecheck-variable")]
    command = [tool("FileCheck-22"), file, "--check-prefix=B"]
    assert (
        "undefined variable"
        in subprocess.run(command, input="a", text=True, capture_output=True).stderr
    )


def test_comments_in_distant_chunks_stay_current_under_edits():
    document = document_of(
        f"{RUN}\n// CHECK: [[X:.*]]\n" + "// CHECK: a\n" * 9_000 + "// CHECK: [[X]]"
    )
    assert len(document.store.chunks) > 3 and lint(document, Settings()) == []
    at = document.store.text.index("X:")
    document.edit(at, at + 1, "Y")
    assert [d.code for d in lint(document, Settings())] == ["filecheck-variable"]
    document.edit(len(RUN), len(RUN), " -DX=1")
    assert lint(document, Settings()) == []

"""A test is read as its RUN lines read it. lit itself says which of these pass."""

import re
import subprocess
from pathlib import Path

import pytest

from mlir_lsp.ide.actions import actions_in
from mlir_lsp.ide.formatting import formatting_edits
from mlir_lsp.lint.fix_all import fix_all
from mlir_lsp.lint.linting import lint
from mlir_lsp.lint.settings import Settings
from mlir_lsp.rewrite.edits import apply_edits
from tests.support.checks import document_of
from tests.support.llvm import tool

OPT = "// RUN: mlir-opt %s"
SPLIT = f"{OPT} -split-input-file\n"
VERIFY = f"{OPT} -split-input-file -verify-diagnostics\n"
CHECK = f"{OPT} | FileCheck %s"
F = "func.func private @f(i32)\n"
CALL = "func.func @g(%a: i32) {\n  call @f(%a) : (i32) -> ()\n  return\n}\n"
WIDEN = "%w = arith.trunci %a : i32 to i64"
FILES = "// RUN: split-file %s %t\n"


def function(*lines, name="h"):
    return "\n".join([f"func.func @{name}(%a: i32) {{", *lines, "}\n"])


BAD = function(WIDEN, "return")
FILL = "func.func @f(%v: f64, %m: memref<4xf32>) {\n  linalg.fill ins(%v : f64) outs(%m : memref<4xf32>)\n  return\n}\n"

PASSING = {
    "not-split": f"{OPT}\n{F}// -----\n{CALL}",
    "not-split-from-a-pipe": f"// RUN: cat %s | mlir-opt\n{F}// -----\n{CALL}",
    "not-split-at-a-dump": f"// RUN: mlir-opt < %s\n{F}// -----// IR Dump After X\n{CALL}",
    "split-before-a-comment": f"{SPLIT}{F}// ----- // next\n{F}",
    "split-after-code": f"{SPLIT}{F.strip()} // -----\n{F}",
    "split-in-a-comment": f"{SPLIT}{F}// // -----\n{F}",
    "not-split-before-a-zero": f"{SPLIT}{F}// -----0\n{CALL}",
    "own-marker": f'{OPT} --split-input-file="#"CUT\n{F}#CUT\n{F}// -----\n{CALL}',
    "flag-on-a-later-line": f"{OPT} \\\n// RUN: --split-input-file\n{F}// -----//\n{F}",
    "flag-in-a-definition": f"// DEFINE: %{{o}} = -split-input-file\n{OPT} %{{o}}\n{F}// -----//\n{F}",
    "flag-of-a-later-tool": f"{OPT} | mlir-opt -split-input-file\n{F}// -----\n{CALL}",
    "hidden-flag": f"{OPT} %flags\n{F}// -----\n{F}",
    "end": f"{OPT}\n// END.\n{SPLIT}{F}// -----\n{CALL}",
    "files": f"{FILES}// RUN: cd %t && mlir-opt -split-input-file a.in\n// RUN: mlir-opt %t/b.mlir\nprose\n"
    f"//--- a.in\n{F}// -----\n{F}//--- b.mlir\n{F}// -----\n{CALL}#--- c.py\nif {{ \n",
    "a-file-that-fails": f"{FILES}// RUN: not mlir-opt %t/a.mlir\n//--- a.mlir\n{BAD}",
    "joined-files": f"{FILES}// RUN: cat %t/a.mlir %t/b.mlir | mlir-opt\n//--- a.mlir\n{F}//--- b.mlir\n{CALL}",
    "not": f"// RUN: not mlir-opt %s 2>&1 | FileCheck %s\n// CHECK: fill value\n{FILL}",
    "or-true": f"{OPT} || true\n{FILL}",
    "xfail": f"{OPT}\n// XFAIL: *\n{FILL}",
    "template": "// RUN: sed s/TYPE/i32/ %s | mlir-opt\nfunc.func private @f(TYPE)\n",
    "only-expected": f"{OPT} -verify-diagnostics=only-expected\n{FILL}",
    "unknown-place": VERIFY + function(f"{WIDEN} loc(unknown)", "// expected-error @unknown {{cast}}", "return"),
    "after-a-parse-error": VERIFY + function("// expected-error @+1 {{expected}}", "%b = arith.addi %a,", name="g").replace("%a,", "%a, : i32") + BAD,
    "after-a-verifier-error": VERIFY + function("// expected-error @below {{cast}}", WIDEN, WIDEN.replace("%w", "%v")),
    "another-line-of-the-op": VERIFY + function("// expected-error @+2 {{failed to satisfy}}", "%m = memref.alloc()", "{alignment = -1} : memref<f32>", "return"),
    "brace-after-an-error": VERIFY + "func.func @f() {\n// expected-error @+1 {{}}\narith.nope\n",
    "branches": f"{CHECK} --check-prefix=%if no %{{A%}} %else %{{%if yes %{{B%}}%}}\n// A-NEXT: a\n// B: module\n",
    "literal": f"{CHECK}\n// CHECK: module\n// CHECK-NOT{{LITERAL, LITERAL}}: [[1]]\n",
    "blocks": f'{CHECK} -D"#N = 1" -DX=m\n// CHECK-NOT: [[Y]]x\n// CHECK: [[X]][[Y:[o]]]{{{{(d|[]a-]){{1,2}}u}}}}\n// CHECK-NOT: [[[#%x,add(N, 1)]]] [[@LINE+1]]\n',
    "global-variable": f"{CHECK} --enable-var-scope\n// CHECK: [[$M:m]]\n// CHECK-LABEL: func\n// CHECK-NOT: [[$M]]\n{F}",
    "unused-prefix": f"{CHECK} --check-prefixes=A,B --allow-unused-prefixes\n// A: module\n",
    "no-directive": f"{CHECK} --implicit-check-not func\n",
    "in-a-line-of-another-run": f"{CHECK}\n{CHECK} --check-prefix=A\n// CHECK-NOT: A: module\n",
}  # fmt: skip

REFUSED = [
    "CHECK-NEXT: a",
    "CHECK-DAG: module\n// CHECK-SAME: {",
    "CHECK:",
    "CHECK: module\n// CHECK-EMPTY: a",
    "CHECK-COUNT-0: module",
    "CHECK-LABEL: [[M:module]]",
    *(f"CHECK: {pattern}" for pattern in (
        "[[0, 1]]", "[[[0]]]", "[[X", "[[X Y]]", "[[X:]a]]", "[[X:(]]", "[[#map, #map]]", "{{a", "{{}}",
        "{{.{1}}}", "{{.*?}}", "{{*}}", "{{a|}}", "{{a)}}", "{{[a}}", "{{[z-a]}}", "{{[a-z-_]}}",
        "{{[[:word:]]}}", "{{a{2,1}b}}", "{{\\}}",
    )),
]  # fmt: skip

FAILING = {
    "not-split": (f"{OPT}\n{F}// -----\n{F}", {"redefined-symbol"}),
    "split-in-a-banner": (f"{SPLIT}{F}// --------\n{CALL.replace('call', '// call')}", {"syntax"}),
    "one-of-the-files": (f"{FILES}// RUN: mlir-opt %t/a.mlir\n//--- a.mlir\n{BAD}", {"cast-incompatible"}),
    "not-for-another-reason": (f"// RUN: not mlir-opt %s --nope\n{OPT}\n{BAD}", {"cast-incompatible"}),
    "not-verified": (f"{OPT}\n" + function(WIDEN + " // expected-error {{cast}}", "return"), {"cast-incompatible"}),
    "trailing-text": (VERIFY + function(WIDEN + " // expected-error {{cast}} so", "return"), {"cast-incompatible", "lit-expectation"}),
    "no-sign": (VERIFY + function("// expected-error @1 {{cast}}", WIDEN, "return"), {"cast-incompatible", "lit-expectation"}),
    "blank-target": (VERIFY + function("// expected-error @below {{cast}}", "", WIDEN, "return"), {"cast-incompatible", "lit-expectation"}),
    "wrong-target": (VERIFY + function("// expected-error @+2 {{cast}}", WIDEN, "return"), {"cast-incompatible"}),
    "open-regex": (VERIFY + function(WIDEN + " // expected-error-re {{c{{.st}}", "return"), {"lit-expectation"}),
    "another-function": (VERIFY + function(WIDEN + " // expected-error {{cast}}", "return", name="g") + BAD, {"cast-incompatible"}),
    "unused-prefix": (f"{CHECK} --check-prefixes=CHECK,A\n// CHECK: module\n", {"filecheck-refused"}),
    "prefix-twice": (f"{CHECK} --check-prefixes=A,A\n// A: module\n", {"filecheck-refused"}),
    "no-directive": (f"{CHECK}\n", {"filecheck-refused"}),
    "defined-too-late": (f"{CHECK}\n// CHECK: [[M]]\n// CHECK: [[M:.]]\n", {"filecheck-variable"}),
    "out-of-scope": (f"{CHECK} --enable-var-scope\n// CHECK: [[M:.]]\n// CHECK-LABEL: func\n// CHECK: [[M]]\n{F}", {"filecheck-variable"}),
    **{f"directive-{n}": (f"{CHECK}\n// {text}\n", {"filecheck-refused"}) for n, text in enumerate(REFUSED)},
}  # fmt: skip


def lit_passes(folder, tests):
    """The names of the tests that pass under the real lit."""
    tools = Path(tool("FileCheck-22")).resolve().parent
    folder.write(
        "lit.cfg.py",
        f"""import lit.formats
config.name, config.suffixes, config.test_format = "t", [".mlir"], lit.formats.ShTest()
config.environment["PATH"] = {str(tools)!r} + ":" + config.environment["PATH"]
config.available_features.add("yes")
config.substitutions.append(("%flags", "--split-input-file"))
""",
    )
    for name, text in tests.items():
        folder.write(f"{name}.mlir", text)
    done = subprocess.run([tool(tools / "lit"), "-a", folder.path], capture_output=True, text=True)
    return set(re.findall(r"(?m)^(?:PASS|XFAIL): t :: (.*)\.mlir", done.stdout))


def test_lit_agrees(folder):
    failing = {f"failing-{name}": text for name, (text, _) in FAILING.items()}
    assert lit_passes(folder, PASSING | failing) == set(PASSING)


@pytest.mark.parametrize("name", PASSING)
def test_a_passing_test_is_left_alone(name):
    document = document_of(PASSING[name])
    assert [d.message for d in lint(document, Settings()) if d.severity != "hint"] == []
    assert fix_all(document, Settings(), guess=True).edits == []


@pytest.mark.parametrize("name", FAILING)
def test_a_failing_test_is_reported(name):
    text, codes = FAILING[name]
    assert {d.code for d in lint(document_of(text), Settings())} == codes


def test_an_error_after_a_marker_says_why():
    [found] = lint(document_of(f"{SPLIT}// ----- next\n"), Settings())
    assert "the rest of this line is read as IR" in found.message


def test_other_languages_are_not_formatted():
    text = f"{FILES}//--- a.py\nif a:  \n    b\n//--- b.mlir\n  module {{}}  \n"
    formatted = apply_edits(text, formatting_edits(document_of(text)))
    assert formatted == text.replace("  module {}  ", "module {}")


def applied(text, needle, title):
    at = text.index(needle)
    offers = actions_in(document_of(text), Settings(), at, at, ["quickfix"])
    return apply_edits(text, next(o for o, _ in offers if title in o.title).build())


def test_the_fixes_give_passing_tests(folder):
    nested = "%c = arith.constant dense<[[0, 1]]> : tensor<1x2xi8>\n"
    fixed = {
        "expected": applied(f"{OPT}\n{BAD}", "arith", "Expect this error"),
        "escaped": applied(f"{CHECK}\n// CHECK: [[0, 1]]\n{nested}", "[[", "literally"),
    }
    assert lit_passes(folder, fixed) == set(fixed)

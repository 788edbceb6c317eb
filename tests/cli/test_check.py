"""`mlir-lsp check`: what it reads, what it prints, and how it exits."""

import json
import os
import subprocess
import sys
from itertools import accumulate
from pathlib import Path

import pytest

from mlir_lsp.cli.sarif import _rule
from mlir_lsp.codes.index import CODES
from mlir_lsp.lint.linting import MOST_DIAGNOSTICS
from mlir_lsp.syntax.reader.file_limits import LARGEST_FILE
from tests.support.command import COMMAND, FILL, FIXED_FILL
from tests.support.llvm import tool


def test_an_error_is_shown_with_its_line_and_carets(folder):
    folder.write("a.mlir", FILL)
    done = folder.check()
    head, excerpt, carets, note, fix, _, summary = done.stdout.splitlines()
    assert done.returncode == 1
    assert head.startswith("a.mlir:2:19: error[fill-type-mismatch]: 'linalg.fill' expected")
    assert excerpt[carets.index("^") : carets.rindex("^") + 1] == "%v"
    assert excerpt[note.index("-") : note.rindex("-") + 1] == "memref<4xf32>"
    assert "arith.truncf" in fix
    assert summary == "Found 1 error in 1 file. --fix can mend 1."
    assert folder.check("--exit-zero").returncode == 0


def test_carets_count_the_cells_of_a_terminal(folder):
    before = '%s = arith.constant {n = "漢字e\u0301"} true %t = arith.xori '
    folder.write("a.mlir", before + "%u, %s : i1")
    carets = folder.check().stdout.splitlines()[2]
    assert carets == "   | " + " " * (len(before) + 2 - 1) + "^^"


def test_a_missing_path_is_told_after_the_others_are_checked(folder):
    folder.write("b.mlir", FILL)
    done = folder.check("a.mlir", "b.mlir", "--exit-zero")
    assert (done.returncode, done.stderr) == (2, "mlir-lsp: a.mlir: No such file or directory\n")
    assert "b.mlir:2:19" in done.stdout


def test_standard_input_obeys_the_settings_of_its_name(folder):
    folder.write("old/mlir-lsp.toml", 'severity.fill-type-mismatch = "hint"')
    assert folder.found("-", stdin=FILL, keys="path severity") == [("-", "error")]
    named = folder.found("--stdin-filename", "old/a.mlir", stdin=FILL, keys="path severity")
    assert named == [("old/a.mlir", "hint")]


def test_folders_follow_gitignore_and_exclude(folder):
    names = "z a/b a/gen a/kept.gen a/x.gen build/c .hidden/d vendor/e skipped/f"
    for name in names.split():
        folder.write(f"{name}.mlir", FILL)
    folder.write(".git/info/exclude", "gen.mlir")
    folder.write(".gitignore", "build/\n*.gen.mlir\n")
    folder.write("a/.gitignore", "!kept.gen.mlir\n")
    folder.write("mlir-lsp.toml", 'exclude = ["vendor"]')
    (folder.path / "link.mlir").symlink_to("z.mlir")
    wanted = ["a/b.mlir", "a/kept.gen.mlir"]
    assert folder.found("--exclude", "skipped", keys="path") == [*wanted, "z.mlir"]
    named = folder.found("vendor/e.mlir", "build", "a", keys="path")
    assert named == [*wanted, "build/c.mlir", "vendor/e.mlir"]


def test_the_pre_commit_hook_skips_excluded_files(folder):
    hooks = (Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text()
    entry = hooks.partition("entry: mlir-lsp ")[2].partition("\n")[0].split()
    folder.write("mlir-lsp.toml", 'exclude = ["vendor"]')
    for name in ("a.mlir", "vendor/b.mlir"):
        folder.write(name, FILL)
    done = folder.run(*entry, "a.mlir", "vendor/b.mlir")
    assert done.returncode == 1 and "a.mlir" in done.stdout and "b.mlir" not in done.stdout


def test_many_files_come_out_in_order(folder):
    names = [f"{n:02}.mlir" for n in range(30)]
    for name in names:
        folder.write(name, FILL + "// padding\n" * 1_000)
    assert folder.found(keys="path") == names


def test_files_as_people_save_them(folder):
    text = FILL.replace("  linalg", '\t%s = arith.constant {n = "é"} true linalg') + "// café"
    saved = {
        "plain": text.encode(),
        "crlf": text.replace("\n", "\r\n").encode(),
        "cr": text.replace("\n", "\r").encode(),
        **{name: text.encode(name) for name in ("utf-8-sig", "latin-1", "utf-16", "utf-32")},
        **{name: text.encode(name) for name in ("utf-16-le", "utf-16-be")},
    }
    for name, data in saved.items():
        folder.write(f"{name}.mlir", data)
    column = text.split("\n")[1].index("%v") + 1
    assert folder.found(keys="line column code") == [(2, column, "fill-type-mismatch")] * len(saved)


def test_files_that_are_not_read(folder):
    source = folder.write("a.txt", FIXED_FILL)
    emit = [tool("mlir-opt-22"), "--emit-bytecode", source, "-o", folder.path / "a.mlir"]
    subprocess.run(emit, check=True)
    os.truncate(folder.write("b.mlir", ""), LARGEST_FILE + 1)
    assert folder.found(keys="code") == ["bytecode", "file-size-limit"]
    folder.write("c.mlir", FILL.encode("utf-16")[:-1])
    assert "c.mlir: damaged UTF-16" in folder.check("c.mlir").stderr


def test_the_limit_on_findings_keeps_errors_and_is_told_last(folder):
    folder.write("a.mlir", "// mlir-lsp: ignore\n" * (MOST_DIAGNOSTICS + 5) + FILL)
    codes = folder.found(keys="code")
    assert len(codes) == MOST_DIAGNOSTICS + 1
    assert codes[-2:] == ["fill-type-mismatch", "diagnostic-limit"]


@pytest.mark.parametrize("form", ["full", "concise", "github", "json", "sarif"])
def test_text_from_a_file_stays_text(folder, form):
    call = 'func.func @f() {\n  call @"\\1B[2J[red]"() : () -> () // \x1b]0;x\x07\x9b\u202e\n  return\n}'
    folder.write("a\x1b[1m\n::error::.mlir", call)
    done = folder.check("--output-format", form)
    assert "undefined-symbol" in done.stdout and "[red]" in done.stdout
    assert not set(done.stdout) & set("\x1b\x07\x9b\u202e") and "\n::error::" not in done.stdout


def test_github_annotations(folder):
    folder.write("a,b:c.mlir", "%x = arith.addi %y, %x : i32")
    assert folder.check("--output-format", "github").stdout.startswith(
        "::error title=mlir-lsp (undefined-value),file=a%2Cb%3Ac.mlir,"
        "line=1,endLine=1,col=17,endColumn=19::'%25y' is not defined"
    )


def test_sarif(folder):
    folder.write("a b.mlir", FILL + '"toy.op"() : () -> ()\n')
    log = json.loads(folder.check("--output-format", "sarif").stdout)
    (run,) = log["runs"]
    error, hint = run["results"]
    assert (log["version"], error["level"], hint["level"]) == ("2.1.0", "error", "note")
    assert run["tool"]["driver"]["rules"][error["ruleIndex"]]["id"] == "fill-type-mismatch"
    assert error["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%20b.mlir"},
        "region": {"startLine": 2, "startColumn": 19, "endLine": 2, "endColumn": 21},
    }


def test_sarif_rules_have_what_github_requires():
    rules = [_rule(code) for code in CODES.values()]
    for rule in rules:
        assert 0 < len(rule["fullDescription"]["text"]) <= 1024
        assert rule["shortDescription"]["text"] in rule["help"]["text"]
    assert any("arith.truncf" in rule["help"]["markdown"] for rule in rules)


def test_a_sarif_fix_is_what_fix_would_do(folder):
    text = FILL.replace("  linalg", '  "my.op"() {n = "😀"} : () -> () linalg').replace(
        "\n", "\r\n"
    )
    file = folder.write("a.mlir", text)
    hint, error = json.loads(folder.check("--output-format", "sarif").stdout)["runs"][0]["results"]
    ((change,),) = [fix["artifactChanges"] for fix in error["fixes"]]
    assert "fixes" not in hint and change["artifactLocation"] == {"uri": "a.mlir"}
    starts = [0, *accumulate(map(len, text.splitlines(keepends=True)))]
    for replacement in reversed(change["replacements"]):
        at = replacement["deletedRegion"]
        start, end = (starts[at[f"{e}Line"] - 1] + at[f"{e}Column"] - 1 for e in ("start", "end"))
        text = text[:start] + replacement["insertedContent"]["text"] + text[end:]
    folder.check("--fix")
    assert "truncf" in text and text.encode() == file.read_bytes()


def test_statistics(folder):
    folder.write("a.mlir", f"{FILL}// -----\n{FILL}// mlir-lsp: ignore")
    rows = [line.split() for line in folder.check("--statistics").stdout.splitlines()[:2]]
    assert rows == [["2", "error", "fill-type-mismatch"], ["1", "warning", "unused-suppression"]]


def test_the_ops_that_were_not_checked_are_counted(folder):
    folder.write("a.mlir", '%a = my.make\n"my.use"(%a) : (i32) -> ()\n%b = arith.constant true')
    folder.write("b.mlir", "my.make { %c = your.op }\n// -----\nmy.make\n// -----\narith.nope")
    ending = "Could not check 5 ops, in my (4), your (1).\n"
    assert folder.check().stdout.endswith(ending)
    listed = folder.check("--statistics").stdout
    assert "in my: 4 ops\n  3  my.make\n  1  my.use\n" in listed and listed.endswith(ending)
    assert json.loads(folder.check("--statistics", "--output-format=json").stdout) == [
        {
            "code": "unchecked-dialect",
            "severity": "hint",
            "count": 2,
            "ops": {"my.make": 3, "my.use": 1, "your.op": 1},
        },
        {"code": "unknown-op", "severity": "error", "count": 1},
    ]


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_terminal_gets_colour_and_a_progress_bar(folder, no_colour):
    pty = pytest.importorskip("pty")
    for n in range(20):
        folder.write(f"{n}.mlir", "" if n else FILL)
    ours, theirs = pty.openpty()
    variables = os.environ | {"TERM": "xterm", "NO_COLOR": no_colour}
    process = subprocess.Popen(
        [COMMAND, "check"], stdout=theirs, stderr=theirs, cwd=folder.path, env=variables
    )
    shown = b""
    while b"Found" not in shown:
        shown += os.read(ours, 65_536)
    assert process.wait() == 1
    os.close(ours)
    os.close(theirs)
    assert b"Checking" in shown and (b"\x1b[31m" in shown) != bool(no_colour)


def test_a_small_check_imports_nothing_heavy(folder):
    folder.write("a.mlir", FILL)
    command = [sys.executable, "-X", "importtime", "-m", "mlir_lsp", "check", folder.path]
    log = subprocess.run(command, capture_output=True, text=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "click" in imported
    assert not imported & {"pygls", "lsprotocol", "rich", "pathspec", "multiprocessing"}


def test_explain(folder):
    said = folder.run("explain", "fill-type-mismatch").stdout
    assert said.startswith("fill-type-mismatch (error)\n") and "arith.truncf" in said
    done = folder.run("explain", "fill-type-mismach")
    assert done.returncode == 2 and "did you mean 'fill-type-mismatch'?" in done.stderr


def test_the_summary_says_what_unsafe_fixes_would_add(folder):
    folder.write("a.mlir", FILL)
    folder.write("b.mlir", "%one = arith.constant 1 : i8\n%two = arith.addi %one, %onne : i8\n")
    assert folder.check().stdout.endswith(
        "--fix can mend 1. --unsafe-fixes has fixes for 1 more.\n"
    )
    assert folder.check("--fix").stdout.endswith("2 files. --unsafe-fixes has fixes for 1 more.\n")
    assert folder.check("--fix", "--unsafe-fixes").stdout.endswith("no problems in 2 files.\n")

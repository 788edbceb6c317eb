"""Settings files, the flags that override them, and suppressions."""

from pathlib import Path

import pytest

from tests.support.command import FILL

TWO = FILL + "%x = arith.addi %x, %missing : i32\n"
FILL_CODE, OTHER = "fill-type-mismatch", "undefined-value"


def test_the_nearest_file_wins_unmerged(folder):
    folder.write("mlir-lsp.toml", f'ignore = ["{FILL_CODE}"]')
    folder.write("a/pyproject.toml", f'[tool.mlir-lsp]\nignore = ["{OTHER}"]')
    folder.write("b/pyproject.toml", "[project]\nname = 'not-mlir-lsp'")
    for name in "ab":
        folder.write(f"{name}/x.mlir", TWO)
    assert folder.found(keys="path code") == [("a/x.mlir", FILL_CODE), ("b/x.mlir", OTHER)]
    assert folder.found("--config", "mlir-lsp.toml", keys="code") == [OTHER, OTHER]
    assert len(folder.found("--isolated")) == 4


def test_a_group_stands_for_its_codes(folder):
    folder.write("a.mlir", TWO)
    assert folder.found("--select", "linalg", keys="code") == [FILL_CODE]
    assert folder.found("--ignore", "linalg", keys="code") == [OTHER]
    assert folder.found("--select", FILL_CODE, "--ignore", "linalg", keys="code") == [FILL_CODE]
    levels = f"{OTHER}=hint,names=off,linalg=warning"
    assert folder.found("--severity", levels, keys="severity") == ["warning", "hint"]
    folder.write(
        "a.mlir", TWO.replace("%missing : i32", "%missing : i32 // mlir-lsp: ignore[names]")
    )
    assert folder.found(keys="code") == [FILL_CODE]


def test_overrides_and_flags_come_after_the_file(folder):
    settings = f"""
        ignore = ["{OTHER}"]
        [[overrides]]
        paths = ["old/**"]
        severity = {{ {FILL_CODE} = "warning" }}
    """
    folder.write("mlir-lsp.toml", settings.replace("\n", "\r\n").encode("utf-8-sig"))
    for name in ("new", "old"):
        folder.write(f"{name}/x.mlir", TWO)
    assert folder.found(keys="severity") == ["error", "warning"]
    assert folder.found("old", "--select", OTHER, keys="code") == [OTHER]
    assert folder.found("--ignore", f"syntax,{FILL_CODE}") == []
    assert folder.found("--severity", f"{FILL_CODE}=hint", keys="severity") == ["hint", "hint"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_settings_file_of_the_first_release(folder, encoding):
    tests = Path(__file__).parents[1]
    sample = (tests / "cli/settings-0.1.0.toml").read_text()
    folder.write("mlir-lsp.toml", sample.encode(encoding))
    folder.write("packs/audio.json", (tests / "ods/audio-format-1.json").read_bytes())
    for name in ("a", "a.generated", "keep.generated", "third_party/a", "legacy/a", "drafts/a"):
        folder.write(f"{name}.mlir", TWO + "audio.nonsense\n")
    assert folder.found(keys="path severity code") == [
        ("a.mlir", "error", FILL_CODE),
        ("a.mlir", "warning", "unknown-op"),
        ("drafts/a.mlir", "error", OTHER),
        ("keep.generated.mlir", "error", FILL_CODE),
        ("keep.generated.mlir", "warning", "unknown-op"),
        ("legacy/a.mlir", "hint", FILL_CODE),
    ]
    assert folder.check("legacy").returncode == 1


def test_failing_on_warnings(folder):
    folder.write("a.mlir", "// mlir-lsp: ignore")
    assert folder.check().returncode == 0
    assert folder.check("--fail-on", "warning").returncode == 1
    folder.write("mlir-lsp.toml", 'fail-on = "warning"')
    assert folder.check().returncode == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("selct = []", "'selct' is not a setting; did you mean 'select'?"),
        ('ignore = "syntax"', "'ignore' must be a list of strings"),
        ('ignore = ["sintax"]', "'ignore' names 'sintax', which is not a rule; did you mean"),
        ("severity.syntax = 3", "'severity.syntax' must be one of"),
        ("llvm-version = 18", "'llvm-version' must be one of 19, 20, 21, 22, newer, not 18"),
        ("[[overrides]]\nignore = []", "'overrides.paths' must name"),
        ('dialects = ["none.json"]', "'dialects' cannot be loaded"),
        ('verifier = "touch ran"', "'verifier' cannot be set in a file"),
        ("ignore = [", "not valid TOML"),
    ],
)
def test_a_bad_setting_stops_everything(folder, text, said):
    first = folder.write("a.mlir", FILL)
    folder.write("b/b.mlir", FILL)
    settings = folder.write("b/mlir-lsp.toml", text)
    done = folder.check("--fix")
    assert done.returncode == 2 and done.stderr.startswith(f"mlir-lsp: {settings}: {said}")
    assert first.read_text() == FILL and not (folder.path / "ran").exists()


def test_suppressions(folder):
    fill = "linalg.fill ins(%v : f64) outs(%m : memref<4xf32>)"
    text = f"""func.func @f(%v: f64, %m: memref<4xf32>) {{
      {fill} // mlir-lsp: ignore[{FILL_CODE}]
      {fill}
      // mlir-lsp: ignore[{FILL_CODE}] for a reason
      // that goes on
      {fill}
      {fill} // mlir-lsp: ignore[dominance, {FILL_CODE}]
      linalg.fill {{n = "// mlir-lsp: ignore[{FILL_CODE}]"}} ins(%v : f64) outs(%m : memref<4xf32>)
      // mlir-lsp: ignore[syntax]
      return
    }}"""
    file = folder.write("a.mlir", text)
    unused = "unused-suppression"
    assert folder.found() == [(3, FILL_CODE), (7, unused), (8, FILL_CODE), (9, unused)]
    folder.check("--select", unused, "--fix", "--unsafe-fixes")
    wanted = text.replace("dominance, ", "").replace("      // mlir-lsp: ignore[syntax]\n", "")
    assert file.read_text() == wanted

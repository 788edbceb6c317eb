"""`make corpus-diff`."""

import shutil
import subprocess
import sys

from tests.support.command import FILL
from tests.support.llvm import tool
from tools.corpus_diff import REPOSITORY


def test_a_changed_finding_is_lost_and_gained(folder):
    def run(*command):
        return subprocess.run(command, cwd=folder.path, capture_output=True, text=True)

    for package in ("mlir_lsp", "tools"):
        shutil.copytree(REPOSITORY / package, folder.path / package)
    git = tool("git"), "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for words in ("init -b main", "add mlir_lsp", "commit -m base"):
        run(*git, *words.split()).check_returncode()
    start = folder.path / "mlir_lsp/__main__.py"
    demote = "import sys; sys.argv.append('--severity=fill-type-mismatch=hint')\n"
    start.write_text(demote + start.read_text())
    folder.write("corpus/a.mlir", FILL + "%x = arith.addi %x, %missing : i32\n")

    command = sys.executable, "-m", "tools.corpus_diff", "corpus"
    lost, gained, *counts = run(*command).stdout.splitlines()
    assert lost.startswith("- corpus/a.mlir:2:19-2:21: error[fill-type-mismatch]: ")
    assert gained == "+" + lost[1:].replace("error[", "hint[")
    assert counts == ["fill-type-mismatch: -1 +1", "1 lost, 1 gained, 1 the same"]
    refused = run(*command, "--base", "nowhere")
    assert refused.returncode == 1 and "cannot read mlir_lsp at 'nowhere'" in refused.stderr

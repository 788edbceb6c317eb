"""Writes the names of LLVM's passes, which completion offers on RUN lines."""

import re
import subprocess
from pathlib import Path

LIST = Path(__file__).parents[1] / "mlir_lsp" / "ide" / "completion" / "passes.txt"


def pass_names() -> str:
    listed = subprocess.check_output(["mlir-opt-22", "--list-passes"], text=True)
    names = re.findall(r"(?m)^  --(?!test-)([\w-]+) ", listed)
    return "".join(f"{name}\n" for name in sorted(set(names)))


if __name__ == "__main__":
    LIST.write_text(pass_names(), "utf-8")

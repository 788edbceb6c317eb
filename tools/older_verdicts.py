"""Lists the probes that an older LLVM accepts and we refuse: `python -m tools.older_verdicts`.

Each points at a rule that should state its versions, unless LLVM accepts the probe by accident.
"""

import subprocess
from pathlib import Path

from mlir_lsp import analyze
from mlir_lsp.catalog.versions import RELEASES

PROBES = Path(__file__).parents[1] / "tests" / "probes"
_NOT_UPSTREAM = ("stablehlo", "chlo", "tt", "ttg")


def _accepts(version: int, text: str) -> bool:
    command = [f"mlir-opt-{version}", "--allow-unregistered-dialect"]
    return subprocess.run(command, input=text.encode(), capture_output=True).returncode == 0


def main() -> None:
    paths = [path for path in PROBES.rglob("*.mlir") if path.parent.name not in _NOT_UPSTREAM]
    for path in sorted(paths):
        for part in path.read_text().split("\n// -----\n"):
            for version in RELEASES[:-1]:
                found = analyze(part, llvm_version=version).diagnostics
                error = next((each for each in found if each.severity == "error"), None)
                if error and _accepts(version, part):
                    print(f"{path.relative_to(PROBES)}: LLVM {version}: {error.message}")


if __name__ == "__main__":
    main()

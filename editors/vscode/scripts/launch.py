"""Starts the copy of the server that lies beside this file in the extension."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    here = Path(__file__).parent
    sys.path[:0] = [str(here), str(here / "libraries")]
    runpy.run_module("mlir_lsp", run_name="__main__", alter_sys=True)

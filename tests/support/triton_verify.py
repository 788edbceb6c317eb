"""Stands in for `triton-opt --split-input-file`, which the wheel lacks. Runs on the wheel's Python.

It prints each part that Triton accepts. Triton's own messages name the part's file, `part-N`.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from triton._C.libtriton import amd, ir, nvidia

context = ir.context()
ir.load_dialects(context)
nvidia.load_dialects(context)
amd.load_dialects(context)
outputs = []
with TemporaryDirectory() as folder:
    for number, part in enumerate(sys.stdin.read().split("\n// -----\n")):
        path = Path(folder, f"part-{number}")
        path.write_text(part)
        try:
            outputs.append(ir.parse_mlir_module(str(path), context).str_nodebug())
        except RuntimeError:
            outputs.append("")
print("// -----\n".join(outputs))
sys.exit("" in outputs)

"""Running the installed command."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig

COMMAND = shutil.which("mlir-lsp", path=sysconfig.get_path("scripts")) or "mlir-lsp"

FILL = """\
func.func @f(%v: f64, %m: memref<4xf32>) {
  linalg.fill ins(%v : f64) outs(%m : memref<4xf32>)
  return
}
"""
FIXED_FILL = FILL.replace(
    "linalg.fill ins(%v : f64)",
    "%v_f32 = arith.truncf %v : f64 to f32\n  linalg.fill ins(%v_f32 : f32)",
)

STRICT_VERIFIER = [sys.executable, "-c", "raise SystemExit('<stdin>:1:1: error: never')"]

ENCODINGS = [("", "latin-1")] + [
    (mark, name)
    for mark in ("", "\ufeff")
    for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
]
"""Each with its byte order mark, or none."""


class Folder:
    """A place to write files and to run the command in."""

    def __init__(self, path):
        self.path = path

    def write(self, name, content):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    def run(self, *arguments, stdin="", **variables):
        plain = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "FORCE_COLOR")}
        return subprocess.run(
            [COMMAND, *arguments],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=self.path,
            env=plain | variables,
            timeout=300,
        )

    def check(self, *arguments, **options):
        return self.run("check", *arguments, **options)

    def found(self, *arguments, keys="line code", **options):
        """These keys of each finding."""
        done = self.check("--output-format", "json", *arguments, **options)
        assert done.returncode in (0, 1), done.stderr
        rows = [tuple(item[key] for key in keys.split()) for item in json.loads(done.stdout)]
        return rows if " " in keys else [value for (value,) in rows]

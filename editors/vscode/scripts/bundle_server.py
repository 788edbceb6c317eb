"""Puts the server and its pure-Python dependencies in dist/server, for the .vsix."""

import json
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

EXTENSION = Path(__file__).resolve().parents[1]
REPOSITORY = EXTENSION.parents[1]
BUNDLE = EXTENSION / "dist" / "server"


def check_versions_agree() -> None:
    server = runpy.run_path(str(REPOSITORY / "mlir_lsp" / "__init__.py"))["__version__"]
    extension = json.loads((EXTENSION / "package.json").read_text("utf-8"))["version"]
    if server != extension:
        sys.exit(f"package.json has version {extension}, but the server has {server}")


def install_dependencies() -> None:
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = "\n".join(project["dependencies"])
    libraries = BUNDLE / "libraries"
    stamp = libraries / "requirements.txt"
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    shutil.rmtree(libraries, ignore_errors=True)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    portable = ["--only-binary=:all:", "--platform=any", "--python-version=3.11", "--no-compile"]
    # click asks for colorama on Windows only, and pip reads that marker on the building machine.
    packages = [*project["dependencies"], "colorama"]
    subprocess.run([*pip, *portable, f"--target={libraries}", *packages], check=True)
    shutil.rmtree(libraries / "bin", ignore_errors=True)
    stamp.write_text(wanted, "utf-8")


def copy_server() -> None:
    shutil.rmtree(BUNDLE / "mlir_lsp", ignore_errors=True)
    shutil.copytree(REPOSITORY / "mlir_lsp", BUNDLE / "mlir_lsp")
    shutil.copy(EXTENSION / "scripts" / "launch.py", BUNDLE)
    for credit in (*REPOSITORY.glob("NOTICE*"), *REPOSITORY.glob("LICENSE*")):
        shutil.copy(credit, BUNDLE)
    for bytecode in list(BUNDLE.rglob("__pycache__")):
        shutil.rmtree(bytecode)


if __name__ == "__main__":
    check_versions_agree()
    install_dependencies()
    copy_server()

"""Makes the bundled packs from an installed LLVM: `python -m tools.generate_packs`."""

import argparse
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from mlir_lsp.catalog.bundled import BUNDLED
from mlir_lsp.catalog.ods import tablegen
from mlir_lsp.catalog.ods.importer import Json, import_dialects
from mlir_lsp.catalog.pack import pack_text
from mlir_lsp.workspace.writing import write_file

LLVM_VERSION = 22

_GENERATED_FROM = re.compile(r"(?:Op|Dialect) Declarations.*?From: (\S+)", re.DOTALL)
_HAND_WRITTEN_OP = re.compile(r'getOperationName\(\) \{\s*return "(\w+)\.([\w.]+)";')


def root_files(include: Path) -> list[Path]:
    """The files that LLVM generates ops from, and those of attributes that these leave out."""
    roots = set(include.glob("mlir/Dialect/**/*Attr*.td"))
    roots = {path for path in roots if re.search(r"\bAttrDef<", path.read_text())}
    for header in include.glob("mlir/**/*.h.inc"):
        if found := _GENERATED_FROM.search(header.read_text()[:800]):
            roots.add(header.with_name(found[1]))
    return sorted(roots)


def _dump(source: Path, options: argparse.Namespace) -> tablegen.Records:
    kept: Path | None = options.dumps and options.dumps / f"{source.stem}.json"
    if kept and kept.exists():
        return tablegen.load(kept.read_bytes(), kept)
    data = tablegen.dump(options.tblgen, source, [options.include])
    if kept:
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(data)
    return tablegen.load(data, source)


def _run(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False).stdout


def _registered(mlir_opt: str) -> set[str]:
    return set(re.findall(r"\w+", _run([mlir_opt, "--show-dialects"]).partition(":")[2]))


def _allowing_unknown_ops(mlir_opt: str, dialects: Iterable[str]) -> list[str]:
    probes = "\n// -----\n".join(f'"{name}.no_such_op"() : () -> ()' for name in dialects)
    return re.findall(r'"(\w+)\.no_such_op"', _run([mlir_opt, "--split-input-file"], probes))


def _add_hand_written_ops(include: Path, dialects: dict[str, Json]) -> None:
    """A few ops are declared in C++ alone. Nothing is known of them but their names."""
    for header in sorted(include.glob("mlir/Dialect/**/*.h")):
        for dialect, name in _HAND_WRITTEN_OP.findall(header.read_text()):
            any_values = {
                group: [{"name": group, "arity": "variadic"}] for group in ("operands", "results")
            }
            dialects[dialect]["ops"].setdefault(
                name, any_values | {"verifier": True, "cpp_only": True}
            )


def generate(options: argparse.Namespace) -> dict[str, Json]:
    dumps = [_dump(source, options) for source in root_files(options.include)]
    registered = _registered(options.mlir_opt)
    imported = import_dialects(dumps, keep_prose=False)
    dialects = {name: dialect for name, dialect in imported.items() if name in registered}
    _add_hand_written_ops(options.include, dialects)
    for name in _allowing_unknown_ops(options.mlir_opt, dialects):
        dialects[name]["allows_unknown_ops"] = True
    # Any project may register ops and types of its own in this dialect; that is what it is for.
    dialects["transform"]["extensible"] = True
    return dialects


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tblgen", default=f"llvm-tblgen-{LLVM_VERSION}")
    parser.add_argument("--mlir-opt", default=f"mlir-opt-{LLVM_VERSION}")
    parser.add_argument("--include", type=Path, default=f"/usr/lib/llvm-{LLVM_VERSION}/include")
    parser.add_argument(
        "--dumps", type=Path, help="a folder that keeps TableGen's output for reuse"
    )
    parser.add_argument("--output", type=Path, default=BUNDLED)
    options = parser.parse_args()
    try:
        dialects = generate(options)
    except (OSError, tablegen.TableGenError) as error:
        parser.exit(2, f"{error}\n")
    for name, dialect in dialects.items():
        write_file(options.output / f"{name}.json", pack_text({name: dialect}).encode())
    print(f"{sum(len(each['ops']) for each in dialects.values())} ops in {len(dialects)} dialects")


if __name__ == "__main__":
    main()

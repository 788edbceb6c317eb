"""A language server and linter for MLIR. `analyze` and `analyze_file` are its Python API."""

from importlib import import_module

__version__ = "0.1.0"

__all__ = [
    "Analysis",
    "Block",
    "Constant",
    "Diagnostic",
    "Op",
    "Place",
    "Region",
    "Related",
    "SettingsError",
    "Value",
    "analyze",
    "analyze_file",
]

TYPE_CHECKING = False  # Importing it from `typing` would cost more than all else here.
if TYPE_CHECKING:
    from mlir_lsp.api.analysis import Analysis, analyze, analyze_file
    from mlir_lsp.api.constants import Constant
    from mlir_lsp.api.diagnostics import Diagnostic, Related
    from mlir_lsp.api.ops import Block, Op, Region, Value
    from mlir_lsp.api.places import Place
    from mlir_lsp.workspace.options import SettingsError
else:
    # Every command imports this module, so the API is loaded only when it is used.
    _HOMES = {
        **dict.fromkeys(["Analysis", "analyze", "analyze_file"], "api.analysis"),
        "Constant": "api.constants",
        **dict.fromkeys(["Diagnostic", "Related"], "api.diagnostics"),
        **dict.fromkeys(["Block", "Op", "Region", "Value"], "api.ops"),
        "Place": "api.places",
        "SettingsError": "workspace.options",
    }

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"mlir_lsp.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]

"""The index ops that known operands can leave without a value."""

from mlir_lsp.dialects.shared.value_warnings import warn_about, warn_about_divisions
from mlir_lsp.verify.rules import Rules

rules = Rules()

warn_about_divisions(rules, "index.", "divs divu ceildivs ceildivu floordivs rems remu")
warn_about(rules, "index.", "shl shrs shru")

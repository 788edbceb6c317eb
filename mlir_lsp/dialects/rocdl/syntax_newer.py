"""How newer LLVM writes these ops."""

from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

_LITERAL_AFTER_VALUE = r"%(#\d+)?,\s*[\w#]"

# Their last operands, or the attributes in their dictionaries, have become literals and keywords.
syntax.newer_sign("rocdl.mfma rocdl.smfmac rocdl.wmma rocdl.raw rocdl.tensor", _LITERAL_AFTER_VALUE)
syntax.newer_sign("rocdl.flat.prefetch rocdl.global.prefetch", r"%(#\d+)?,\s*(?!scope\b)[\w#]")
syntax.newer_sign("rocdl", r"\b(pre_)?gfx\d+\w*<")
syntax.newer_sign("rocdl.make.buffer.rsrc", r":[^,]+,\s*i\d+\s+to\b")

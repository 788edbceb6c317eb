"""MLIR's strings, comments, names and numbers, for every layer that matches them."""

NAME = r"[0-9]++|[A-Za-z_$.\-][A-Za-z0-9_$.\-]*+"
WORD = r"[A-Za-z_][A-Za-z0-9_$.]*+"
STRING = r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"'
TRIVIA = r"[ \t\n]*+(?://[^\n]*+[ \t\n]*+)*+"
FLOAT = r"[0-9]++\.[0-9]*+(?:[eE][-+]?[0-9]++)?"

"""Carrying an op from an older version of LLVM to the chosen one."""

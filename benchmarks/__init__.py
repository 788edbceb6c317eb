"""Speed and memory, beside LLVM's server. Run with `make bench`."""

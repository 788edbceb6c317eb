"""The comments of lit tests: expected diagnostics, RUN lines and FileCheck directives."""

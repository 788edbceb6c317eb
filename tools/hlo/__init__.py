"""Our own definitions of StableHLO and CHLO: `python -m tools.hlo` makes their packs."""

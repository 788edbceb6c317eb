"""One package a dialect: its custom syntax, rules, folds and actions."""

"""Names, dominance, rules and constant evaluation over the tree."""

"""The evaluator: what each SSA value is known to be."""

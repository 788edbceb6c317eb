"""Running the checks, and after an edit only those that it can affect."""

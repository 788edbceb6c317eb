"""Making packs of all the dialects in a repository, for `init` and `dialects update`."""

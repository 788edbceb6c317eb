"""Reading a document into a tree, and reading again what an edit touched."""

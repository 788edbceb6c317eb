"""The parse of a document: forms, ops, regions and the findings about them."""

"""What decides where a document is cut into parts: its RUN lines, or its pass dumps."""

"""From a document's findings to what a user sees: settings, suppressions and fixing."""

"""The files and programs around a document, for the server and the command line alike."""

"""One module for each group of requests. Each registers itself through `server.feature`."""

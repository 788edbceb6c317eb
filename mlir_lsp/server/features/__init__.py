"""The requests about a document: one module for each group, and the table of them all.

A handler takes a `View` and the request's params. It runs on a worker thread, after every earlier
edit. For a document that is not open it is not called, and the answer is null. It raises a
`JsonRpcException` to refuse with a reason.
"""

"""Waiting for what another process does."""

import time


def wait_until(condition):
    """Gives up after a minute, and leaves it to the test's assertions to say what is missing."""
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)

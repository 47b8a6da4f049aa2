"""Runs the real server, windows and bots on loopback, for the end-to-end tests.

Nothing here sleeps for a set time and hopes. A test waits for a condition, so a slow machine only
makes it slower, and every process is stopped by its id when its test ends.
"""

from .case import Case, main
from .process import wait_for

__all__ = ["Case", "main", "wait_for"]

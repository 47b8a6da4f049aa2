"""Plays the page in real Chromium, on top of the harness of the end-to-end tests.

A tab is watched through the same trace as the desktop's window, and is given real key, mouse and
touch events. Any error in its console fails the test, unless the test has said that it expects it.
"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "e2e"))

from harness import main  # noqa: E402

from .case import BrowserCase  # noqa: E402
from .tab import DESKTOP, PHONE, PHONE_UPRIGHT, Device  # noqa: E402

__all__ = ["DESKTOP", "PHONE", "PHONE_UPRIGHT", "BrowserCase", "Device", "main"]

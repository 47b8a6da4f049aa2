"""The programs of earlier releases, built from the repository's history."""

import functools
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
VERSIONS = sorted(path.parent.name for path in (ROOT / "tests/fixtures").glob("*/commit.txt"))
SKIPPED = 77


@functools.cache
def programs_of(version):
    """The folder of a release's programs, or None after saying loudly that there is no history."""
    result = subprocess.run([ROOT / "scripts/build-release", version], capture_output=True,
                            text=True, check=False)
    if result.returncode == SKIPPED:
        print(f"SKIPPED: nothing was played against release {version}. {result.stderr.strip()}",
              file=sys.stderr)
        return None
    if result.returncode != 0:
        raise AssertionError(f"release {version} did not build:\n{result.stderr}")
    return Path(result.stdout.strip())

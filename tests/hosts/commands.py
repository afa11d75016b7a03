"""Runs the programs under test."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STOCK_SCENES = sorted(path.stem for path in (ROOT / "resources/scenes").glob("*.toml"))


def run(*command: str | Path, cwd: Path | None = None, env: dict[str, str] | None = None) -> str:
    """Returns the output of a command that must succeed."""
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def fmpy(*arguments: str | Path) -> str:
    return run(sys.executable, "-m", "fmpy.cli", *arguments)

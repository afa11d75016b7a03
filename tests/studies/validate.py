"""Compare terrafmu with measurements and empirical curves, and rewrite the tables of docs/validation.md."""

import argparse
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import bendix
import brixius
import ding
import pavlov
from lab import Lab, StudyError
from page import Tables, rewrite

PAGE = Path(__file__).resolve().parents[2] / "docs" / "validation.md"
STUDIES: dict[str, Callable[[Lab], Tables]] = {
    "ding": ding.study,
    "bendix": bendix.study,
    "pavlov": pavlov.study,
    "brixius": brixius.study,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--terrafmu", required=True, metavar="PATH", help="the terrafmu command")
    parser.add_argument("--data", required=True, type=Path, metavar="FOLDER", help="holds the CSV files")
    parser.add_argument("--only", choices=STUDIES, help="run one study, and keep the others' tables")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="cores to use (default: 1)")
    arguments = parser.parse_args()
    if arguments.jobs < 1:
        parser.error("--jobs must be at least 1")
    command = shutil.which(arguments.terrafmu)
    if command is None:
        parser.error(f"{arguments.terrafmu} is not a program")

    for name in [arguments.only] if arguments.only else STUDIES:
        start = time.monotonic()
        try:
            with tempfile.TemporaryDirectory() as scratch:
                tables = STUDIES[name](Lab(command, arguments.data, Path(scratch), arguments.jobs))
            print(*tables.values(), f"{name} took {time.monotonic() - start:.0f} s\n", sep="\n\n", flush=True)
            rewrite(PAGE, tables)
        except (StudyError, OSError) as error:
            print(f"{name}: {error}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())

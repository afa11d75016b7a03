"""Markdown tables, the errors in them, and their places in a page."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median

from lab import StudyError

# Markdown by the name of its place in the page.
Tables = dict[str, str]


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in [header, *rows]]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


def error(model: float, measured: float) -> float:
    """In per cent of the measured size; positive if the model's value is the higher."""
    return 100 * (model - measured) / abs(measured)


def median_error(pairs: Iterable[tuple[float, float]]) -> float:
    """The median size of the error of (model, measured) pairs, without those measured as zero."""
    return median(abs(error(model, measured)) for model, measured in pairs if measured != 0)


def compared(model: float, measured: float, digits: int) -> str:
    """A cell that reads `model / measured (error)`."""
    values = f"{model:z.{digits}f} / {measured:z.{digits}f}"
    return f"{values} ({error(model, measured):+z.0f} %)" if measured != 0 else values


def rewrite(page: Path, tables: Tables) -> None:
    """Replaces what stands between each `<!-- table NAME -->` and the next `<!-- end -->`."""
    text = page.read_text(encoding="utf-8")
    for name, content in tables.items():
        place = re.search(rf"<!-- table {re.escape(name)} -->\n(.*?)<!-- end -->", text, re.DOTALL)
        if place is None:
            raise StudyError(f"{page} has no place for the table {name}")
        text = f"{text[: place.start(1)]}\n{content}\n\n{text[place.end(1) :]}"
    page.write_text(text, encoding="utf-8")

"""Filling a template. Everything that goes into one is escaped."""

from functools import cache
from pathlib import Path

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined

from optcg import __version__
from optcg.cards.file_kinds import PAGE
from optcg.cards.files import write_output
from optcg.reports.privacy import without_folders


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _percent(fraction: float | None, digits: int = 1) -> str:
    return "–" if fraction is None else f"{fraction:.{digits}%}"


def _points(fraction: float | None) -> str:
    return "–" if fraction is None else f"{100 * fraction:+.1f}".replace("-", "−")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("optcg.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        counted=_count, percent=_percent, points=_points, builtins=msgspec.to_builtins, without_folders=without_folders
    )
    environment.globals["version"] = __version__
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def page_of(template: str, **context: object) -> str:
    return _environment().get_template(template).render(context)


def write_page(page: str, path: str | Path) -> None:
    write_output(Path(path), page.encode(errors="replace"), PAGE)  # a deck named after a file may hold lone surrogates

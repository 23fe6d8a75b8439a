"""Notices as warnings and refusals as errors, with their remedies spelt as keywords."""

import json
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from . import _core
from ._options import KEYWORDS


class ShapleyLabWarning(UserWarning):
    """Something to know before trusting a result. `code` is its kind, such as "leak", and `subjects` what it is about."""

    code: str
    subjects: list[str]


def _with_remedies(message: str, remedies: list[dict[str, Any] | None]) -> str:
    def spelt(remedy: dict[str, Any]) -> str:
        value = "..." if remedy["value"] is None else repr(remedy["value"])
        return f"{remedy['action']}: {KEYWORDS[remedy['option']]}={value}"

    ways = "; ".join(spelt(remedy) for remedy in remedies if remedy)
    return f"{message} ({ways})" if ways else message


def notice(code: str, message: str) -> dict[str, Any]:
    """One of the package's own, in the core's form."""
    return {"code": code, "message": message, "subjects": [], "remedy": None}


def warn(notices: list[dict[str, Any]], depth: int) -> None:
    """`depth` counts the package's calls below the user's own line."""
    for told in notices:
        warning = ShapleyLabWarning(_with_remedies(told["message"], [told["remedy"]]))
        warning.code, warning.subjects = told["code"], told["subjects"]
        warnings.warn(warning, stacklevel=depth + 2)


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except _core.Refused as refusal:
        message, remedies = refusal.args
        raise ValueError(_with_remedies(message, json.loads(remedies))) from None


def wrong_type(argument: str, wanted: str, given: object) -> ValueError:
    return ValueError(f"{argument} must be {wanted}, not {type(given).__name__}.")

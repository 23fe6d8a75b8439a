"""Notices and refusals, with their remedies spelt as keywords."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from . import _core
from ._options import KEYWORDS


def with_remedies(message: str, remedies: list[dict[str, Any] | None]) -> str:
    def spelt(remedy: dict[str, Any]) -> str:
        value = "..." if remedy["value"] is None else repr(remedy["value"])
        return f"{remedy['action']}: {KEYWORDS[remedy['option']]}={value}"

    ways = "; ".join(spelt(remedy) for remedy in remedies if remedy)
    return f"{message} ({ways})" if ways else message


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except _core.Refused as refusal:
        message, remedies = refusal.args
        raise ValueError(with_remedies(message, json.loads(remedies))) from None

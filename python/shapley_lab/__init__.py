"""What each row or source of a table is worth, which labels look wrong, what is behind a prediction, and exact games.

`data` is a pandas or polars frame with the name of its label column, an array with its labels, or a path.
The keywords are the command line's flags, such as `method="tmc"` or `until_stable=True`.
Input that cannot be used raises `ValueError`, and a notice is a `ShapleyLabWarning`.
"""

import json
from collections.abc import Mapping
from typing import Any

import pandas as pd
from typing_extensions import Unpack

from . import _core, _options
from ._keywords import with_keywords
from ._notices import ShapleyLabWarning, refusing, warn
from ._result import Result
from ._results import (
    CompareResult,
    GameResult,
    GrowthResult,
    InspectResult,
    PruneResult,
    SourcesResult,
)
from ._row_results import ExplainResult, ReviewResult, ShapResult, ValueResult
from ._study import study
from ._tables import table_of
from ._types import Data, Label

__all__ = [
    "Result",
    "ShapleyLabWarning",
    "compare",
    "explain",
    "game",
    "growth",
    "inspect",
    "prune",
    "review",
    "shap",
    "sources",
    "value",
]


@with_keywords
def inspect(data: Data, label: Label = None, **options: Unpack[_options.InspectOptions]) -> InspectResult:
    """How a table is read: its rows, its classes and each column's role."""
    return study(InspectResult, "inspect", data, label, options)


@with_keywords
def value(data: Data, label: Label = None, **options: Unpack[_options.ValueOptions]) -> ValueResult:
    """What each row is worth."""
    return study(ValueResult, "value", data, label, options)


@with_keywords
def review(data: Data, label: Label = None, **options: Unpack[_options.ReviewOptions]) -> ReviewResult:
    """How suspect each row's label is, and what to do about it."""
    return study(ReviewResult, "review", data, label, options)


@with_keywords
def sources(data: Data, label: Label = None, **options: Unpack[_options.SourcesOptions]) -> SourcesResult:
    """What each vendor, site or batch is worth."""
    return study(SourcesResult, "sources", data, label, options)


@with_keywords
def growth(data: Data, label: Label = None, **options: Unpack[_options.GrowthOptions]) -> GrowthResult:
    """Whether more rows would help, and of which class."""
    return study(GrowthResult, "growth", data, label, options)


@with_keywords
def prune(data: Data, label: Label = None, **options: Unpack[_options.PruneOptions]) -> PruneResult:
    """Whether dropping the lowest-valued rows helps. If it does, `drop` has their numbers, from 1."""
    return study(PruneResult, "prune", data, label, options)


@with_keywords
def compare(data: Data, label: Label = None, **options: Unpack[_options.CompareOptions]) -> CompareResult:
    """How good each method's values are, beside a random order."""
    return study(CompareResult, "compare", data, label, options)


@with_keywords
def shap(data: Data, label: Label = None, **options: Unpack[_options.ShapOptions]) -> ShapResult:
    """How each column moves the prediction for each row. `rows` counts from 1."""
    return study(ShapResult, "shap", data, label, options)


@with_keywords
def explain(data: Data, label: Label = None, **options: Unpack[_options.ExplainOptions]) -> ExplainResult:
    """Which training rows push the prediction for `rows`, which count from 1, towards their labels and which away."""
    return study(ExplainResult, "explain", data, label, options)


def game(worths: Mapping[Any, Any] | Data) -> GameResult:
    """Exact Shapley values. A key is a coalition: its members in a tuple, or joined by "+". A frame or a path will do too."""
    if isinstance(worths, Mapping):
        coalitions = ["+".join(map(str, key)) if isinstance(key, tuple | frozenset) else str(key) for key in worths]
        worths = pd.DataFrame({"coalition": coalitions, "worth": [str(worth) for worth in worths.values()]})
    table = table_of("worths", worths, is_data=False)
    with refusing():
        fields, verdict, notices = json.loads(_core.game(table.for_core()))
    warn(notices, depth=1)
    return GameResult(fields, table, [verdict])

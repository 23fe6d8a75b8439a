"""What each row or source of a table is worth, which labels look wrong, and exact Shapley games.

`data` is a pandas or polars frame with the name of its label column, an array with its labels, or a path.
The keywords are the command line's flags, such as `method="tmc"` or `until_stable=True`.
Input that cannot be used raises `ValueError`.
"""

import json
import os
from collections.abc import Iterable, Mapping
from math import isfinite
from typing import Any

import pandas as pd
from tqdm.auto import tqdm

from . import _core
from ._classifier import Refitting
from ._options import COLUMNS, FILES
from ._remedies import refusing
from ._result import Result
from ._tables import Table, is_frame, table_of

__all__ = ["Result", "explain", "game", "prune", "review", "shap", "sources", "value"]

_QUIET_SECONDS = 1


def _plain(option: Any) -> Any:
    """What JSON has no form for goes as text, so that the core refuses it by name."""
    return (
        option.tolist()
        if hasattr(option, "tolist")
        else list(option)
        if isinstance(option, set | range)
        else repr(option)
    )


def _for_core(options: dict[str, Any], table: Table) -> str:
    def name(column: object) -> str:
        """A frame's file has one more column in front, so a number from 1 must become a name."""
        names = table.columns or []
        is_place = isinstance(column, int) and str(column) not in names and 0 < column <= len(names)
        return names[int(str(column)) - 1] if is_place else str(column)

    given = {key: option for key, option in options.items() if option is not None}
    given |= {key: repr(option) for key, option in given.items() if isinstance(option, float) and not isfinite(option)}
    for key in given.keys() & COLUMNS:
        is_one = isinstance(given[key], str) or not isinstance(given[key], Iterable)
        given[key] = name(given[key]) if is_one else [name(column) for column in given[key]]
    of_frame = {} if table.columns is None else {"header_row": 1, "decimal": "point"}
    return json.dumps(of_frame | given, default=_plain)


def _study(command: str, data: Any, label: Any, options: dict[str, Any]) -> Result:
    has_labels = not isinstance(label, str | int | None)
    table = table_of("table", data, label if has_labels else None)
    options["label"] = "label" if has_labels else label
    if options.get("class_") is not None:
        options["class"] = str(options.pop("class_"))
    if has_labels and not is_frame(data) and getattr(getattr(data, "dtype", None), "kind", "") in ("i", "u", "f"):
        options.setdefault("number", (table.columns or [])[:-1])
    extras = {part: table_of(part, options[part]) for part in FILES if options.get(part) is not None}
    options |= {part: extra.name for part, extra in extras.items()}
    own = None if isinstance(options.get("model"), str | None) else Refitting(options["model"])
    if own:
        options["model"] = "own"
    shown = options.pop("progress", True)
    inputs = {part: each.content for part, each in ({"file": table} | extras).items()}
    shape = "{l_bar}{bar}| {elapsed}<{remaining}"
    with refusing(), tqdm(total=1, delay=_QUIET_SECONDS, leave=False, disable=not shown, bar_format=shape) as bar:

        def progress(share: float | None) -> None:
            bar.update(max(0, (share or 0) - bar.n))

        outcome = _core.run(command, _for_core(options, table), table.name, inputs, own, progress)
    if own:
        own.report()
    project = None if command in ("shap", "explain", "prune") else outcome.project
    # The rows that SHAP explains are the dev file's, if there is one.
    return Result(json.loads(outcome.json), extras.get("dev", table) if command == "shap" else table, project)


def value(data: Any, label: Any = None, **options: Any) -> Result:
    """What each row is worth. `model` is a name, or any scikit-learn classifier."""
    return _study("value", data, label, options)


def review(data: Any, label: Any = None, **options: Any) -> Result:
    """How suspect each row's label is, and what to do about it."""
    return _study("review", data, label, options)


def sources(data: Any, label: Any = None, *, source: str | int, **options: Any) -> Result:
    """What each vendor, site or batch is worth. `source` is the column that names them."""
    return _study("sources", data, label, options | {"source": source})


def prune(data: Any, label: Any = None, **options: Any) -> Result:
    """Whether dropping the lowest-valued rows helps. If it does, `drop` has their numbers, from 1."""
    return _study("prune", data, label, options)


def shap(data: Any, label: Any = None, **options: Any) -> Result:
    """How each column moves the prediction for each row. `rows` counts from 1, and `class_` names the class."""
    return _study("shap", data, label, options)


def explain(data: Any, label: Any = None, **options: Any) -> Result:
    """Which training rows push the prediction for `rows`, which count from 1, towards their labels and which away."""
    return _study("explain", data, label, options)


def game(worths: Mapping[Any, Any] | str | os.PathLike[str] | Any) -> Result:
    """Exact Shapley values. A key is a coalition: its members in a tuple, or joined by "+". A frame or a path will do too."""
    if isinstance(worths, Mapping):
        coalitions = [key if isinstance(key, str) else "+".join(map(str, key)) for key in worths]
        worths = pd.DataFrame({"coalition": coalitions, "worth": [str(worth) for worth in worths.values()]})
    table = table_of("game", worths, numbered=False)
    with refusing():
        return Result(json.loads(_core.game(table.content)), table)

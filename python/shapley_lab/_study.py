"""From a function's arguments to its result."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from tqdm.auto import tqdm

from . import _core
from ._guest import Guest
from ._keywords import for_core, is_column
from ._notices import notice, refusing, warn, wrong_type
from ._opened import Opened
from ._options import FILES
from ._own_columns import OwnColumns
from ._result import TableResult
from ._tables import Table, is_frame, is_path, table_of
from ._votes import votes_of

Found = TypeVar("Found", bound=TableResult)
Outcome = tuple[dict[str, Any], _core.Unsaved]
_QUIET_SECONDS = 1


def _open(command: str, data: Any, label: Any, votes: Any, keywords: dict[str, Any], guest: Guest | None) -> Opened:
    if isinstance(data, tuple) and len(data) == 2 and label is None:
        data, label = data
    has_labels = label is not None and not is_column(label, data)
    table = table_of("data", data, label if has_labels else None)
    if label is not None:
        keywords |= {"label": table.columns[-1].name if has_labels else label}
    options = for_core(keywords, table)
    polled = None if votes is None else votes_of(votes, table, options.get("id"))

    def add_numbers(names: list[str]) -> None:
        chosen = options.get("number", [])
        options["number"] = [*([chosen] if isinstance(chosen, str) else chosen), *names]

    # Every column of an array of numbers is a feature, even one that counts upward.
    is_numbers = not is_frame(table.given) and getattr(getattr(table.given, "dtype", None), "kind", "O") in "iuf"
    if is_numbers and (has_labels or (polled and label is None)):
        add_numbers([column.name for column in table.columns[: -1 if has_labels else None]])
    opened = Opened(command, table, polled, options, guest)
    is_in_doubt = opened.summary["labelHoldsNumbers"] and not opened.summary["numeric"] and "bands" not in options
    if guest and guest.gives == "numbers" and is_in_doubt:
        # Whole numbers could be classes, but not to a regressor.
        options["label"] = opened.label_name
        add_numbers([opened.label_name])
        return Opened(command, table, polled, options, guest)
    return opened


def study(kind: type[Found], command: str, data: Any, label: Any, given: Any) -> Found:
    keywords = {key: option for key, option in given.items() if option is not None}
    is_shown = keywords.pop("progress", True)
    if not isinstance(is_shown, bool):
        raise wrong_type("progress", "True or False", is_shown)
    if "weights" in keywords:
        raise ValueError("weights is for pictures, which the Python package does not read.")
    guest = None
    if not isinstance(keywords.get("model", ""), str):
        guest, keywords["model"] = Guest(keywords["model"], explained=command in ("shap", "explain")), "own"
    if is_frame(keywords.get("checked")) and len(keywords["checked"]) == 0:
        del keywords["checked"]
    side_data = {part: keywords[part] for part in FILES if part in keywords}
    keywords |= {part: Path(side).name if is_path(side) else part for part, side in side_data.items()}
    with refusing():
        opened = _open(command, data, label, side_data.pop("votes", None), keywords, guest)
        if command == "inspect":
            result = kind(json.loads(opened.core.inspect()), opened)
        else:
            sides = {part: opened.side(part, side) for part, side in side_data.items()}
            run = partial(_run, opened, sides, is_shown)
            fields, project = _with_guest(run, guest, command, opened, sides) if guest else run(None)
            result = kind(fields, opened, sides, project)
    warn(result["notices"], depth=2)
    return result


def _run(opened: Opened, sides: dict[str, Table], is_shown: bool, players: list[str] | None) -> Outcome:
    shape = "{l_bar}{bar}| {elapsed}<{remaining}"
    with tqdm(total=1, delay=_QUIET_SECONDS, leave=False, disable=not is_shown, bar_format=shape) as bar:

        def progress(share: float | None) -> None:
            bar.update(max(0, (share or 0) - bar.n))

        tables = {part: table.for_core() for part, table in sides.items()}
        text, project = opened.core.run(opened.table.name, tables, players, progress)
    return json.loads(text), project


def _with_guest(
    run: Callable[[list[str] | None], Outcome], guest: Guest, command: str, opened: Opened, sides: dict[str, Table]
) -> Outcome:
    def attempt(columns: OwnColumns | None, *notices: dict[str, Any]) -> Outcome:
        guest.begin(opened.classes, columns)
        fields, project = run(columns.names if columns and command == "shap" else None)
        fields["notices"] += [*notices, *guest.notices()]
        fields["warnings"] = [it["message"] for it in fields["notices"]]
        return fields, project

    if not guest.is_pipeline or opened.summary["problem"]:
        return attempt(None)
    columns = OwnColumns(opened, [sides[part] for part in ("dev", "test") if part in sides])
    if command == "shap" and len(columns.names) < 2:
        raise ValueError("As the model of shap, a pipeline needs two columns or more to share its prediction among.")
    try:
        return attempt(columns)
    except ValueError as error:
        # A pipeline that only scales or selects is a model of numbers like any other.
        if not isinstance(error, _core.Refused) and not columns.are_numbers:
            told = f"Your pipeline cannot take the table's own strings or blanks, so it got scaled features: {error}"
            with suppress(ValueError):
                return attempt(None, notice("scaled-for-pipeline", told))
        raise

"""The results that have a line for each row: their frames and their main charts."""

import json
from typing import Any, Literal

import numpy as np
import pandas as pd

from ._chart import HARMFUL, MOST_BARS, NEUTRAL, bars
from ._columns import is_polars
from ._notices import wrong_type
from ._opened import columns_like
from ._result import DETAILS, OwnValues, Savable, TableResult, cells_of, flat
from ._tables import name_key


class RowsResult(TableResult):
    """With a line for each row."""

    def _index(self) -> Any:
        return self._table.index

    def _frame(self) -> pd.DataFrame:
        return flat(self["rows"])

    def _indexed(self, frame: pd.DataFrame) -> pd.DataFrame:
        return frame if self._index() is None else frame.set_axis(self._index()[frame["row"] - 1])

    def _own_values(self, frame: pd.DataFrame) -> OwnValues:
        own = self._named(frame, "id", "id")
        if not self._opened.summary["numeric"]:
            return own | self._named(frame, "label", "label", "suggested", "consensus", "class")
        label = self._opened.column("label")
        if label is None or "label" not in frame:
            return own
        # The core spells a number afresh, so the row's own is taken, unless a check has replaced it.
        values = label.at(frame["row"] - 1)
        checked = self._checks()
        numbers = zip(frame["row"], values, label.named(cells_of(frame["label"])))
        return own | {"label": (label, [new if row in checked else given for row, given, new in numbers])}

    def _checks(self) -> dict[int, Any]:
        return dict(json.loads(self._project.checks())) if self._project else {}

    def _ranked(self, field: str) -> list[tuple[str, float]]:
        """The rows that have this field, from the lowest, each with what to call it."""

        def name(line: dict[str, Any]) -> str:
            own = f"row {line['row']}" if self._index() is None else f"index {self._index()[line['row'] - 1]}"
            return f"{line.get('id', own)} ({line['label']})"

        ranked = sorted((line for line in self["rows"] if line[field] is not None), key=lambda line: line[field])
        ends = ranked if len(ranked) <= 2 * MOST_BARS else ranked[:MOST_BARS] + ranked[-MOST_BARS:]
        return [(name(line), line[field]) for line in ends]

    def _ends(self, title: str, field: str) -> str:
        ranked = self._ranked(field)
        return bars(title, ranked if len(ranked) <= MOST_BARS else ranked[: MOST_BARS // 2] + ranked[-MOST_BARS // 2 :])


class ValueResult(RowsResult, Savable):
    _printed = ("row", "id", "label", "value", "stderr", "relative")

    def _frame(self) -> pd.DataFrame:
        return flat(self["rows"], f"{DETAILS}|rank" + ("" if self["settings"]["method"] == "cs" else "|raw|delta.*"))

    def _chart(self) -> str:
        kind = "third" if self._opened.summary["numeric"] else "class"
        return self._ends(f"The lowest and highest values, relative to their {kind}", "relative")


class ReviewResult(RowsResult, Savable):
    _printed = ("row", "id", "label", "consensus", "suspicion", "suggested", "advice", "rank")

    def _chart(self) -> str:
        return bars("The chance that a label is wrong", self._ranked("suspicion")[::-1][:MOST_BARS], HARMFUL, ".0%")

    def to_checks(self, count: int = 50, by: Literal["spot", "rank"] = "spot") -> Any:
        """The checks so far, and `count` more rows to check: at random for "spot", or the most suspect for "rank".

        Put the right label in `label`, "-" if no class fits or "?" if you cannot tell, and give the frame as `checked`.
        """
        if not isinstance(count, int | np.integer) or count < 0:
            raise wrong_type("count", "a whole number from 0", count)
        if not isinstance(by, str) or by not in ("spot", "rank"):
            raise ValueError(f'by must be "spot" or "rank", not {by!r}.')
        checks, opened = self._checks(), self._opened
        waiting = [line for line in self["rows"] if line[by] is not None and line["row"] not in checks]
        rows = [*checks, *(line["row"] for line in sorted(waiting, key=lambda line: line[by])[:count])]
        given = {line["row"]: line["label"] for line in self["rows"]}
        frame = pd.DataFrame({"row": np.array(rows, int), "label": [given.get(row) for row in rows]})
        own, frame["given_label"] = self._own_values(frame), frame["label"]
        own = {"given_label": own["label"]} if "label" in own else {}
        names = [self._written(checks.get(row)) for row in rows]
        label = opened.column("label")
        frame["label"] = pd.Series(label.named(names) if label else names, dtype=object)
        if label and is_polars(self._table.given):
            own["label"] = (label, cells_of(frame["label"]))
        cells = opened.frame_of(None).take([row - 1 for row in rows]).reset_index(drop=True)
        taken = {*frame.columns, name_key(opened.label_name)}
        cells = cells.loc[:, [name_key(name) not in taken for name in cells.columns]]
        return self._handed_back(pd.concat([frame, cells], axis=1), own)

    def _written(self, check: Any) -> str | None:
        """A mark is doubled where a class is called so."""
        mark = {"noClass": "-", "cannotTell": "?"}[check] if isinstance(check, str) else None
        return mark * (1 + (mark in self["classes"])) if mark else check and check["label"]


class ExplainResult(RowsResult):
    def _chart(self) -> str:
        return self._ends("The training rows that push the prediction most", "value")


class ShapResult(RowsResult):
    def _index(self) -> Any:
        # The rows are the dev table's, if there is one.
        return self._sides.get("dev", self._table).index

    def _chart(self) -> str:
        is_one = len(self["rows"]) == 1
        shares = sorted(
            (self["rows"][0]["values"] if is_one else self["importance"]).items(), key=lambda it: -abs(it[1])
        )
        title = "SHAP values" if is_one else "Mean absolute SHAP values"
        return bars(title, shares[:MOST_BARS], None if is_one else NEUTRAL)

    def to_explanation(self) -> Any:
        """A `shap.Explanation`, for the plots of the package `shap`, which must be installed."""
        from shap import Explanation

        values = pd.DataFrame([line["values"] for line in self["rows"]])
        if self["players"] == "words":
            cells = values.notna().astype(int)
        else:
            frame = self._opened.frame_of(self._sides.get("dev"))
            cells = columns_like(frame.take([line["row"] - 1 for line in self["rows"]]), values.columns)
        return Explanation(
            values=values.fillna(0).to_numpy(float),
            base_values=np.array([line["base"] for line in self["rows"]], float),
            data=np.column_stack([_colours(column) for _, column in cells.items()]),
            display_data=cells.to_numpy(object),
            feature_names=list(values.columns),
        )


def _colours(cells: "pd.Series[Any]") -> Any:
    """The plots colour and place a cell by a number, which for a category is its code."""
    if pd.api.types.is_numeric_dtype(cells):
        return cells.to_numpy(float, na_value=np.nan)
    return np.where(cells.isna(), np.nan, pd.factorize(cells.astype(str), sort=True)[0])

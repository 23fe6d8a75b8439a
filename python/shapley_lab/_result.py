"""What a study gives: the command line's JSON, with ways to use it."""

import os
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

import pandas as pd

from ._chart import HARMFUL, bars
from ._remedies import with_remedies
from ._tables import Table

MOST_BARS = 16
# These would crowd a frame, so they are left to the result's own fields.
DETAILS = "interval|ties|unusual|favours.*|alternative.*|guarded|usefulness|partner|copyOf|support|deltaByClass"
CLASSWISE = "raw|delta.*"
# The columns of a pruning's frame, and the fields that they come from.
PRUNING = {"share": "shares", "rows": "counts", "score": "curve", "random": "random", "low": "low", "high": "high"}


class Result(dict[str, Any]):
    """The fields of the command's JSON, by their names there."""

    def __init__(self, fields: dict[str, Any], table: Table, project: Callable[[], str] | None = None) -> None:
        super().__init__(fields)
        self._table, self._project = table, project

    def _lines(self) -> list[dict[str, Any]]:
        if "shares" in self:
            steps = zip(*(self[field] for field in PRUNING.values()), strict=True)
            return [dict(zip(PRUNING, step, strict=True)) for step in steps]
        return list(next(self[key] for key in ("rows", "sources", "players") if key in self))

    def to_frame(self) -> Any:
        """A line for each row, source, player or share. Rows keep a pandas frame's index, and polars gets polars back."""
        frame = pd.json_normalize(self._lines(), sep=":")
        left_out = DETAILS
        if "agreement" in self and "explained" not in self:
            left_out += "|rank" if self["settings"]["method"] == "cs" else f"|rank|{CLASSWISE}"
        frame = frame.loc[:, ~frame.columns.str.fullmatch(left_out)]
        if self._table.is_polars:
            import polars

            return polars.DataFrame(frame.astype(object).where(frame.notna(), None).to_dict("list"), strict=False)
        if "rows" not in self:
            return frame.set_index("share" if "shares" in self else "name")
        return frame if self._table.index is None else frame.set_axis(self._table.index[frame["row"] - 1])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a .shapley project, which the Value page opens."""
        if self._project is None:
            raise ValueError("A project holds values, a review or sources, and this result is none of those.")
        Path(path).write_text(self._project(), encoding="utf-8")

    def _chart(self) -> str:
        lines = self._lines()
        if "shares" in self:
            changes = [(f"{line['rows']} rows dropped", 100 * (line["score"] - lines[0]["score"])) for line in lines]
            return bars("The change in score, in points", changes[1:])
        if "rows" not in self:
            return bars("Shapley values", [(line["name"], line["value"] or 0) for line in lines])
        if "importance" in self:
            is_one = len(lines) == 1
            shares = sorted((lines[0]["values"] if is_one else self["importance"]).items(), key=lambda at: -abs(at[1]))
            return bars("SHAP values" if is_one else "Mean absolute SHAP values", shares[:MOST_BARS])
        field = "suspicion" if "likelyWrong" in self else "value" if "explained" in self else "relative"
        ranked = sorted((line for line in lines if line[field] is not None), key=lambda line: line[field])
        index = self._table.index

        def item(line: dict[str, Any]) -> tuple[str, float]:
            name = line.get("id", f"row {line['row']}" if index is None else index[line["row"] - 1])
            return f"{name} ({line['label']})", line[field]

        if field == "suspicion":
            return bars("The chance that a label is wrong", [item(line) for line in ranked[::-1][:MOST_BARS]], HARMFUL)
        ends = ranked if len(ranked) <= MOST_BARS else ranked[: MOST_BARS // 2] + ranked[-MOST_BARS // 2 :]
        scale = ", relative to their class" if field == "relative" else ""
        return bars(f"The lowest and highest values{scale}", [item(line) for line in ends])

    def _remarks(self) -> list[str]:
        verdicts = [f"{verdict['message']} {verdict['grounds']}".strip() for verdict in self.get("verdicts", [])]
        notices = [with_remedies(notice["message"], [notice["remedy"]]) for notice in self.get("notices", [])]
        return [*verdicts, *(f"Warning: {notice}" for notice in notices)]

    def _repr_html_(self) -> str:
        return self._chart() + "".join(f"<p>{escape(remark)}</p>" for remark in self._remarks())

    def __repr__(self) -> str:
        return "\n".join([repr(self.to_frame()), *self._remarks()])

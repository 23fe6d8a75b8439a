"""What every function gives: the command line's JSON, with ways to use it."""

import os
from html import escape
from pathlib import Path
from typing import Any

import pandas as pd

from . import _core
from ._columns import Column, is_polars
from ._notices import refusing, wrong_type
from ._opened import Opened
from ._tables import Table, is_path

# These would crowd a frame, so they are left to the result's own fields.
DETAILS = "interval|ties|unusual|favours.*|alternative.*|guarded|usefulness|partner|copyOf|support|deltaByClass"
# For some columns of a frame: the user's column that their values are of, and those values.
OwnValues = dict[str, tuple[Column, list[Any]]]


class Result(dict[str, Any]):
    """The fields of the command's JSON, by their names there."""

    # The column that is a pandas frame's index.
    _key: str | None = "name"
    # The columns to print, where all would not fit on a line.
    _printed: tuple[str, ...] = ()

    def __init__(self, fields: dict[str, Any], table: Table, verdicts: list[dict[str, Any]]) -> None:
        super().__init__(fields)
        self._table, self._verdicts = table, verdicts

    def _frame(self) -> pd.DataFrame:
        raise NotImplementedError

    def _chart(self) -> str:
        raise NotImplementedError

    def _own_values(self, frame: pd.DataFrame) -> OwnValues:
        return {}

    def to_frame(self) -> Any:
        """Rows keep a pandas frame's index, labels are as they were given, and polars gets polars back."""
        frame = self._frame()
        return self._handed_back(frame, self._own_values(frame))

    def _handed_back(self, frame: pd.DataFrame, own: OwnValues) -> Any:
        if is_polars(self._table.given):
            return _as_polars(frame, own)
        frame = frame.assign(**{name: column.series(values) for name, (column, values) in own.items()})
        return self._indexed(frame)

    def _indexed(self, frame: pd.DataFrame) -> pd.DataFrame:
        return frame.set_index(self._key) if self._key else frame

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a .shapley project, which the Value page opens."""
        raise ValueError("A project holds values, a review or sources, and this result is none of those.")

    def _repr_html_(self) -> str:
        def paragraph(verdict: dict[str, Any]) -> str:
            return f"<p>{escape(verdict['message'])} <span style='opacity:.7'>{escape(verdict['grounds'])}</span></p>"

        finding, *rest = [*map(paragraph, self._verdicts)] or [""]
        return f"<div style='max-width:660px'>{finding}{self._chart()}{''.join(rest)}</div>"

    def __repr__(self) -> str:
        verdicts = [f"{verdict['message']} {verdict['grounds']}".strip() for verdict in self._verdicts]
        frame = self.to_frame()
        shown = [name for name in self._printed if name in frame.columns]
        return "\n".join([*verdicts, "", repr(frame[shown] if shown else frame)])


class TableResult(Result):
    """Of a table of data, as against a game."""

    def __init__(
        self,
        fields: dict[str, Any],
        opened: Opened,
        sides: dict[str, Table] | None = None,
        project: _core.Unsaved | None = None,
    ) -> None:
        super().__init__(fields, opened.table, fields["verdicts"])
        self._opened, self._sides, self._project = opened, sides or {}, project

    def _named(self, frame: pd.DataFrame, role: str, *fields: str) -> OwnValues:
        """The user's own values for these fields, which hold the core's names for those of the column with this role."""
        column = self._opened.column(role)
        if column is None:
            return {}
        # A class may be the dev table's alone.
        others = [it for side in ("dev", "test") if side in self._sides for it in self._sides[side].columns]
        for other in (it for it in others if it.name == column.name):
            column = column.with_values_of(other)
        return {field: (column, column.named(cells_of(frame[field]))) for field in fields if field in frame}


class Savable(TableResult):
    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        self._checksum = self._opened.whole.checksum()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a .shapley project, which the Value page opens."""
        if not is_path(path):
            raise wrong_type("path", "a path", path)
        if self._project is None or self._opened.options.get("model") == "own":
            raise ValueError("The page cannot run your own model, so this result cannot be a project.")
        if self._opened.whole.checksum() != self._checksum:
            raise ValueError("The table has changed since this result was made, so the two cannot be saved together.")
        with refusing():
            Path(path).write_text(self._project.text(), encoding="utf-8")


def flat(lines: list[dict[str, Any]], left_out: str = DETAILS) -> pd.DataFrame:
    frame = pd.json_normalize(lines, sep=":")
    return frame.loc[:, ~frame.columns.str.fullmatch(left_out)]


def cells_of(series: "pd.Series[Any]") -> list[Any]:
    return [None if is_missing else cell for cell, is_missing in zip(series, series.isna())]


def _as_polars(frame: pd.DataFrame, own: OwnValues) -> Any:
    import polars

    def series(name: str) -> Any:
        if name not in own:
            return polars.Series(name, cells_of(frame[name]), strict=False)
        column, values = own[name]
        try:
            return polars.Series(name, values, dtype=column.polars_dtype)
        except (TypeError, ValueError, OverflowError, polars.exceptions.PolarsError):
            return polars.Series(name, values, strict=False)

    return polars.DataFrame([series(name) for name in frame.columns])

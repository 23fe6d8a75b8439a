"""The user's table once the core has read it, and the side tables that take their names from it."""

import json
from contextlib import suppress
from functools import reduce
from typing import Any

import numpy as np
import pandas as pd

from . import _core
from ._columns import Column, spelt
from ._tables import Table, is_frame, is_path, is_positions, name_key, row_numbers, table_of
from ._votes import cast_columns

FEATURES = ("number", "category", "text", "vector")


def columns_like(frame: pd.DataFrame, names: "pd.Index[Any]") -> pd.DataFrame:
    """The frame's columns that the core would take for these, under these names. One that it lacks is blank."""
    frame = frame.loc[:, ~frame.columns.duplicated()]
    by_key = {name_key(name): name for name in frame.columns}
    own = [name if name in frame.columns else by_key.get(name_key(name), name) for name in names]
    return frame.reindex(columns=own).set_axis(names, axis=1)


def _in_order_of(index: Any, frame: pd.DataFrame) -> pd.DataFrame:
    """A frame that was made from an array has positions for its index, whatever the table's is, so it stays as it is."""
    if index is None or len(index) != len(frame) or is_positions(frame.index):
        return frame
    has_same_rows = index.is_unique and index.isin(frame.index).all()
    return frame.reindex(index) if has_same_rows else frame


class Opened:
    def __init__(self, command: str, table: Table, votes: Table | None, options: dict[str, Any], model: object) -> None:
        self.whole, self.votes, self.options = table, votes, options
        cast = votes.for_core() if votes else None
        self.core = _core.Opened(command, json.dumps(options), table.for_core(), cast, model)
        self.summary = json.loads(self.core.summary())
        # Where a frame has a line for each vote, an item's first line stands for it.
        is_folded = any(len(column.array) > self.summary["rows"] for column in table.columns[:1])
        self.table = table.taken([line - 1 for line in self.core.first_lines()]) if is_folded else table
        self.names: list[str] = [column["name"] for column in self.summary["columns"]]
        self.label_name = self.names[self.summary["label"]]

    def column(self, role: str) -> Column | None:
        """The frame's column that has this role. A file has only text, and a label in bands is no longer the user's."""
        found = self._columns(role) or (self._voted() if role == "label" else [])
        return None if not found or (role == "label" and "bands" in self.options) else found[0]

    def _columns(self, role: str) -> list[Column]:
        return [it for it, about in zip(self.table.columns, self.summary["columns"]) if about["role"] == role]

    def _voted(self) -> list[Column]:
        """With no label column, the classes are those that the votes have."""
        columns = cast_columns(self.votes) if self.votes else self._columns("annotator")
        return [reduce(Column.with_values_of, columns)] if columns else []

    def classes(self, names: list[str]) -> list[Any]:
        """The user's own labels. A file's are numbers if they all can be, as they would be in its frame."""
        if label := self.column("label"):
            return label.named(names)
        for read in (int, float):
            with suppress(ValueError):
                if len(set(numbers := [read(name) for name in names])) == len(names):
                    return numbers
        return names

    def frame_of(self, other: Table | None) -> pd.DataFrame:
        """The table, or its dev or test table, in pandas."""
        table = other or self.table
        if table.content is None:
            return table.as_pandas()
        columns = json.loads(self.core.columns(other.content if other else None))
        return pd.DataFrame({name: it.get("texts") or np.array(it["numbers"], float) for name, it in columns})

    def side(self, part: str, data: Any) -> Table:
        """The table that a keyword gives."""
        if is_path(data):
            return table_of(part, data)
        if part in ("dev", "test"):
            return self._rows(part, data)
        if part == "chances":
            return self._chances(data)
        if isinstance(data, pd.Series) and part == "checked":
            data = pd.DataFrame({"row": row_numbers("checked", data.index, self.table), "label": data.array})
        label = self.column("label")
        renamed = label.renamed() if label else {}
        return table_of(part, data, renamed=lambda _: renamed, is_data=False)

    def _rows(self, part: str, data: Any) -> Table:
        cells, labels = data if isinstance(data, tuple) and len(data) == 2 else (data, None)
        others = [name for name in self.names if name != self.label_name]
        names = self.names if labels is None else others

        def array_names(width: int) -> list[str]:
            if width != len(names):
                raise ValueError(
                    f"{part} has {width} columns, and needs {len(names)}. An array goes as a pair, (X, y)."
                )
            return names

        own = dict(zip(self.names, self.table.columns))
        return table_of(
            part,
            cells,
            labels,
            array_names=array_names,
            label_name=self.label_name,
            renamed=lambda name: own[name].renamed() if name in own else {},
        )

    def _chances(self, data: Any) -> Table:
        label = self.column("label")
        if isinstance(data, pd.DataFrame):
            data = _in_order_of(self.table.index, data)
            is_unnamed = data.columns.equals(pd.RangeIndex(data.shape[1]))
            data = data.to_numpy() if is_unnamed else data.rename(columns=label.name_of if label else spelt)
        names = [it["name"] for it in self.summary["classes"]]
        if is_frame(data) or self.summary["numeric"] or self.summary["problem"]:
            return table_of("chances", data, is_data=False)

        def array_names(width: int) -> list[str]:
            if width != len(names):
                raise ValueError(f"chances needs a column for each of the {len(names)} classes, and has {width}.")
            # This is scikit-learn's order of classes.
            classes = dict(zip(names, self.classes(names)))
            with suppress(TypeError):
                return sorted(names, key=classes.__getitem__)
            raise ValueError("The classes cannot be sorted, so chances must be a frame that names them.")

        return table_of("chances", data, array_names=array_names, is_data=False)

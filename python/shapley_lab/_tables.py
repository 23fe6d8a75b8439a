"""Frames, arrays and paths, as the tables that the core reads."""

import json
import os
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ._columns import Column, as_series, column_of, is_polars
from ._notices import wrong_type

LABEL = "label"
# A table of up to this many bytes is copied, so that its result outlasts any change to it.
_SMALL = 1 << 24


@dataclass(frozen=True)
class Table:
    name: str
    # A file's bytes. A frame or an array has columns instead.
    content: bytes | None = None
    columns: list[Column] = field(default_factory=list)
    # As the user gave it, without any labels that came beside it.
    given: Any = None
    index: Any = None
    # True if the table has no index, and its labels came with one that is not their positions.
    has_indexed_labels: bool = False

    def for_core(self) -> bytes | list[tuple[str, str, Any]]:
        def holds(column: Column) -> str:
            return json.dumps(column.holds if column.holds == "numbers" else {column.holds: column.names})

        return self.content if self.content is not None else [(it.name, holds(it), it.array) for it in self.columns]

    def checksum(self) -> int:
        return hash(tuple(zlib.crc32(np.ascontiguousarray(column.array).data) for column in self.columns))

    def taken(self, rows: list[int]) -> "Table":
        """Some rows of a frame or an array."""
        given = self.given.take(rows) if isinstance(self.given, pd.DataFrame) else self.given[rows]
        columns = [replace(column, array=column.array[rows]) for column in self.columns]
        return replace(self, columns=columns, given=given, index=None if self.index is None else self.index[rows])

    def as_pandas(self) -> pd.DataFrame:
        """The user's own columns."""
        if isinstance(self.given, pd.DataFrame):
            return self.given
        return pd.DataFrame({it.name: as_series(cells) for it, cells in zip(self.columns, _cells(self.given))})


def name_key(name: object) -> str:
    """The core takes "Body Mass" and "body_mass" for one column."""
    return " ".join(str(name).lower().replace("_", " ").split())


def is_positions(index: Any) -> bool:
    return bool(index.equals(pd.RangeIndex(len(index))))


def row_numbers(argument: str, index: Any, table: Table) -> Any:
    """The rows, from 1, that have these places in the table's index. A table with no index counts from 0."""
    if table.has_indexed_labels:
        raise ValueError(
            f"The index of {argument} could be the labels' own, or positions in the table. "
            "Give the table as a frame with the index that you mean."
        )
    if table.index is None and pd.api.types.is_integer_dtype(index):
        return np.asarray(index) + 1
    if table.index is not None and table.index.equals(index):
        return np.arange(len(index)) + 1
    if table.index is None or not table.index.is_unique or not index.isin(table.index).all():
        raise ValueError(f"{argument} must have the table's own index, in which no two rows are alike.")
    return table.index.get_indexer(index) + 1


def is_path(data: object) -> bool:
    return isinstance(data, str | os.PathLike)


def is_frame(data: object) -> bool:
    return isinstance(data, pd.DataFrame) or (is_polars(data) and hasattr(data, "get_columns"))


def _is_series(data: object) -> bool:
    return isinstance(data, pd.Series | pd.Index | pd.api.extensions.ExtensionArray) or (
        is_polars(data) and hasattr(data, "dtype")
    )


def _array(argument: str, data: Any) -> Any:
    """A sparse matrix, a series or a NumPy array, with at least one dimension."""
    if _is_series(data) or hasattr(data, "toarray"):
        return data
    if isinstance(data, np.ma.MaskedArray):
        return np.where(
            np.ma.getmaskarray(data), np.nan, data.data if data.dtype.kind in "iuf" else data.astype(object)
        )
    if isinstance(data, list | tuple):
        try:
            objects = np.asarray(data, dtype=object)
        except ValueError:
            raise ValueError(f"The rows of {argument} differ in shape. An array and its labels go as (X, y).") from None
        is_numbers = pd.api.types.infer_dtype(objects.ravel()) in ("integer", "floating", "mixed-integer-float")
        return np.asarray(data) if is_numbers else objects
    if not hasattr(data, "__array__") or np.ndim(data) == 0:
        raise wrong_type(argument, "a pandas or polars frame, an array or a path", data)
    return np.asarray(data)


def _cells(given: Any) -> list[Any]:
    """Column by column."""
    if is_frame(given):
        return list(given.get_columns()) if is_polars(given) else [cells for _, cells in given.items()]
    if _is_series(given):
        return [given]
    array = given.toarray() if hasattr(given, "toarray") else given
    columns = array.reshape(len(array), -1).T
    return [cells.tolist() if array.dtype == object else cells for cells in columns]


def _labels(argument: str, labels: Any, rows: int) -> Any:
    if is_frame(labels) or getattr(labels, "ndim", 1) > 1:
        columns = _cells(labels if is_frame(labels) else np.asarray(labels))
        if len(columns) != 1:
            raise ValueError(f"{argument} has {len(columns)} labels for each row. Give one.")
        [labels] = columns
    if isinstance(labels, str | bytes | Mapping | set) or not hasattr(labels, "__len__") or np.isscalar(labels):
        raise wrong_type(argument, "a column's name, or a label for each row", labels)
    if len(labels) != rows:
        raise ValueError(f"There are {rows} rows, and {argument} has {len(labels)} labels. Give one for each row.")
    return labels if _is_series(labels) or isinstance(labels, Sequence) else np.asarray(labels)


def _numbered(width: int) -> list[str]:
    return [f"x{place}" for place in range(width)]


def table_of(
    argument: str,
    data: Any,
    labels: Any = None,
    *,
    array_names: Callable[[int], Sequence[str]] = _numbered,
    label_name: str | None = None,
    renamed: Callable[[str], Mapping[Any, str]] = lambda name: {},
    is_data: bool = True,
) -> Table:
    """`labels` become a last column. `renamed` gives the names that some values of a column have already."""
    if is_path(data):
        if labels is not None:
            raise wrong_type("For a path, label", "a column's name", labels)
        return Table(Path(data).name, Path(data).read_bytes())
    if hasattr(data, "column_names") and hasattr(data, "to_pandas"):
        data = data.to_pandas()
    given = data if is_frame(data) else _array(argument, data)
    if 0 in given.shape:
        raise ValueError(f"{argument} has no {'columns' if given.shape[0] else 'rows'}.")
    cells = _cells(given)
    names = [str(name) for name in given.columns] if is_frame(given) else list(array_names(len(cells)))
    if labels is not None:
        cells.append(_labels("label" if argument == "data" else argument, labels, given.shape[0]))
        names.append(label_name or next(name for n in range(len(names) + 1) if (name := LABEL + "_" * n) not in names))
    columns = [column_of(name, each, renamed(name), is_data=is_data) for name, each in zip(names, cells)]
    if sum(column.array.nbytes for column in columns) <= _SMALL:
        columns = [replace(column, array=column.array.copy()) for column in columns]
    index = given.index if isinstance(given, pd.DataFrame | pd.Series) else None
    has_indexed_labels = index is None and isinstance(labels, pd.Series) and not is_positions(labels.index)
    return Table("table" if argument == "data" else argument, None, columns, given, index, has_indexed_labels)

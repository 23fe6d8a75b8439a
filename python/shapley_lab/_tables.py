"""Frames, arrays and paths, as the files that the core reads."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

# The core leaves a column of this name out. It keeps a blank row, or one that says "Total", from being skipped.
ROW_NUMBER = "row_number"


@dataclass(frozen=True)
class Table:
    name: str
    content: bytes
    # A frame's own; None for a path.
    columns: list[str] | None = None
    index: Any = None
    is_polars: bool = False


def is_frame(data: object) -> bool:
    return hasattr(data, "columns")


def _as_pandas(data: Any) -> pd.DataFrame:
    if isinstance(data, pd.DataFrame):
        return data
    if is_frame(data):
        return pd.DataFrame(data.to_dict(as_series=False))
    cells = data.toarray() if hasattr(data, "toarray") else np.asarray(data)
    frame = pd.DataFrame(cells.reshape(len(cells), -1))
    return frame.add_prefix("x")


def _whole(cell: object) -> object:
    """NumPy prints a long array with dots for most of its numbers."""
    return cell.tolist() if isinstance(cell, np.ndarray) else cell


def table_of(name: str, data: Any, labels: Any = None, *, numbered: bool = True) -> Table:
    """With `labels`, they become a last column called "label"."""
    if isinstance(data, str | os.PathLike):
        return Table(Path(data).name, Path(data).read_bytes())
    if isinstance(data, tuple):
        return table_of(name, *data)
    given = _as_pandas(data)
    frame = given.reset_index(drop=True).rename(columns=str)
    frame = frame.apply(lambda column: column.map(_whole) if column.dtype == object else column)
    if labels is not None:
        if len(labels) != len(frame):
            raise ValueError(f"There are {len(frame)} rows and {len(labels)} labels. Give one for each row.")
        frame.insert(frame.shape[1], "label", np.asarray(labels).reshape(len(frame)))
    content = frame.to_csv(index=numbered, index_label=ROW_NUMBER, lineterminator="\n").encode()
    return Table(f"{name}.csv", content, list(frame.columns), given.index, type(data).__module__.startswith("polars"))

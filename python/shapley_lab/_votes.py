"""The keyword `votes`, as the table of votes that the core reads."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from ._columns import Column, column_of
from ._tables import Table, name_key, row_numbers, table_of

_KEYS = ("row", "id")


def _annotators(width: int) -> list[str]:
    return [f"annotator {place}" for place in range(width)]


def votes_of(data: Any, table: Table, id_column: object) -> Table:
    """Votes that name no rows have a line for each row, and go by a pandas index or else by their order."""
    votes = table_of("votes", data, array_names=_annotators, is_data=False)
    names = {name_key(column.name) for column in votes.columns}
    identifiers = {name_key(column.name) for column in table.columns if name_key(column.name).endswith("id")}
    if votes.content is not None or names & {*_KEYS, *identifiers, name_key(id_column)}:
        return votes
    count = len(votes.columns[0].array)
    if isinstance(data, pd.DataFrame) and table.index is not None:
        rows = row_numbers("votes with no column “row” or “id”", data.index, table)
    elif table.columns and count != len(table.columns[0].array):
        raise ValueError(f"There are {len(table.columns[0].array)} rows, and votes has {count}. Give a line for each.")
    else:
        rows = np.arange(count) + 1
    return replace(votes, columns=[column_of("row", rows, {}, is_data=False), *votes.columns])


def cast_columns(votes: Table) -> list[Column]:
    """Those that hold the classes that were voted for."""
    labels = [column for column in votes.columns if name_key(column.name) == "label"]
    return labels or [column for column in votes.columns if name_key(column.name) not in _KEYS][::-1]

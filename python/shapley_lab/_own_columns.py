"""The user's own columns, in their own library, from which a pipeline is handed rows."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ._columns import is_polars
from ._opened import FEATURES, Opened, columns_like
from ._tables import Table, is_frame, name_key


class OwnColumns:
    """The table's rows, then the dev rows and the test rows. A row's place among those is its origin."""

    def __init__(self, opened: Opened, others: list[Table]) -> None:
        ignored = {name_key(name) for name in np.atleast_1d(opened.options.get("ignore", []))}
        # These would give the label away.
        leaks = [it for it in opened.summary["notices"] if it["code"] == "second-label"]
        ignored |= {name_key(name) for notice in leaks for name in notice["subjects"]}

        def is_kept(place: int, about: dict[str, Any]) -> bool:
            # The pipeline may have a use for a column that our own models have none for.
            is_chosen = name_key(about["name"]) in ignored or str(place + 1) in ignored - set(opened.names)
            return about["role"] in FEATURES or (about["role"] == "ignored" and not is_chosen)

        self.places = [place for place, about in enumerate(opened.summary["columns"]) if is_kept(place, about)]
        self.names = [opened.names[place] for place in self.places]
        kept = [opened.summary["columns"][place] for place in self.places]
        self.are_numbers = all(about["role"] == "number" and not about["missing"] for about in kept)
        self.cells = self._joined(opened, others)

    def _joined(self, opened: Opened, others: list[Table]) -> Any:
        parts = [table.given for table in [opened.table, *others]]
        is_alike = len({(type(part), np.shape(part)[1:]) for part in parts}) == 1 and parts[0] is not None
        if is_alike and not is_frame(parts[0]) and self.places == list(range(len(opened.names) - 1)):
            return _stacked(parts)
        if all(is_polars(part) and is_frame(part) and set(self.names) <= set(part.columns) for part in parts):
            return _stacked([part.select(self.names) for part in parts])
        main = opened.frame_of(None).iloc[:, self.places]
        aligned = [columns_like(opened.frame_of(table), main.columns) for table in others]
        joined = _stacked([main, *aligned])
        own = {name: dtype for name, dtype in main.dtypes.items() if isinstance(dtype, pd.CategoricalDtype)}
        return joined.astype({name: _widened(dtype, joined[name]) for name, dtype in own.items()})

    def rows(self, origins: list[int]) -> Any:
        return self.cells.take(origins) if isinstance(self.cells, pd.DataFrame | pd.Series) else self.cells[origins]

    def blends(self, origins: NDArray[Any]) -> Any:
        """Made-up rows, in which each cell comes from the row that `origins` names for it."""
        cells = self.cells
        if isinstance(cells, pd.DataFrame):
            taken = {place: own.array.take(origins[:, place]) for place, (_, own) in enumerate(cells.items())}
            return pd.DataFrame(taken).set_axis(cells.columns, axis=1)
        if is_polars(cells):
            return type(cells)([own.gather(origins[:, place]) for place, own in enumerate(cells.get_columns())])
        flat = cells.reshape(cells.shape[0], -1)
        return flat[origins, np.arange(flat.shape[1])].reshape(len(origins), *cells.shape[1:])


def _widened(dtype: pd.CategoricalDtype, cells: Any) -> pd.CategoricalDtype:
    """The table's own categories keep their order, and so their codes. Any that only other rows have come last."""
    others = pd.Index(np.asarray(cells.dropna().unique())).difference(dtype.categories, sort=False)
    return pd.CategoricalDtype(dtype.categories.append(others), dtype.ordered) if len(others) else dtype


def _stacked(parts: list[Any]) -> Any:
    first = parts[0]
    if hasattr(first, "toarray"):
        from scipy.sparse import vstack

        return vstack(parts, format="csr")
    if len(parts) == 1:
        return first
    if is_polars(first):
        import polars

        return polars.concat(parts, how="vertical_relaxed" if is_frame(first) else "vertical")
    return pd.concat(parts) if isinstance(first, pd.DataFrame | pd.Series) else np.concatenate(parts)

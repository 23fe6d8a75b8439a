"""One column of a frame, typed for the core, and the way back from the core's names to its own values."""

import datetime
from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

# The core reads a name without these at its ends.
_PADDING = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\u200b\ufeff"
# What pandas infers of objects that are no strings, and whose spellings the core reads as a file's.
_VALUES = {"boolean", "integer", "floating", "mixed-integer-float", "decimal", "date", "time"}
_VALUES |= {"datetime", "datetime64", "timedelta", "timedelta64"}
_LARGEST_EXACT = 2**53


def is_polars(data: object) -> bool:
    return type(data).__module__.startswith("polars")


def spelt(value: Any) -> str:
    """What the core calls a value. 1 and 1.0 are one class."""
    if isinstance(value, float | np.floating) and float(value).is_integer() and abs(float(value)) < _LARGEST_EXACT:
        return str(int(value))
    if isinstance(value, datetime.timedelta):
        return spelt(value / datetime.timedelta(seconds=1))
    return (value.decode(errors="replace") if isinstance(value, bytes) else str(value)).strip(_PADDING)


@dataclass(frozen=True)
class Column:
    name: str
    # "numbers", or the kind of values whose places `array` holds.
    holds: str
    # A line for each row.
    array: NDArray[Any]
    dtype: Any
    names: list[str] = field(default_factory=list)
    values: list[Any] = field(default_factory=list)
    polars_dtype: Any = None

    def renamed(self) -> dict[Any, str]:
        """The values whose spelling was blank or was another's. Every table of a call must give them these names."""
        return {value: name for value, name in zip(self.values, self.names) if name != spelt(value)}

    def name_of(self, value: Hashable) -> str:
        return self.renamed().get(value, spelt(value))

    def with_values_of(self, other: "Column") -> "Column":
        """Knows the other column's values too. Where both have a name, its own value stands."""
        return replace(self, names=self.names + other.names, values=self.values + other.values)

    def named(self, names: Iterable[str | None]) -> list[Any]:
        """The values that have these names. A name that is none of them, such as a new class, stays as it is."""
        known: dict[str | None, Any] = {None: None, **dict(zip(self.names[::-1], self.values[::-1]))}

        def value(name: Any) -> Any:
            if name not in known:
                known[name] = self._number(name) if pd.api.types.is_numeric_dtype(self.dtype) else name
            return known[name]

        return [value(name) for name in names]

    def _number(self, name: str) -> Any:
        for read in [self.array.dtype.type] if self.dtype.kind == "f" else [int, float]:
            with suppress(ValueError):
                return read(name)
        return name

    def at(self, rows: Iterable[int]) -> list[Any]:
        cells = self.array[list(rows), 0]
        if self.holds == "numbers":
            return [None if np.isnan(cell) else cell for cell in cells.tolist()]
        return [None if code < 0 else self.values[code] for code in cells]

    def series(self, values: list[Any]) -> "pd.Series[Any]":
        """In the column's own dtype, or the nearest that holds them all."""
        loose, dtype = pd.Series(values, dtype=object), self.dtype
        if isinstance(dtype, pd.CategoricalDtype):
            new = [value for value in loose.dropna().unique() if value not in dtype.categories]
            dtype = pd.CategoricalDtype([*dtype.categories, *new], bool(dtype.ordered)) if new else dtype
        elif isinstance(dtype, np.dtype) and dtype.kind in "iub" and loose.isna().any():
            dtype = pd.array(np.zeros(0, dtype)).dtype
        with suppress(ValueError, TypeError, OverflowError):
            typed: pd.Series[Any] = pd.Series(values, dtype=dtype)
            if typed.dropna().tolist() == loose.dropna().tolist():
                return typed
        return loose


def as_series(cells: Any) -> "pd.Series[Any]":
    """A column of any library, without a copy of its numbers."""
    if isinstance(cells, pd.Series):
        return cells
    if not is_polars(cells):
        if hasattr(cells, "dtype"):
            return pd.Series(cells, copy=False)
        # Left to itself, pandas would make floats of whole numbers that have a None among them.
        objects = pd.Series(list(cells), dtype=object)
        return objects if objects.hasnans else objects.infer_objects()
    kind = cells.dtype.base_type().__name__
    if kind in ("Array", "List"):
        lists = cells.to_numpy()
        return pd.Series([None if is_null else one for one, is_null in zip(lists, cells.is_null())], dtype=object)
    if cells.dtype.is_float() or (cells.dtype.is_integer() and "128" not in kind and not cells.null_count()):
        return pd.Series(cells.to_numpy(), copy=False)
    objects = pd.Series(cells.to_list(), dtype=object)
    return objects.astype("category") if kind in ("Categorical", "Enum") else objects


def _lendable(array: NDArray[Any]) -> NDArray[Any]:
    """The core reads little-endian numbers, forwards, and floats of 4 or 8 bytes."""
    dtype = array.dtype.newbyteorder("<")
    if dtype.kind == "f":
        dtype = np.dtype("<f4" if dtype.itemsize <= 4 else "<f8")
    array = array.astype(dtype, copy=False)
    array = array.copy() if min(array.strides) < 0 else array
    return array[:, None] if array.ndim == 1 else array


def _numbers(series: "pd.Series[Any]") -> NDArray[Any] | None:
    """With NaN where they are missing. None unless that loses nothing."""
    if isinstance(series.dtype, pd.CategoricalDtype) or series.dtype.kind not in "iuf":
        return None
    plain = getattr(series.dtype, "numpy_dtype", None)
    if plain is None:
        return np.asarray(series)
    if not series.hasnans:
        return series.to_numpy(plain)
    numbers: NDArray[Any] = series.to_numpy(plain if plain.kind == "f" else float, na_value=np.nan)
    return numbers if plain.kind == "f" or not (abs(numbers) >= _LARGEST_EXACT).any() else None


def _vectors(series: "pd.Series[Any]") -> NDArray[Any] | None:
    """If each cell that is not missing is a list of numbers, and all are as long."""
    is_present = series.notna().to_numpy()
    first = series.iloc[int(is_present.argmax())]
    if not isinstance(first, list | np.ndarray) or np.size(np.asarray(first, dtype=object)) < 2:
        return None
    vectors = np.full((len(series), len(first)), np.nan, np.float32)
    for row, cell in zip(np.flatnonzero(is_present), series[is_present]):
        try:
            numbers = np.asarray(cell)
        except ValueError:
            return None
        if numbers.dtype.kind not in "iuf" or numbers.shape != vectors.shape[1:]:
            return None
        vectors[row] = numbers
    return vectors


def _distinct(series: "pd.Series[Any]") -> tuple[str, NDArray[Any], list[Any]]:
    """The kind of values, each row's place among them, and the values."""
    if isinstance(series.dtype, pd.CategoricalDtype):
        return "categories", series.cat.codes.to_numpy(), list(series.dtype.categories)
    places: dict[Any, int] = {}

    def place(cell: Any) -> int:
        # NumPy prints a long array with dots for most of its numbers.
        cell = cell.tolist() if isinstance(cell, np.ndarray) else cell
        return places.setdefault(cell if pd.api.types.is_hashable(cell) else str(cell), len(places))

    codes = np.array([-1 if is_missing else place(cell) for cell, is_missing in zip(series, series.isna())], np.int32)
    kind = pd.api.types.infer_dtype(pd.Series(list(places), dtype=object))
    return "values" if kind in _VALUES else "strings", codes, list(places)


def _apart(values: list[Any], names: list[str]) -> list[str]:
    """No name blank, and no two alike. A string that is its own name keeps it."""
    taken = {""} | {name for value, name in zip(values, names) if isinstance(value, str) and value == name}

    def free(value: Any, name: str) -> str:
        if not (name and isinstance(value, str) and value == name):
            name = repr(value) if name in taken else name
            while name in taken:
                name += "'"
            taken.add(name)
        return name

    return [free(value, name) for value, name in zip(values, names)]


def column_of(name: str, cells: Any, renamed: Mapping[Any, str], *, is_data: bool) -> Column:
    """In a table of data, values that differ stay apart. Any other table only refers to them."""
    series = as_series(cells)
    polars_dtype = cells.dtype if is_polars(cells) else None
    numbers = _numbers(series)
    if numbers is None and series.dtype.kind == "O":
        numbers = _vectors(series)
    if numbers is not None:
        return Column(name, "numbers", _lendable(numbers), series.dtype, polars_dtype=polars_dtype)
    holds, codes, values = _distinct(series)
    names = [renamed.get(value) or spelt(value) for value in values]
    names = _apart(values, names) if is_data else names
    return Column(name, holds, _lendable(codes), series.dtype, names, values, polars_dtype)

"""What the functions take."""

import os
from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

from numpy.typing import ArrayLike


class Frame(Protocol):
    """A pandas or polars frame."""

    @property
    def columns(self) -> Any: ...


class Estimator(Protocol):
    """A classifier, a regressor or a pipeline, in scikit-learn's manner."""

    def fit(self, X: Any, y: Any, /) -> Any: ...
    def predict(self, X: Any, /) -> Any: ...


Data: TypeAlias = Frame | ArrayLike | os.PathLike[str] | tuple[Any, Any]
# A name, or a number from 1.
ColumnName: TypeAlias = str | int
ColumnNames: TypeAlias = ColumnName | Sequence[ColumnName]
# The label's column, or a label for each row.
Label: TypeAlias = ColumnName | ArrayLike | None

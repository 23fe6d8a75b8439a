"""Keywords as the core's options, and as the functions' signatures."""

import inspect
from collections.abc import Callable, Hashable, Iterable, Mapping
from math import isfinite
from typing import Any, TypeVar, get_args

from pandas.api.types import is_list_like, is_scalar
from typing_extensions import get_type_hints

from ._columns import spelt
from ._notices import wrong_type
from ._options import COLUMNS, HELP
from ._tables import Table, is_frame

Function = TypeVar("Function", bound=Callable[..., Any])
# These name one of the label's classes.
_CLASSES = ("class", "class_", "harming", "unlabelled")


def with_keywords(function: Function) -> Function:
    """Spells out its `**options`, for `help` and for a notebook's completion."""
    signature = inspect.signature(function)
    *named, options = signature.parameters.values()
    [keywords] = get_args(options.annotation)
    hints = get_type_hints(keywords)
    for name, hint in hints.items():
        default = inspect.Parameter.empty if name in keywords.__required_keys__ else None
        named.append(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=hint))
    function.__signature__ = signature.replace(parameters=named)  # type: ignore[attr-defined]
    function.__doc__ = "\n".join([function.__doc__ or "", "", *(f"{name}: {HELP[name]}" for name in hints)])
    return function


def is_column(given: object, data: Any) -> bool:
    """Whether it names a column, as against holding cells. pandas lets anything hashable be a name."""
    given = given.item() if getattr(given, "ndim", None) == 0 and hasattr(given, "item") else given
    if isinstance(given, str | int) and not isinstance(given, bool):
        return True
    return is_frame(data) and isinstance(given, Hashable) and given in list(data.columns)


def _plain(keyword: str, option: Any) -> Any:
    """As JSON holds it. The core then says whether it is of the right kind."""
    option = option.tolist() if hasattr(option, "tolist") else option
    if isinstance(option, float) and not isfinite(option):
        return repr(option)
    if isinstance(option, str | int | float | None):
        return option
    if isinstance(option, Iterable) and not isinstance(option, Mapping | bytes):
        return [_plain(keyword, item) for item in option]
    raise ValueError(f"{keyword} cannot be of the type {type(option).__name__}.")


def _columns(keyword: str, option: Any, table: Table) -> str | list[str]:
    if is_column(option, table.given):
        return str(option)
    names = (
        list(option) if is_list_like(option) and not isinstance(option, Mapping) and not is_frame(option) else [option]
    )
    for name in names:
        if not is_column(name, table.given):
            raise wrong_type(keyword, "a column's name, or its number from 1", name)
    return [str(name) for name in names]


def _class(keyword: str, option: Any, table: Table) -> str:
    holders = [it for it in table.columns if isinstance(option, Hashable) and option in set(it.values)]
    if not holders and not is_scalar(option):
        raise wrong_type(keyword, "one of the labels", option)
    return next(filter(None, (column.renamed().get(option) for column in holders)), spelt(option))


def for_core(keywords: dict[str, Any], table: Table) -> dict[str, Any]:
    def option(keyword: str, given: Any) -> Any:
        if keyword in COLUMNS:
            return _columns(keyword, given, table)
        return _class(keyword, given, table) if keyword in _CLASSES else _plain(keyword, given)

    return {"class" if key == "class_" else key: option(key, given) for key, given in keywords.items()}

"""The user's own model, as the core calls it. `guest.rs` is the other side."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._notices import notice, wrong_type
from ._own_columns import OwnColumns

# Many models refuse a tiny set, as five neighbours do with four rows. On a larger one that has every class, an error is
# the caller's.
TINY = 20
# A set lacks some categories by our doing, so an encoder must not stop at one that it has not seen.
_LENIENT: dict[str, dict[str, Any]] = {
    "OneHotEncoder": {"handle_unknown": "ignore"},
    "OrdinalEncoder": {"handle_unknown": "use_encoded_value", "unknown_value": -1},
}

# The bytes of scaled cells, how many a row has, and the rows' origins. Blends of rows have no origins.
Samples = tuple[bytes, int, list[int]]
# Each row's class by its place, and the bytes of the outputs.
Answer = tuple[list[int], bytes]
Predict = Callable[[Any], tuple[Any, Any]]


def _parts(model: Any) -> dict[str, Any]:
    """The model and all its parameters, however deep, by the names that `set_params` knows."""
    return {"": model, **(model.get_params() if hasattr(model, "get_params") else {})}


def _is_from(part: object, package: str) -> bool:
    return any(kind.__module__.partition(".")[0] == package for kind in type(part).__mro__)


class Guest:
    """Is cloned and fitted for every set. Its outputs are asked for only if they are to be `explained`."""

    def __init__(self, model: Any, *, explained: bool) -> None:
        if isinstance(model, type) or not (hasattr(model, "fit") and hasattr(model, "predict")):
            raise wrong_type("model", "a name, or a scikit-learn classifier, regressor or pipeline", model)
        from sklearn.base import clone, is_regressor
        from sklearn.pipeline import Pipeline

        self._clone = partial(clone, safe=False)
        self._model, self._explained = self._clone(model), explained
        parts = _parts(self._model)
        for part in parts.values():
            if type(part).__name__ in _LENIENT and part.handle_unknown == "error":
                part.set_params(**_LENIENT[type(part).__name__])
        self._weights = {key: it for key, it in parts.items() if key.endswith("class_weight") and isinstance(it, dict)}
        self._is_xgboost = any(_is_from(part, "xgboost") for part in parts.values())
        self.is_pipeline = any(isinstance(part, Pipeline) for part in parts.values())
        has_margins = hasattr(model, "decision_function") and not hasattr(model, "predict_proba")
        is_of_numbers = _is_from(model, "sklearn") and is_regressor(model)
        self.gives = "numbers" if is_of_numbers else "margins" if has_margins else "probabilities"

    def begin(self, classes: Callable[[list[str]], list[Any]], columns: OwnColumns | None) -> None:
        """Before a run. `classes` gives the labels that have some names. With no `columns`, it gets scaled features."""
        self._classes, self._columns = classes, columns
        self._refusals: list[ValueError] = []
        self._has_predicted = False

    def _cells(self, samples: Samples) -> Any:
        packed, width, origins = samples
        if self._columns and origins:
            return self._columns.rows(origins)
        cells = np.frombuffer(packed).reshape(-1, width)
        return self._columns.blends(cells.astype(int)) if self._columns else cells.copy()

    def fit(self, samples: Samples, packed: bytes, class_names: list[str]) -> Callable[[Samples], Answer]:
        targets = np.frombuffer(packed).copy()
        is_of_numbers = self.gives == "numbers"
        codes = targets if is_of_numbers else targets.astype(int)
        may_refuse = len(targets) < TINY or (not is_of_numbers and len(set(codes)) < len(class_names))
        fitted: list[Predict] = []

        def predict(asked: Samples) -> Answer:
            cells = self._cells(asked)
            try:
                if not fitted:
                    own = self._cells(samples)
                    fitted.append(
                        self._regress(own, codes) if is_of_numbers else self._classify(own, codes, class_names)
                    )
                classes, outputs = fitted[0](cells)
                self._has_predicted = True
            except ValueError as error:
                if not may_refuse:
                    raise
                self._refusals.append(error)
                classes, outputs = self._guess(codes, cells.shape[0], len(class_names))
            return np.asarray(classes, int).tolist(), np.asarray(outputs, float).tobytes()

        return predict

    def _regress(self, cells: Any, targets: NDArray[Any]) -> Predict:
        model = self._clone(self._model)
        model.fit(cells, targets)
        return lambda asked: ([], model.predict(asked))

    def _classify(self, cells: Any, codes: NDArray[Any], class_names: list[str]) -> Predict:
        labels = _for_fitting(self._classes(class_names), class_names)
        # The set's classes, in the order in which the model will have them.
        present = np.array(sorted(set(codes), key=labels.__getitem__))
        model = self._clone(self._model)
        absent = set(labels.tolist()) - set(labels[present].tolist())
        for key, weights in self._weights.items():
            model.set_params(**{key: {label: weight for label, weight in weights.items() if label not in absent}})
        if self._is_xgboost:
            # It takes nothing but 0, 1, 2 and so on, with no gap.
            labels = np.full(len(labels), -1)
            labels[present] = range(len(present))
            for part in _parts(model).values():
                if _is_from(part, "xgboost") and str(part.objective).startswith("multi:"):
                    part.set_params(num_class=len(present))
        model.fit(cells, labels[codes])
        places = {label: place for place, label in enumerate(labels.tolist())}

        def predict(asked: Any) -> tuple[Any, Any]:
            if self.gives == "probabilities" and hasattr(model, "predict_proba") and self._explained:
                scores = model.predict_proba(asked)
                return present[scores.argmax(1)], self._spread(scores, present, len(labels))
            answers = np.asarray(model.predict(asked))
            # With a multiclass objective and two classes, XGBoost answers with a column for each.
            answers = answers.argmax(1) if self._is_xgboost and answers.ndim > 1 else answers.ravel()
            predicted = np.array([places[label] for label in answers.tolist()], int)
            if not self._explained:
                return predicted, []
            if self.gives == "probabilities":
                return predicted, np.eye(len(labels))[predicted]
            scores = model.decision_function(asked)
            scores = np.column_stack([-scores, scores]) if scores.ndim == 1 else scores
            return predicted, self._spread(scores, present, len(labels))

        return predict

    def _spread(self, scores: NDArray[Any], present: Any, count: int) -> NDArray[Any]:
        """An output for every class. One that the set lacks has no chance, or a margin of −1."""
        if scores.shape[1] != len(present):
            raise ValueError("model must give one probability or margin for each class.")
        outputs = np.full((len(scores), count), -1.0 if self.gives == "margins" else 0.0)
        outputs[:, present] = scores
        return outputs

    def _guess(self, codes: NDArray[Any], rows: int, count: int) -> tuple[Any, Any]:
        if self.gives == "numbers":
            return [], np.full(rows, np.median(codes))
        commonest = int(np.bincount(codes).argmax())
        return [commonest] * rows, self._spread(np.ones((rows, 1)), [commonest], count)

    def notices(self) -> list[dict[str, Any]]:
        """Tells of the sets that the model refused. If it refused them all, the first refusal is raised."""
        if not self._refusals:
            return []
        if not self._has_predicted:
            raise self._refusals[0]
        guess = "median" if self.gives == "numbers" else "commonest class"
        told = (
            f"Your model refused {len(self._refusals)} tiny sets or sets that lack a class, which predict their {guess}"
        )
        return [notice("refused-sets", f"{told} instead: {self._refusals[0]}")]


def _for_fitting(labels: list[Any], names: list[str]) -> NDArray[Any]:
    """The user's labels, or their names if scikit-learn would not take them for classes."""
    if all(isinstance(label, str) for label in labels):
        return np.array(labels, dtype=object)
    if all(isinstance(label, int | float | np.number | np.bool_) for label in labels):
        numbers = np.array(labels)
        if numbers.dtype.kind in "biu" or (
            numbers.dtype.kind == "f" and (abs(numbers) < 2**53).all() and not (numbers % 1).any()
        ):
            return numbers
    return np.array(names, dtype=object)

"""A scikit-learn classifier, as the core calls it."""

import warnings
from functools import partial
from typing import Any

import numpy as np

# Many classifiers refuse a tiny set, as five neighbours do with four rows. On a larger one, an error is the caller's.
TINY = 20


class Refitting:
    def __init__(self, model: Any) -> None:
        from sklearn.base import clone

        self.fresh = partial(clone, clone(model))
        self.refusals: list[ValueError] = []
        self.has_fitted = False

    def __call__(self, train: bytes, labels: list[int], dev: bytes) -> list[int]:
        cells = np.frombuffer(train).reshape(len(labels), -1).copy()
        dev_cells = np.frombuffer(dev).reshape(-1, cells.shape[1]).copy()
        try:
            predicted = self.fresh().fit(cells, labels).predict(dev_cells)
        except ValueError as error:
            if len(labels) >= TINY:
                raise
            self.refusals.append(error)
            return [int(np.bincount(labels).argmax())] * len(dev_cells)
        self.has_fitted = True
        return [int(label) for label in predicted]

    def report(self) -> None:
        if self.refusals and not self.has_fitted:
            raise self.refusals[0]
        if self.refusals:
            told = (
                f"Your classifier refused {len(self.refusals)} tiny sets, which predict their commonest class instead"
            )
            warnings.warn(f"{told}: {self.refusals[0]}", stacklevel=4)

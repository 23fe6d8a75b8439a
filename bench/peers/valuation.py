"""Prints the seconds that a peer needs for one round, or for the whole of KNN-Shapley.

Usage: valuation.py valda|pydvl METHOD MODEL FOLDER. The folder holds train.csv and dev.csv, with the label last.
"""

import contextlib
import importlib.util
import io
import random
import sys
import time
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

SECONDS = 10
FEWEST_ROUNDS = 2

Round = Callable[[], NDArray[np.float64]]


class Rows(NamedTuple):
    cells: NDArray[np.float64]
    labels: NDArray[np.intp]


class FewNeighbours(KNeighborsClassifier):
    """Uses all rows where there are fewer than five, as ours does. The peers would stop with an error."""

    def fit(self, cells: NDArray[np.float64], labels: NDArray[np.intp]) -> "FewNeighbours":
        self.n_neighbors = min(5, len(labels))
        return super().fit(cells, labels)


def classifier(model: str, classes: int) -> BaseEstimator:
    return {
        # liblinear refuses more than two classes.
        "logistic": LogisticRegression(solver="liblinear" if classes == 2 else "lbfgs"),
        "ridge": Ridge(),
        "knn": FewNeighbours(),
        "svm": SVC(),
        "boosting": GradientBoostingClassifier(n_estimators=40, max_depth=2, min_samples_leaf=6),
    }[model]


def valda_round(_method: str, model: BaseEstimator, train: Rows, dev: Rows) -> Round:
    # Loaded by path, because importing the package needs torch.
    path = Path(importlib.util.find_spec("valda").origin).with_name("cs_shapley.py")
    spec = importlib.util.spec_from_file_location("cs_shapley", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    options = {"T": 1, "epsilon": 0.001, "normalized_score": False}

    def one_round() -> NDArray[np.float64]:
        values = np.zeros(len(train.labels))
        for label in np.unique(train.labels):
            found, rows = module.cs_shapley(*train, *dev, label, model, **options)
            values[rows] = found
        return values

    return one_round


def pydvl_round(method: str, model: BaseEstimator, train: Rows, dev: Rows) -> Round:
    import pydvl.valuation as dvl

    training, scoring = dvl.Dataset(*train), dvl.Dataset(*dev)

    def valuation() -> dvl.Valuation:
        if method == "knn-shapley":
            return dvl.KNNShapleyValuation(KNeighborsClassifier(5), scoring, progress=False)
        if method == "tmc":
            score = "neg_mean_absolute_error" if isinstance(model, Ridge) else "accuracy"
            utility = dvl.ModelUtility(model, dvl.SupervisedScorer(score, scoring, 0), show_warnings=False)
            return dvl.TMCShapleyValuation(utility, dvl.NoTruncation(), dvl.MinUpdates(1))
        utility = dvl.ClasswiseModelUtility(
            model, dvl.ClasswiseSupervisedScorer("accuracy", scoring), catch_errors=True
        )
        environments = dvl.UniformSampler(index_iteration=dvl.NoIndexIteration)
        sampler = dvl.ClasswiseSampler(dvl.PermutationSampler(), environments, max_in_class_samples=1)
        return dvl.ClasswiseShapleyValuation(utility, sampler, dvl.MinUpdates(1), normalize_values=False)

    def one_round() -> NDArray[np.float64]:
        result = valuation().fit(training).result
        return result.values[np.argsort(result.indices)]

    return one_round


def seconds_a_round(one_round: Round) -> float:
    started, rounds = time.perf_counter(), 0
    while rounds < FEWEST_ROUNDS or time.perf_counter() - started < SECONDS:
        one_round()
        rounds += 1
    return (time.perf_counter() - started) / rounds


def round_of(peer: str, method: str, model: str, folder: str) -> Round:
    tables = [np.loadtxt(Path(folder, name), delimiter=",", skiprows=1) for name in ("train.csv", "dev.csv")]
    scaler = StandardScaler().fit(tables[0][:, :-1])
    kind = float if model == "ridge" else np.intp
    train, dev = (Rows(scaler.transform(table[:, :-1]), table[:, -1].astype(kind)) for table in tables)
    prepare = {"valda": valda_round, "pydvl": pydvl_round}[peer]
    return prepare(method, classifier(model, len(set(train.labels))), train, dev)


if __name__ == "__main__":
    random.seed(0)
    warnings.simplefilter("ignore")
    with contextlib.redirect_stdout(io.StringIO()):
        seconds = seconds_a_round(round_of(*sys.argv[1:]))
    print(seconds)

"""Scores the label review beside cleanlab and scikit-learn, on splits that bench/review.ts wrote.

Usage: review.py FOLDER... Each holds train.csv, dev.csv and answer.json. Prints one JSON object a folder.
"""

import json
import sys
import warnings
from pathlib import Path

import numpy as np
from cleanlab.rank import get_label_quality_scores
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.preprocessing import StandardScaler

Floats = NDArray[np.float64]
Labels = NDArray[np.intp]


def cleanlab_suspicion(cells: Floats, labels: Labels) -> Floats:
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    chances = cross_val_predict(LogisticRegression(max_iter=1000), cells, labels, cv=folds, method="predict_proba")
    return 1 - get_label_quality_scores(labels, chances)


def forest_suspicion(cells: Floats, labels: Labels) -> Floats:
    forest = RandomForestClassifier(300, oob_score=True, random_state=0).fit(cells, labels)
    return 1 - forest.oob_decision_function_[np.arange(len(labels)), labels]


def average_precisions(folder: Path) -> dict[str, float]:
    """The peers learn from training and dev rows together, as the review does. The label is the last column."""
    answer = json.loads((folder / "answer.json").read_text())
    lines = [line for name in ("train.csv", "dev.csv") for line in (folder / name).read_text().splitlines()[1:]]
    table = np.loadtxt(lines, delimiter=",")
    cells = StandardScaler().fit_transform(table[:, :-1])
    labels = np.unique(table[:, -1], return_inverse=True)[1]
    suspicions = {
        "ours": answer["suspicions"],
        "cleanlab": cleanlab_suspicion(cells, labels),
        "forest": forest_suspicion(cells, labels),
    }
    flipped = answer["flipped"]
    return {
        name: float(average_precision_score(flipped, scores[: len(flipped)])) for name, scores in suspicions.items()
    }


if __name__ == "__main__":
    warnings.filterwarnings("ignore", "The least populated class")
    print(json.dumps([average_precisions(Path(folder)) for folder in sys.argv[1:]]))

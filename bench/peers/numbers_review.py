"""Scores the review of a numeric target beside the cross-validated residuals of scikit-learn's boosting.

Usage: numbers_review.py FOLDER... Each holds train.csv and answer.json, as bench/numbers.ts wrote them.
"""

import json
import sys
from pathlib import Path

import pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.metrics import average_precision_score
from sklearn.model_selection import KFold, cross_val_predict


def average_precisions(folder: Path) -> dict[str, float]:
    answer, table = json.loads((folder / "answer.json").read_text()), pd.read_csv(folder / "train.csv")
    targets, model = table.pop("target"), HistGradientBoostingRegressor(loss="absolute_error")
    predicted = cross_val_predict(model, pd.get_dummies(table), targets, cv=KFold(5, shuffle=True, random_state=0))
    suspicions = {"ours": answer["suspicions"], "residuals": abs(targets - predicted)}
    return {name: float(average_precision_score(answer["flipped"], scores)) for name, scores in suspicions.items()}


if __name__ == "__main__":
    print(json.dumps([average_precisions(Path(folder)) for folder in sys.argv[1:]]))

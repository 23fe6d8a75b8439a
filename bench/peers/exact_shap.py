"""Times the shap package's exact explainer on every row of a table, with scikit-learn's logistic regression.

Usage: exact_shap.py FOLDER, which holds train.csv with the label last, and ours.json, whose background and class it uses.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
import shap
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    table = np.loadtxt(folder / "train.csv", delimiter=",", skiprows=1)
    ours = json.loads((folder / "ours.json").read_text())
    cells = StandardScaler().fit_transform(table[:, :-1])
    model = LogisticRegression(solver="liblinear", tol=1e-8).fit(cells, table[:, -1] == float(ours["rows"][0]["class"]))
    background = shap.maskers.Independent(cells[np.array(ours["background"]) - 1])
    explainer = shap.explainers.Exact(lambda rows: model.predict_proba(rows)[:, 1], background)
    # The first call compiles the explainer's loops, and is not timed.
    explainer(cells[:2], silent=True)
    started = time.perf_counter()
    values = explainer(cells, silent=True).values
    seconds = time.perf_counter() - started
    gap = np.abs(values - [list(row["values"].values()) for row in ours["rows"]]).max()
    print(json.dumps({"seconds": seconds, "gap": float(gap)}))

"""Scores the label review beside cleanlab, on sentences or on pictures' features that bench/beyond.ts wrote.

Usage: beyond.py FOLDER... Each holds train.csv and answer.json. cleanlab gets the better of two ways to prepare them.
"""

import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import average_precision_score
from sklearn.preprocessing import StandardScaler

from review import cleanlab_suspicion


def average_precisions(folder: Path) -> dict[str, float]:
    answer, table = json.loads((folder / "answer.json").read_text()), pd.read_csv(folder / "train.csv")
    labels = np.unique(table.pop("label"), return_inverse=True)[1]
    if "text" in table:
        vectorisers = [TfidfVectorizer(), TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), sublinear_tf=True)]
        ways = [vectoriser.fit_transform(table.text) for vectoriser in vectorisers]
    else:
        ways = [table.to_numpy(), StandardScaler().fit_transform(table)]
    theirs = max(average_precision_score(answer["flipped"], cleanlab_suspicion(cells, labels)) for cells in ways)
    return {"ours": float(average_precision_score(answer["flipped"], answer["suspicions"])), "cleanlab": float(theirs)}


if __name__ == "__main__":
    print(json.dumps([average_precisions(Path(folder)) for folder in sys.argv[1:]]))

"""The consensus of cleanlab's CROWDLAB, from cross-validated logistic regression on the majority's labels.

Usage: crowdlab.py TABLE VOTES. The table has numbers, or one column called text. Prints each row's class as JSON.
"""

import json
import sys

import numpy as np
import pandas as pd
from cleanlab.multiannotator import get_label_quality_multiannotator, get_majority_vote_label
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.preprocessing import StandardScaler


def consensus(table: pd.DataFrame, votes: pd.DataFrame) -> list[str]:
    codes, classes = pd.factorize(votes["label"], sort=True)
    by_annotator = votes.assign(code=codes).pivot(index="row", columns="annotator", values="code")
    cells = TfidfVectorizer().fit_transform(table["text"]) if "text" in table else StandardScaler().fit_transform(table)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    majority = get_majority_vote_label(by_annotator)
    chances = cross_val_predict(LogisticRegression(max_iter=1000), cells, majority, cv=folds, method="predict_proba")
    found = get_label_quality_multiannotator(by_annotator, chances, verbose=False)
    return [str(classes[code]) for code in found["label_quality"]["consensus_label"]]


if __name__ == "__main__":
    np.random.seed(0)  # cleanlab breaks ties with the global generator.
    print(json.dumps(consensus(pd.read_csv(sys.argv[1]).drop(columns="label"), pd.read_csv(sys.argv[2]))))

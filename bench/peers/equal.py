"""Prints a peer's raw CS-Shapley values after so many seconds, and the seconds that they really took.

Usage: equal.py valda|pydvl FOLDER SEED SECONDS
"""

import contextlib
import io
import json
import random
import sys
import time
import warnings

import numpy as np

from valuation import round_of


def main(peer: str, folder: str, seed: str, seconds: str) -> dict[str, object]:
    random.seed(int(seed))
    np.random.seed(int(seed))
    one_round = round_of(peer, "cs", "logistic", folder)
    started, rounds = time.perf_counter(), []
    while time.perf_counter() - started < float(seconds):
        rounds.append(one_round())
    return {"seconds": time.perf_counter() - started, "values": np.mean(rounds, axis=0).tolist()}


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    with contextlib.redirect_stdout(io.StringIO()):
        answer = main(*sys.argv[1:])
    print(json.dumps(answer))

"""Values sources by refitting scikit-learn for every coalition.

Usage: sources.py FOLDER, which holds train.csv and dev.csv with the source first and the label last.
"""

import json
import sys
import time
from math import comb
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler


def values(folder: Path) -> list[float]:
    train, dev = (np.loadtxt(folder / name, delimiter=",", skiprows=1) for name in ("train.csv", "dev.csv"))
    scaler = StandardScaler().fit(train[:, 1:-1])
    cells, dev_cells = scaler.transform(train[:, 1:-1]), scaler.transform(dev[:, 1:-1])
    sources = train[:, 0].astype(int)
    count = int(sources.max()) + 1

    def worth(coalition: int) -> float:
        if coalition == 0:
            return float(np.unique(dev[:, -1], return_counts=True)[1].max() / len(dev))
        rows = (coalition >> sources) & 1 == 1
        return float(
            LogisticRegression(solver="liblinear").fit(cells[rows], train[rows, -1]).score(dev_cells, dev[:, -1])
        )

    worths = [worth(coalition) for coalition in range(2**count)]

    def value(bit: int) -> float:
        others = (coalition for coalition in range(2**count) if not coalition & bit)
        return sum((worths[s | bit] - worths[s]) / comb(count - 1, s.bit_count()) for s in others) / count

    return [value(1 << source) for source in range(count)]


if __name__ == "__main__":
    started = time.perf_counter()
    found = values(Path(sys.argv[1]))
    print(json.dumps({"seconds": time.perf_counter() - started, "values": found}))

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "www/samples"
IRIS, PENGUINS = SAMPLES / "iris.csv", SAMPLES / "penguins.csv"


def command(*words):
    return subprocess.run(
        ["node", ROOT / "dist/node/cli.cjs", *words, "--format", "json"], capture_output=True, text=True, check=False
    )


def numbers(result, key="rows"):
    return [line["value"] for line in result[key]]


def values(result, key="rows"):
    return pytest.approx(numbers(result, key), abs=1e-9)

import pandas as pd
import pytest
from support import IRIS


def pytest_configure(config):
    config.addinivalue_line("filterwarnings", "ignore::shapley_lab.ShapleyLabWarning")


@pytest.fixture
def iris():
    return pd.read_csv(IRIS)


@pytest.fixture
def tiny(tmp_path, iris):
    iris[50::10].to_csv(tmp_path / "train.csv", index=False)
    iris[51::3].to_csv(tmp_path / "dev.csv", index=False)
    return tmp_path / "train.csv", tmp_path / "dev.csv"

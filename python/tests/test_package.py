import json
import os
import signal
import subprocess
import threading
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest
import shapley_lab as lab
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier

ROOT = Path(__file__).resolve().parents[2]
IRIS, VENDORS, VENDORS_DEV = (ROOT / f"www/samples/{name}.csv" for name in ("iris", "vendors", "vendors-dev"))


def command(*words):
    return subprocess.run(
        ["node", ROOT / "dist/node/cli.cjs", *words, "--format", "json"], capture_output=True, text=True, check=False
    )


def values(result, key="rows"):
    return pytest.approx([line["value"] for line in result[key]], abs=1e-9)


@pytest.fixture
def tiny(tmp_path):
    rows = pd.read_csv(IRIS)[50:]
    rows[::10].to_csv(tmp_path / "train.csv", index=False)
    rows[1::3].to_csv(tmp_path / "dev.csv", index=False)
    return tmp_path / "train.csv", tmp_path / "dev.csv"


@pytest.mark.parametrize("model", ["logistic", "knn", "svm"])
def test_exact_values_are_the_command_lines_from_any_kind_of_table(tiny, model):
    expected = values(json.loads(command("value", tiny[0], "--dev", tiny[1], "--exact", "--model", model).stdout))
    train, dev = map(pd.read_csv, tiny)
    arrays = [(frame.iloc[:, :-1].to_numpy(), frame.species.to_numpy()) for frame in (train, dev)]
    for given, other in [((tiny[0],), tiny[1]), ((train, "species"), dev), ((pl.read_csv(tiny[0]), 5), dev), arrays]:
        assert [row["value"] for row in lab.value(*given, dev=other, exact=True, model=model)["rows"]] == expected


def test_both_games_are_the_command_lines_and_keep_a_frames_index():
    frame = pd.read_csv(IRIS).rename(index=lambda place: f"flower {place + 1}")
    words = ["--rows", "71,134", "--class", "virginica"]
    shap, explain = (run(frame, "species", rows=[71, 134], class_="virginica") for run in (lab.shap, lab.explain))
    expected = json.loads(command("shap", IRIS, *words).stdout)["rows"]
    assert [row["values"] for row in shap["rows"]] == [pytest.approx(row["values"], abs=1e-5) for row in expected]
    assert list(shap.to_frame().index) == ["flower 71", "flower 134"]
    assert explain.to_frame().value.sum() + 1 / 3 == pytest.approx(shap.to_frame().prediction.mean())
    assert "flower 71" not in explain.to_frame().index
    assert "petal_width" in shap._repr_html_() and "flower" in explain._repr_html_()
    assert list(lab.shap(frame, "species", dev=frame[::50]).to_frame().index) == list(frame.index[::50])
    with pytest.raises(ValueError, match="no row 151"):
        lab.explain(frame, "species", rows=range(150, 152))
    with pytest.raises(ValueError, match="built-in"):
        lab.shap(frame, "species", model=LogisticRegression())


def test_sources_are_the_command_lines():
    expected = json.loads(command("sources", VENDORS, "--source", "vendor", "--dev", VENDORS_DEV).stdout)
    found = lab.sources(pd.read_csv(VENDORS), "diagnosis", source="vendor", dev=VENDORS_DEV, budget=100).to_frame()
    assert list(found.value) == values(expected, "sources")
    assert list(found.index) == ["A", "B", "C"] and found.pay.sum() == pytest.approx(100)


def test_a_frame_keeps_its_index_and_every_row():
    frame = pd.read_csv(IRIS).set_axis([f"<{row}>" for row in range(150)])
    frame.loc["<4>", "species"], frame.loc["<9>"] = "virginica", None
    result = lab.review(frame, "species")
    found = result.to_frame()
    assert found.index.equals(frame.index) and found.suspicion.idxmax() == "<4>" and pd.isna(found.advice["<9>"])
    assert "&lt;4&gt; (virginica)" in result._repr_html_()
    sampled = lab.value(frame, "species", sample=30, rounds=20).to_frame()
    assert list(sampled.label) == list(frame.species[sampled.index])
    assert lab.review(pl.read_csv(IRIS), "species").to_frame().schema["suspicion"] == pl.Float64


def test_arrays_in_cells_are_vectors():
    cells = np.random.default_rng(0).normal(size=(40, 1200)) + np.arange(40)[:, None] % 2
    result = lab.review(pd.DataFrame({"embedding": list(cells), "kind": np.arange(40) % 2}), "kind")
    assert result["likelyWrong"] == 0 and result["notices"][0]["code"] == "reduced-features"


def test_the_numbers_do_not_depend_on_the_workers():
    assert lab.value(IRIS, max_rounds=200, workers=1) == lab.value(IRIS, max_rounds=200, workers=3)


def test_a_scikit_learn_classifier_gives_what_ours_does(tiny):
    options = {"dev": tiny[1], "method": "tmc", "exact": True}
    theirs = lab.value(tiny[0], model=LogisticRegression(solver="liblinear", tol=1e-10), **options)
    assert [row["value"] for row in theirs["rows"]] == values(lab.value(tiny[0], **options))
    with pytest.warns(match="refused .* tiny sets"):
        lab.value(tiny[0], dev=tiny[1], method="tmc", rounds=2, model=KNeighborsClassifier())
    with pytest.raises(ValueError, match="'C' parameter"):
        lab.value(IRIS, model=LogisticRegression(C=-1))


def test_a_refusal_has_the_command_lines_words():
    with pytest.raises(ValueError) as refusal:
        lab.value(IRIS, "petals")
    assert str(refusal.value) == command("value", IRIS, "--label", "petals").stderr.strip()
    for options, cause in [
        ({"ronds": 5}, "ronds"),
        ({"rounds": -1}, "rounds"),
        ({"rounds": 5, "exact": True}, "together"),
    ]:
        with pytest.raises(ValueError, match=cause):
            lab.value(IRIS, **options)


def test_ctrl_c_stops_a_run_during_which_other_threads_go_on():
    threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        lab.value(IRIS, rounds=10_000_000)
    assert lab.value(IRIS, rounds=2)["settings"]["rounds"] == 2


def test_a_game_is_exact():
    found = lab.game({(): 0, ("A",): Fraction(1, 3), "B": 2, ("A", "B"): 6})
    assert found.to_frame().exact.to_dict() == {"A": "13/6", "B": "23/6"}


def test_prune_gives_its_curve_as_a_frame() -> None:
    samples = Path(__file__).parents[2] / "www" / "samples"
    table, dev = (pd.read_csv(samples / f"{name}.csv") for name in ("four_digits", "four_digits-dev"))
    result = lab.prune(table, "digit", dev=dev, rounds=60)
    frame = result.to_frame()
    assert result["verdict"] == "helps"
    assert frame["rows"].iloc[result["step"]] == len(result["drop"])
    assert frame["score"].iloc[0] == pytest.approx(292 / 319)
    assert "rows dropped" in result._repr_html_()

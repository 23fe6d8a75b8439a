import inspect
import json
import os
import re
import signal
import threading
import time
import typing
import warnings
from fractions import Fraction
from html import escape
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import polars as pl
import pytest
import shapley_lab as lab
from support import IRIS, SAMPLES, command, values

VENDORS, VENDORS_DEV = SAMPLES / "vendors.csv", SAMPLES / "vendors-dev.csv"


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
    # A shell starts a background job with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        lab.value(IRIS, rounds=10_000_000)
    assert lab.value(IRIS, rounds=2)["settings"]["rounds"] == 2


def test_a_game_is_exact():
    found = lab.game({(): 0, ("A",): Fraction(1, 3), "B": 2, ("A", "B"): 6})
    assert found.to_frame().exact.to_dict() == {"A": "13/6", "B": "23/6"}


def test_prune_gives_its_curve_as_a_frame() -> None:
    table, dev = (pd.read_csv(SAMPLES / f"{name}.csv") for name in ("four_digits", "four_digits-dev"))
    result = lab.prune(table, "digit", dev=dev, rounds=60)
    frame = result.to_frame()
    assert result["verdict"] == "helps"
    assert frame["rows"].iloc[result["step"]] == len(result["drop"])
    assert frame["score"].iloc[0] == pytest.approx(292 / 319)
    assert "rows dropped" in result._repr_html_()


CALLS = {
    "inspect": {},
    "value": {"rounds": 5},
    "review": {},
    "sources": {"source": "site"},
    "growth": {},
    "prune": {"rounds": 5},
    "compare": {"task": "noise", "methods": "loo"},
    "shap": {"rows": 3},
    "explain": {"rows": 3, "rounds": 5},
}


def test_every_command_but_serve_is_a_function():
    commands = set(re.findall(r"^  (\w+) ", command("--help").stdout.split("Commands:")[1], re.MULTILINE))
    assert commands - {"serve", "help"} == {*CALLS, "game"} <= set(lab.__all__)


@pytest.mark.parametrize("name", CALLS)
def test_a_result_shows_the_command_lines_verdicts_and_a_chart(name, tmp_path):
    frame = pd.read_csv(IRIS).assign(site=["<north>", "south"] * 75).replace("setosa", "<script>")
    frame.to_csv(tmp_path / "table.csv", index=False)
    flags = [word for key, option in CALLS[name].items() for word in (f"--{key}", str(option))]
    verdicts = json.loads(command(name, tmp_path / "table.csv", "--label", "species", *flags).stdout)["verdicts"]
    result = getattr(lab, name)(frame, "species", **CALLS[name])
    html = result._repr_html_()
    assert verdicts and all(it["message"] in repr(result) and escape(it["message"]) in html for it in verdicts)
    chart = ElementTree.fromstring(re.search("<svg.*?</svg>", html)[0])
    assert {mark.tag.split("}")[1] for mark in chart} & {"rect", "polyline"}
    assert "<script" not in html and "<north" not in html
    in_polars = getattr(lab, name)(pl.read_csv(tmp_path / "table.csv"), "species", **CALLS[name]).to_frame()
    assert isinstance(in_polars, pl.DataFrame) and len(in_polars) == len(result.to_frame()) > 0


@pytest.mark.parametrize("name", CALLS)
def test_a_functions_hints_are_its_commands_flags(name):
    flags = set(re.findall(r"^  --([\w-]+)", command(name, "--help").stdout, re.MULTILINE))
    keywords = {flag.replace("-", "_").replace("class", "class_") for flag in flags}
    function = getattr(lab, name)
    parameters = inspect.signature(function).parameters
    assert set(parameters) - {"data", "progress"} == keywords - {"format", "bom", "report", "weights"}
    [hints] = typing.get_args(typing.get_type_hints(function)["options"])
    assert set(hints.__annotations__) == set(parameters) - {"data", "label"}
    assert parameters["bands"].annotation == int | None and "bands: Cuts a label" in function.__doc__


def test_a_game_shows_its_verdict_and_a_chart():
    result = lab.game(pd.DataFrame({"coalition": [None, "A", "B", "A+B"], "worth": [0, 0.1, 2, 6]}))
    assert "41/20 for “A”" in repr(result) and "<rect" in result._repr_html_()


def test_a_notice_is_a_warning_of_our_own_at_the_callers_line():
    frame = pd.read_csv(IRIS).assign(copy=lambda frame: frame.species)
    with pytest.warns(lab.ShapleyLabWarning) as caught:
        result = lab.value(frame, "species", rounds=2)
    assert [it.message.code for it in caught] == [it["code"] for it in result["notices"]]
    [leak] = [it for it in caught if it.message.subjects == ["copy"]]
    assert leak.filename == __file__ and "category='copy'" in str(leak.message)
    with warnings.catch_warnings(), pytest.raises(lab.ShapleyLabWarning):
        warnings.simplefilter("error", lab.ShapleyLabWarning)
        lab.inspect(frame, "species")


@pytest.mark.parametrize("name", ["value", "review", "prune", "compare", "shap", "sources"])
def test_a_wrong_type_is_refused_by_the_arguments_name(name):
    function, frame = getattr(lab, name), pd.read_csv(IRIS).assign(site=["north", "south"] * 75)
    usual = {"data": frame, "label": "species"} | {k: it for k, it in CALLS[name].items() if k in ("task", "source")}
    for argument in inspect.signature(function).parameters:
        for wrong in [object(), {"a": 1}, [object()], len, pl.LazyFrame()]:
            # A list is a table of one column.
            if argument in ("data", "checked", "votes") and isinstance(wrong, list):
                continue
            with pytest.raises(ValueError, match=argument):
                function(**usual | {argument: wrong})


@pytest.mark.parametrize(
    "call, argument",
    [
        (lambda frame: lab.value(None), "data"),
        (lambda frame: lab.value(frame[:0], "species"), "data"),
        (lambda frame: lab.value(frame, 2.5), "label"),
        (lambda frame: lab.value(frame, [1, 2]), "label"),
        (lambda frame: lab.value(frame, np.zeros((150, 2))), "label"),
        (lambda frame: lab.value(IRIS, frame.species), "label"),
        (lambda frame: lab.value(frame, dev=5), "dev"),
        (lambda frame: lab.value(frame, dev=[np.zeros((9, 4)), np.zeros(9)]), "dev"),
        (lambda frame: lab.review(frame, checked=5), "checked"),
        (lambda frame: lab.value(frame, dev=np.zeros((9, 4))), "dev"),
        (lambda frame: lab.value(frame, dev=(np.zeros((9, 4)), 3)), "dev"),
        (lambda frame: lab.value(frame, chances=frame), "chances"),
        (lambda frame: lab.value(frame, rounds="many"), "rounds"),
        (lambda frame: lab.value(frame, model=5), "model"),
        (lambda frame: lab.value(frame, group=frame.species), "group"),
        (lambda frame: lab.value(frame, weights="model.safetensors"), "weights"),
        (lambda frame: lab.sources(frame), "source"),
        (lambda frame: lab.game(5), "worths"),
        (lambda frame: lab.value(frame, rounds=1).save(5), "path"),
    ],
)
def test_other_mistakes_name_their_argument_too(call, argument):
    with pytest.raises(ValueError, match=argument):
        call(pd.read_csv(IRIS))


def test_a_run_that_is_over_leaves_no_thread_at_work():
    def is_idle():
        spent = time.process_time()
        time.sleep(0.5)
        return time.process_time() - spent < 0.01

    # One round of this would take hours.
    cells = np.random.default_rng(0).normal(size=(5000, 20))
    with pytest.raises(ValueError, match="time limit ran out"):
        lab.value(cells, cells[:, 0] > 0, model="forest", whole_orders=True, time_limit=0.5, workers=1)
    assert any(is_idle() for _ in range(60))

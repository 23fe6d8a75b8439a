"""Frames and arrays go in as they are, and labels come back as they were."""

import datetime
import enum
import json
from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pytest
import shapley_lab as lab
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict
from support import IRIS, PENGUINS, SAMPLES, numbers

QUICK = {"method": "knn-shapley", "splits": 1}
Colour = enum.Enum("Colour", "RED GREEN BLUE")
WORDS = [
    "NA",
    "a",
    "A",
    "",
    " ",
    " a",
    "a ",
    "''",
    "?",
    "-",
    "nan",
    "None",
    "1",
    "1.0",
    "01",
    "True",
    "é",
    "e\u0301",
    "=1",
]
TIMES = list(pd.to_datetime(["2024-02-29", "1969-12-31 23:59:59.000001", "2024-02-29 00:00:01"], format="ISO8601"))
KINDS = [
    *(
        (dtype, [-128, -1, 0, 7, 127])
        for dtype in ["int8", "int16", "int32", "int64", "Int64", "int64[pyarrow]", object]
    ),
    *((dtype, [0, 1, 2, 255]) for dtype in ["uint8", "uint16", "uint32", "UInt8", "category"]),
    *((dtype, [2**64 - 1, 2**64 - 2, 2**53 + 1, 0]) for dtype in ["uint64", "UInt64", object]),
    *((dtype, [0.1, -2.5, 3.0, 1e-4, np.inf]) for dtype in ["float16", "float32", "float64", "Float32", "category"]),
    *((dtype, [True, False]) for dtype in [bool, "boolean", "bool[pyarrow]", object, "category"]),
    *((dtype, WORDS) for dtype in [object, "str", "string[python]", "string[pyarrow]", "category"] for _ in range(2)),
    (pd.CategoricalDtype(["low", "unused", "middle", "high"], ordered=True), ["low", "middle", "high"]),
    *((dtype, TIMES) for dtype in ["datetime64[ns]", "datetime64[us, Asia/Tokyo]", object]),
    ("timedelta64[ms]", [pd.Timedelta(milliseconds=size) for size in (1, -1500, 10**9)]),
    ("period[M]", [pd.Period(month) for month in ("2024-01", "2024-02", "1999-12")]),
    ("interval", [pd.Interval(0, 1), pd.Interval(1, 2), pd.Interval(2, 5)]),
    ("complex128", [1j, 1 + 0j, -2.5j]),
    (object, [1, "1", b"1", (1,), 2.5, "2.5", Colour.RED, datetime.date(2024, 1, 1), "2024-01-01"]),
    (object, [Decimal("1.50"), Decimal(2), Decimal("-0.125")]),
]


def drawn(pool, random, blanks):
    classes = [pool[place] for place in random.permutation(len(pool))[: random.integers(2, 9)]]
    labels = [classes[place] for place in random.permutation(np.arange(48) % len(classes))]
    return [None if blanks and row % 11 == 3 else label for row, label in enumerate(labels)]


@pytest.mark.parametrize("seed, kind", list(enumerate(KINDS)))
def test_labels_of_any_dtype_come_back_unchanged(seed, kind):
    dtype, pool = kind
    random = np.random.default_rng(seed)
    can_be_blank = not (
        dtype is bool or (isinstance(dtype, str) and dtype.lstrip("u")[:3] == "int" and dtype[-1].isdigit())
    )
    for blanks in [False, can_be_blank]:
        labels = pd.Series(drawn(pool, random, blanks), dtype=dtype, name="label", index=random.permutation(48))
        frame = pd.DataFrame({"x": random.normal(size=48), "label": labels})
        result = lab.value(frame, "label", **QUICK)
        found = result.to_frame()
        pd.testing.assert_series_equal(found.label, labels, check_exact=True)
        assert list(map(type, found.label.dropna())) == list(map(type, labels.dropna()))
        assert len(result["classes"]) == labels.nunique() and found.value.isna().equals(labels.isna())
    review = lab.review(frame[["x"]].to_numpy(), labels).to_frame()
    assert review.suggested.dtype == labels.dtype and set(review.suggested.dropna()) <= set(labels.dropna())


@pytest.mark.parametrize(
    "dtype, pool",
    [
        (pl.Int8, [-128, 0, 5]),
        (pl.UInt64, [2**64 - 1, 2**64 - 2, 0]),
        (pl.Float32, [0.1, 2.0, -7.25]),
        (pl.Boolean, [True, False]),
        (pl.String, WORDS),
        (pl.Categorical, WORDS),
        (pl.Enum(WORDS), WORDS),
        (pl.Date, [time.date() for time in TIMES[:2]]),
        (pl.Datetime("us", "UTC"), [time.to_pydatetime() for time in TIMES]),
        (pl.Decimal(9, 2), [Decimal("1.50"), Decimal("2.00")]),
    ],
)
def test_so_do_those_of_polars(dtype, pool):
    random = np.random.default_rng(0)
    for blanks in (False, True):
        frame = pl.DataFrame(
            {"x": random.normal(size=48), "label": pl.Series(drawn(pool, random, blanks), dtype=dtype)}
        )
        assert lab.value(frame, "label", **QUICK).to_frame()["label"].equals(frame["label"], check_dtypes=True)


@pytest.mark.parametrize("dtype", ["float32", "float64", "int64", "Int32"])
def test_so_does_a_numeric_target(dtype):
    random = np.random.default_rng(0)
    target = pd.Series((1000 * random.normal(size=60)).astype(dtype.lower()), dtype=dtype, name="label")
    found = lab.value(random.normal(size=(60, 2)), target, rounds=2).to_frame()
    pd.testing.assert_series_equal(found.label, target, check_exact=True)
    assert "third" in found


def test_only_the_frames_own_missing_values_are_missing():
    frame = pd.DataFrame({"x": np.sin(range(40)), "kind": ["NA", "a", "A", None] * 10})
    assert lab.inspect(frame, "kind")["classes"] == {"NA": 10, "a": 10, "A": 10}
    assert [it["missing"] for it in lab.inspect(frame.assign(label=[0, 1] * 20))["columns"]] == [0, 10, 0]


def test_a_categorical_of_whole_numbers_is_a_category(iris):
    grades = np.random.default_rng(0).integers(1, 5, 150)
    frames = [iris.assign(grade=cells) for cells in (grades, pd.Categorical(grades), grades.astype(str))]
    assert [lab.inspect(it, "species").to_frame().role["grade"] for it in frames] == ["number", "category", "category"]
    plain = lab.value(frames[0], "species", category="grade", **QUICK)
    assert numbers(lab.value(frames[1], "species", **QUICK)) == numbers(plain)
    many = iris.assign(species=pd.Categorical(np.arange(150) % 75 * 7))
    assert len(lab.inspect(many, "species")["classes"]) == 75


@pytest.mark.parametrize("width", [3, 520])
def test_a_frame_and_its_parquet_file_give_the_same_values(width, tmp_path):
    frame, random = pd.read_csv(PENGUINS), np.random.default_rng(0)
    rows = len(frame)
    frame = frame.join(pd.DataFrame(random.normal(size=(rows, width)).astype("f4")).add_prefix("x")).assign(
        grade=pd.Categorical(random.integers(1, 5, rows)),
        ringed=random.random(rows) < 0.5,
        eggs=pd.array([*random.integers(0, 4, rows - 1), None], "Int64"),
        seen=pd.Timestamp("2024-01-01") + pd.to_timedelta(random.integers(0, 10**7, rows), "s"),
        price=[f"${price:.2f}" for price in 100 * random.random(rows)],
        song=list(random.normal(size=(rows, 6)).astype("f4")),
    )
    frame.to_parquet(tmp_path / "table.parquet")
    given, saved = (lab.value(it, "species", rounds=5) for it in (frame, tmp_path / "table.parquet"))
    assert numbers(given) == numbers(saved) and given["warnings"] == saved["warnings"]
    in_polars = pl.read_parquet(tmp_path / "table.parquet").cast({"song": pl.Array(pl.Float32, 6)})
    in_polars.write_parquet(tmp_path / "table.parquet")
    given, saved = (lab.value(it, "species", rounds=5) for it in (in_polars, tmp_path / "table.parquet"))
    assert numbers(given) == numbers(saved)


def test_an_array_gives_the_same_values_in_any_layout(iris):
    cells = (10 * iris.iloc[:, :4]).round().to_numpy()
    expected = numbers(lab.value(cells, iris.species, **QUICK))
    layouts = [
        np.ascontiguousarray(cells),
        cells[::-1].copy()[::-1],
        cells.repeat(2, 1)[:, ::2],
        cells.reshape(-1, 2, 2),
    ]
    layouts += [cells.astype(dtype) for dtype in (">f8", "f2", "u1", "i4", object)]
    for layout in [*layouts, cells.tolist(), csr_matrix(cells), np.ma.masked_array(cells)]:
        assert numbers(lab.value(layout, list(iris.species), **QUICK)) == expected


def test_a_wide_array_is_read_where_it_lies(tmp_path):
    labels = np.arange(3500) % 2
    cells = np.random.default_rng(0).normal(size=(3500, 768)) + labels[:, None]
    labels[5] = 0
    result = lab.value(cells, labels, dev=(cells[:-200:-1] + 0.1, labels[:-200:-1]), method="knn-shapley")
    assert np.nanargmin(numbers(result)) == 5 and np.shares_memory(result._table.columns[0].array, cells)
    cells[7, 7] = 0
    with pytest.raises(ValueError, match="has changed"):
        result.save(tmp_path / "table.shapley")


def test_a_project_holds_the_frame_as_it_was_valued(iris, tmp_path):
    cells = iris.iloc[:, :4].to_numpy(copy=True)
    result = lab.value(cells, iris.species, **QUICK)
    result.save(tmp_path / "before")
    cells[:] = 0
    result.save(tmp_path / "after")
    assert json.loads((tmp_path / "before").read_text()) == json.loads((tmp_path / "after").read_text())


def test_ids_sources_and_options_that_name_a_class_are_the_users_own(iris):
    frame = iris.assign(species=iris.species == "setosa", site=[10, 2] * 75, key=np.arange(150) * 3)
    assert list(lab.sources(frame, "species", source="site").to_frame().index) == [10, 2]
    found = lab.review(frame, "species", id="key", class_=True).to_frame()
    assert found.id.equals(frame.key[:50]) and found.label.all()
    assert list(lab.shap(frame, "species", rows=1, class_=np.False_).to_frame()["class"]) == [False]


@pytest.mark.parametrize("classes", [["b", "C", "a"], [10, 9, -3], [2.0, 10.0, 1.0]])
def test_chances_may_be_the_array_from_cross_val_predict(iris, classes, tmp_path):
    cells, labels = iris.iloc[:, :4], pd.Series(np.repeat(classes, 50), name="label")
    chances = cross_val_predict(LogisticRegression(max_iter=500), cells, labels, method="predict_proba")
    chances[0] = np.where(chances[0] > 0.5, 1.0000000000000002, 0)
    named = pd.DataFrame(chances, columns=np.unique(labels))
    expected = lab.review(cells, labels, chances=named)
    own = named.to_numpy()[range(150), named.columns.get_indexer(labels)]
    [part] = {it["name"] for it in expected["parts"]} - {it["name"] for it in lab.review(cells, labels)["parts"]}
    assert [row["support"][part] for row in expected["rows"]] == pytest.approx(own, abs=0.02)
    named.set_axis([str(it).removesuffix(".0") for it in named], axis=1).to_csv(tmp_path / "chances.csv", index=False)
    for given in (chances, pd.DataFrame(chances), tmp_path / "chances.csv"):
        assert lab.review(cells, labels, chances=given) == expected
    cells.join(labels).to_parquet(tmp_path / "table.parquet")
    assert lab.review(tmp_path / "table.parquet", chances=chances)["rows"] == expected["rows"]
    with pytest.raises(ValueError, match="chances needs a column for each of the 3 classes"):
        lab.review(cells, labels, chances=chances[:, 0])


@pytest.mark.parametrize("classes", [[7, 8, 9], ["NA", " a", "a"]])
def test_checks_go_out_and_in_as_frames(iris, classes):
    truth = pd.Series(np.repeat(classes, 50), index=range(1000, 1150))
    frame = iris.set_axis(truth.index).assign(species=truth)
    frame.loc[[1003, 1010], "species"] = classes[2]
    first = lab.review(frame, "species")
    assert lab.review(frame, "species", checked=first.to_checks(0)) == first
    checks = first.to_checks(5, by="rank")
    assert {1003, 1010} < set(checks.index) and checks.label.isna().all()
    assert checks.given_label.equals(frame.species[checks.index]) and "petal_width_cm" in checks
    checks["label"] = [*truth[checks.index[:3]], "?", "-"]
    second = lab.review(frame, "species", checked=checks)
    assert set(second.to_frame().query("checked").index) == set(checks.index)
    more = second.to_checks(10)
    assert more.label.dropna().to_dict() == checks.label.to_dict() and len(more) == 15
    assert lab.review(frame, "species", checked=more) == lab.review(frame, "species", checked=checks.label) == second
    assert lab.value(frame, "species", checked=checks, **QUICK).to_frame().label[1003] == classes[0]


def test_checks_of_polars_a_file_and_a_numeric_target():
    frame = pl.read_csv(IRIS)
    checks = lab.review(frame, "species").to_checks().with_columns(label=pl.col("given_label"))
    assert lab.review(frame, "species", checked=checks)["checks"]["spot"]["rows"] == 50
    assert lab.review(IRIS, checked=checks).to_checks(0).label.tolist() == checks.sort("row")["label"].to_list()
    concrete = pd.read_csv(SAMPLES / "concrete.csv")[:120]
    found = lab.value(concrete, checked=pd.DataFrame({"row": [2], "label": [12.5]}), rounds=1).to_frame()
    assert list(found.label[:2]) == [concrete.iloc[0, -1], 12.5]


def test_a_side_table_goes_by_its_index_or_is_refused_where_that_could_mean_two_things():
    iris = pd.read_csv(IRIS).sample(frac=1, random_state=0)
    chances = 0.7 * pd.get_dummies(iris.species, dtype=float) + 0.1
    for given in (chances.sample(frac=1, random_state=1), chances.reset_index(drop=True)):
        support = lab.review(iris, "species", chances=given).to_frame()["support:yours"]
        assert list(support) == pytest.approx([0.8] * len(iris))
    with pytest.raises(ValueError, match="The index of checked could be"):
        lab.review(iris.iloc[:, :4].to_numpy(), iris.species, checked=iris.species[:20])

"""The user's own classifier, regressor or pipeline as the model."""

import subprocess
import sys

import matplotlib
import numpy as np
import pandas as pd
import polars as pl
import pytest
import shap
import shapley_lab as lab
from sklearn.compose import make_column_transformer
from sklearn.dummy import DummyClassifier
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler
from sklearn.svm import LinearSVC
from support import IRIS, PENGUINS, SAMPLES, numbers, values
from xgboost import XGBClassifier

matplotlib.use("Agg")


def by_leaving_out(score, rows):
    return pytest.approx([score(rows) - score(rows.drop(row)) for row in rows.index], abs=1e-9)


def test_a_scikit_learn_classifier_gives_what_ours_does(tiny):
    options = {"dev": tiny[1], "method": "tmc", "exact": True}
    theirs = lab.value(tiny[0], model=LogisticRegression(solver="liblinear", tol=1e-10), **options)
    assert numbers(theirs) == values(lab.value(tiny[0], **options))
    with pytest.raises(ValueError, match="cannot be a project"):
        theirs.save(tiny[0].with_suffix(".shapley"))
    with pytest.warns(lab.ShapleyLabWarning, match="refused .* tiny sets"):
        lab.value(tiny[0], dev=tiny[1], method="tmc", rounds=2, model=KNeighborsClassifier())
    for run in (lab.value, lab.shap, lab.explain):
        with pytest.raises(ValueError, match="'C' parameter"):
            run(IRIS, model=LogisticRegression(C=-1))


@pytest.mark.parametrize("classes", [["yes", "no", "maybe"], [2, 0, 1], [True, False, False]])
def test_a_model_sees_the_users_labels(iris, classes):
    frame = iris.assign(species=np.repeat(classes, 50))
    train, dev = frame[::6], frame[1::2]
    model = LogisticRegression(class_weight={classes[2]: 5})
    scale = StandardScaler().fit(train.iloc[:, :4])

    def score(rows):
        model.fit(scale.transform(rows.iloc[:, :4]), rows.species)
        return model.score(scale.transform(dev.iloc[:, :4]), dev.species)

    assert numbers(lab.value(train, "species", dev=dev, model=model, method="loo")) == by_leaving_out(score, train)
    # Most small sets lack the weighted class, and one that does is still fitted.
    result = lab.value(train, "species", dev=dev, model=model, method="tmc", rounds=2)
    assert "refused-sets" not in [notice["code"] for notice in result["notices"]]
    constant = DummyClassifier(strategy="constant", constant=np.array(classes[2:]))
    confusion = lab.value(frame, "species", model=constant, rounds=1, splits=1)["modelCheck"]["confusion"]
    assert sum(line[str(classes[2])] for line in confusion.values()) == 150


@pytest.mark.parametrize("objective", ["binary:logistic", "multi:softmax", "multi:softprob"])
def test_xgboost_gives_values_also_for_sets_that_lack_a_class(iris, objective):
    train, dev = iris.iloc[[0, *range(50, 150, 8)]], iris[1::2]
    model = XGBClassifier(n_estimators=3, min_child_weight=0, n_jobs=1, objective=objective)

    def score(rows):
        codes, names = pd.factorize(rows.species, sort=True)
        fitted = XGBClassifier(**model.get_params() | {"num_class": len(names) if "multi" in objective else None})
        chances = fitted.fit(rows.iloc[:, :4], codes).predict_proba(dev.iloc[:, :4])
        return np.mean(names[chances.argmax(1)] == dev.species)

    result = lab.value(train, "species", dev=dev, model=make_pipeline(model), method="loo")
    assert numbers(result) == by_leaving_out(score, train)
    result = lab.value(train, "species", dev=dev, model=model, method="tmc", rounds=2)
    assert "refused-sets" not in [it["code"] for it in result["notices"]] and sum(numbers(result)) > 0.5


def test_a_regressor_gives_values_and_makes_whole_numbers_a_numeric_target():
    frame = pd.read_csv(SAMPLES / "concrete.csv")
    label = frame.columns[-1]
    frame[label] = frame[label] // 10
    train, dev = frame[::40], frame[1::10]

    def score(rows):
        fitted = make_pipeline(StandardScaler(), Ridge()).fit(rows.drop(columns=label), rows[label])
        errors = fitted.predict(dev.drop(columns=label)) - dev[label]
        return -errors.abs().sum() / (dev[label] - train[label].median()).abs().sum()

    result = lab.value(train, label, dev=dev, model=make_pipeline(StandardScaler(), Ridge()), method="loo")
    assert numbers(result) == by_leaving_out(score, train)
    found = lab.explain(train, label, model=Ridge(), rows=2, rounds=2)
    assert sum(numbers(found)) == pytest.approx(found["output"] - found["empty"])
    with pytest.raises(ValueError, match="needs a numeric target"):
        lab.value(IRIS, model=Ridge())


def penguin_pipeline():
    numeric = (make_pipeline(SimpleImputer(), StandardScaler()), ["bill_length_mm", "body_mass_g"])
    return make_pipeline(make_column_transformer(numeric, (OneHotEncoder(), ["island"])), LogisticRegression(C=0.1))


def test_a_pipeline_gets_the_users_own_columns(tmp_path):
    frame = pd.read_csv(PENGUINS).set_axis(range(344, 0, -1))
    train, dev = frame[3::20], frame[::3]
    expected = by_leaving_out(lambda rows: penguin_pipeline().fit(rows, rows.species).score(dev, dev.species), train)
    paths = [tmp_path / "train.csv", tmp_path / "dev.csv"]
    for part, path in zip((train, dev.iloc[:, ::-1]), paths):
        part.to_csv(path, index=False)
    for given, other in [(train, dev), paths, map(pl.read_csv, paths), (train, paths[1])]:
        assert numbers(lab.value(given, "species", dev=other, model=penguin_pipeline(), method="loo")) == expected


def test_a_pipeline_of_numbers_gets_scaled_features_where_the_table_has_strings():
    frame, options = pd.read_csv(PENGUINS)[::12], {"method": "loo", "splits": 1}
    with pytest.warns(lab.ShapleyLabWarning, match="got scaled features"):
        found = lab.value(frame, "species", model=make_pipeline(GaussianNB()), **options)
    assert numbers(found) == numbers(lab.value(frame, "species", model=GaussianNB(), **options))
    with pytest.raises(ValueError, match="not a column|not columns|missing"):
        lab.value(frame.drop(columns="island"), "species", model=penguin_pipeline(), **options)


@pytest.mark.parametrize(
    "run, options",
    [
        (lab.value, {"sample": 40, "rounds": 1, "splits": 1}),
        (lab.review, {"hold_out": 0.3}),
        (lab.sources, {"source": "site", "splits": 1}),
        (lab.growth, {"sample": 40}),
        (lab.prune, {"rows": [1, 60]}),
        (lab.compare, {"task": "removal", "methods": "loo", "train_rows": 12}),
        (lab.explain, {"sample": 40, "rounds": 1}),
    ],
)
def test_a_pipelines_rows_keep_their_labels_in_every_study(iris, run, options):
    frame = iris.assign(site=pd.Categorical([1, 2] * 75), tag=[f"flower {row}" for row in range(150)], secret=0.5)
    columns = [name for name in frame if name not in ("species", "secret", options.get("source"))]
    fits, species = [], frame.species.to_numpy()

    class Spy(DummyClassifier):
        def fit(self, cells, labels):
            rows = cells.index.to_numpy()
            fits.append(list(cells) == columns and list(labels) == list(species[rows]))
            # Comparing every set's cells would take most of the test's time.
            assert len(fits) % 20 != 1 or cells.equals(frame.loc[rows, columns])
            return super().fit(cells, labels)

    run(frame, "species", model=make_pipeline(Spy()), ignore="secret", **options)
    assert fits and all(fits)


def test_a_pipeline_gets_an_array_or_a_list_of_texts_as_it_was_given(iris):
    cells, seen = iris.iloc[::5, :4].to_numpy(), []
    model = make_pipeline(FunctionTransformer(lambda rows: seen.append(rows) or rows), GaussianNB())
    lab.value(cells, iris.species[::5], model=model, method="loo", splits=1)
    assert {tuple(row) for rows in seen for row in rows} == set(map(tuple, cells))
    texts = [f"this is a {word} film, number {row}" for row, word in enumerate(["good", "bad"] * 15)]
    model = make_pipeline(CountVectorizer(), MultinomialNB())
    assert lab.value(texts, [1, 0] * 15, model=model, method="loo", splits=1)["modelCheck"]["score"] == 1


@pytest.mark.parametrize("as_given", [pd.DataFrame, pl.from_pandas])
def test_a_pipelines_shap_values_are_those_of_the_package_shap(as_given):
    frame = pd.read_csv(PENGUINS).dropna()[["species", "island", "bill_length_mm", "body_mass_g"]][::8]
    result = lab.shap(as_given(frame), "species", model=penguin_pipeline(), rows=1, class_="Gentoo")
    fitted = penguin_pipeline().fit(frame[1:], frame.species[1:])
    codes, islands = pd.factorize(frame.island)
    cells = frame.drop(columns="species").assign(island=codes)

    def chance(rows):
        rows = pd.DataFrame(rows, columns=cells.columns)
        return fitted.predict_proba(rows.assign(island=islands[rows.island.astype(int)]))[:, 2]

    expected = shap.explainers.Exact(chance, cells[1:].to_numpy())(cells[:1].to_numpy())
    found = result.to_explanation()
    assert found.feature_names == list(cells.columns) and found.display_data[0, 0] == frame.island.iloc[0]
    assert found.values == pytest.approx(expected.values, abs=1e-4)
    assert found.base_values == pytest.approx(expected.base_values, abs=1e-4)


def test_a_regressors_and_a_margins_shap_values_have_their_closed_form(iris):
    cells, target = iris.iloc[::3, :3].to_numpy(), iris.petal_width_cm[::3].to_numpy()
    for model, labels in [(LinearRegression(), target), (make_pipeline(LinearSVC()), target > 1.5)]:
        found = lab.shap(cells, labels, model=model, rows=50).to_explanation()
        fitted = model.fit(cells[:-1], labels[:-1])
        slopes = np.ravel(fitted[-1].coef_ if hasattr(fitted, "steps") else fitted.coef_)
        assert found.values[0] == pytest.approx(slopes * (cells[-1] - cells[:-1].mean(0)), abs=1e-3)


def test_the_plots_of_the_package_shap_work():
    explanation = lab.shap(PENGUINS, "species", class_="Gentoo").to_explanation()
    assert isinstance(explanation, shap.Explanation) and explanation.values.shape == explanation.data.shape
    np.testing.assert_equal(explanation[:, "body_mass_g"].data, pd.read_csv(PENGUINS).body_mass_g.to_numpy())
    for plot, shown in [
        (shap.plots.beeswarm, explanation),
        (shap.plots.bar, explanation),
        (shap.plots.waterfall, explanation[0]),
        (shap.plots.scatter, explanation[:, "body_mass_g"]),
    ]:
        plot(shown, show=False)
        assert matplotlib.pyplot.gcf().axes
        matplotlib.pyplot.close("all")


def test_the_package_needs_none_of_these_libraries():
    absent = "import sys; sys.modules.update(dict.fromkeys('shap sklearn scipy polars pyarrow matplotlib'.split()))"
    program = f"{absent}; import pandas, shapley_lab; print(shapley_lab.shap(pandas.read_csv(sys.argv[1]), rows=1))"
    assert "petal" in subprocess.check_output([sys.executable, "-c", program, IRIS], encoding="utf-8")


def test_a_dev_frame_does_not_change_the_codes_of_a_pipelines_categories():
    iris, sizes = pd.read_csv(IRIS), ["low", "mid", "high"]
    size = pd.Categorical(np.repeat(sizes, 50), sizes, ordered=True)
    frame = iris[["sepal_width_cm", "species"]].assign(size=size).sample(frac=1, random_state=0)
    coded = FunctionTransformer(lambda rows: rows.assign(size=rows["size"].cat.codes))
    model, train, dev = make_pipeline(coded, LogisticRegression()), frame[:100], frame[100:]
    expected = model.fit(train.drop(columns="species"), train.species).predict_proba(dev.drop(columns="species"))
    resorted = dev.assign(size=dev["size"].astype(str).astype("category"))
    [row] = lab.shap(train, "species", dev=resorted, model=model, rows=1)["rows"]
    assert row["prediction"] == pytest.approx(expected[0, list(model.classes_).index(dev.species.iloc[0])], abs=1e-4)

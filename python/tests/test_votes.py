"""Votes in every shape give the command line's consensus, with the user's own classes and index."""

import json

import numpy as np
import pandas as pd
import polars as pl
import pytest
import shapley_lab as lab
from sklearn.dummy import DummyClassifier
from sklearn.pipeline import make_pipeline
from support import SAMPLES, command

WINES, PANEL = SAMPLES / "annotators.csv", ["A", "B", "C"]


@pytest.fixture
def wines():
    frame = pd.read_csv(WINES)
    return frame.set_axis(frame.index[::-1] + 500)


def confidences(result):
    return [row.get("confidence") for row in result["rows"]]


def lines_of(wines):
    lines = wines.melt(wines.columns.drop(PANEL), PANEL, "annotator", "label", ignore_index=False).dropna()
    return lines.sort_index(ascending=False, kind="stable")


def test_every_shape_gives_the_command_lines_consensus(wines, tmp_path):
    expected = json.loads(command("review", WINES).stdout)
    cells, votes, lines = wines.drop(columns=PANEL), wines[PANEL], lines_of(wines)
    listed = lines[["annotator", "label"]].assign(row=wines.index.get_indexer(lines.index) + 1)
    listed.to_csv(tmp_path / "votes.csv", index=False)
    for data, options in [
        (wines, {}),
        (lines, {}),
        (pl.from_pandas(lines), {"annotator": "annotator"}),
        (cells, {"votes": votes.sample(frac=1, random_state=0)}),
        (cells.to_numpy(), {"votes": votes.to_numpy()}),
        (cells, {"votes": listed}),
        (cells, {"votes": tmp_path / "votes.csv"}),
    ]:
        found = lab.review(data, **options)
        assert list(found.to_frame()["consensus"]) == [row["consensus"] for row in expected["rows"]]
        assert confidences(found) == pytest.approx(confidences(expected), abs=0.02)
    assert lab.review(lines).to_frame().index.equals(wines.index)
    assert sorted(lab.sources(cells, votes=votes, splits=2).to_frame().index) == PANEL


def test_the_consensus_has_the_votes_dtype_and_is_saved_with_them(wines, tmp_path):
    codes = {name: 10 * place for place, name in enumerate(wines.A.dropna().unique())}
    votes = wines[PANEL].apply(lambda column: column.map(codes)).astype("Int8")
    for found in (
        lab.review(wines.drop(columns=PANEL), votes=votes),
        lab.review(wines.assign(**votes), annotator=PANEL),
    ):
        assert found.to_frame().consensus.dtype == "Int8" and set(found.to_frame().consensus) == set(codes.values())
        found.save(tmp_path / "wines.shapley")
        stored = json.loads((tmp_path / "wines.shapley").read_text())["tables"][0]["votes"]
        assert sum(map(len, stored["ofRows"])) == votes.count().sum()


def test_votes_that_do_not_fit_the_rows_are_refused(wines):
    cells = wines.drop(columns=PANEL)
    with pytest.raises(ValueError, match="must have the table's own index"):
        lab.review(cells, votes=wines[PANEL].reset_index(drop=True))
    with pytest.raises(ValueError, match="and votes has 5"):
        lab.review(cells, votes=wines[PANEL].to_numpy()[:5])
    with pytest.raises(ValueError, match="line 2, there is no row “999”"):
        lab.review(cells, votes=pd.DataFrame({"row": [1, 999], "annotator": "A", "label": "x"}))


def test_a_pipeline_gets_each_items_own_cells_and_no_vote(wines):
    lines = lines_of(wines.assign(A=wines.A.fillna(wines.B), B=np.nan, C=wines.A.fillna(wines.B)))
    seen = []

    class Spy(DummyClassifier):
        def fit(self, cells, labels):
            pd.testing.assert_frame_equal(cells, wines.drop(columns=PANEL).loc[cells.index])
            seen.append(list(labels) == list(lines.label.groupby(level=0).first()[cells.index]))
            return super().fit(cells, labels)

    lab.value(lines, "label", model=make_pipeline(Spy()), method="loo", splits=1)
    copied = lines[lines.annotator == "A"].drop(columns="annotator").assign(again=lambda frame: frame.label)
    lab.value(copied, "label", model=make_pipeline(Spy()), method="loo", splits=1)
    assert seen and all(seen)


def test_a_table_whose_every_column_is_named_as_an_annotator_loses_none(wines):
    named, guessed = lab.review(wines[PANEL], annotator=PANEL), lab.review(wines[PANEL])
    assert sorted(named["byAnnotator"]) == PANEL
    assert named["byAnnotator"] == guessed["byAnnotator"]


def test_a_frame_of_votes_keeps_its_spellings_apart(wines):
    odd = dict(zip(["cultivar 1", "cultivar 2", "cultivar 3"], ["NA", "a", "A"]))
    cells, votes = wines.drop(columns=PANEL), wines[PANEL]
    plain, found = (lab.review(cells, votes=it).to_frame().consensus for it in (votes, votes.replace(odd)))
    assert set(found) == {"NA", "a", "A"}
    assert (plain.map(odd) == found).mean() > 0.95

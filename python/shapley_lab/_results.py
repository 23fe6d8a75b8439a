"""The results that are not of rows: their frames and their main charts."""

from typing import Any

import pandas as pd

from ._chart import MOST_BARS, NEUTRAL, Curve, bars, curves
from ._result import OwnValues, Result, Savable, TableResult, flat

# By what a comparison measures: its title, and those of its axes.
MEASURES = {
    "highest": ("Highest values removed first", "Rows removed", "Test score"),
    "lowest": ("Lowest values removed first", "Rows removed", "Test score"),
    "precision": ("Finding the flipped labels", "Recall", "Precision"),
}


class SourcesResult(Savable):
    _printed = ("name", "rows", "value", "stderr", "alone", "without", "pay")

    def _frame(self) -> pd.DataFrame:
        return flat(self["sources"])

    def _own_values(self, frame: pd.DataFrame) -> OwnValues:
        return self._named(frame, "source", "name")

    def _chart(self) -> str:
        sources = sorted(((it["name"], 100 * it["value"]) for it in self["sources"]), key=lambda it: -it[1])
        return bars("Each source’s value, in points of the score", sources, None, "+.1f")


class GameResult(Result):
    def _frame(self) -> pd.DataFrame:
        return flat(self["players"])

    def _chart(self) -> str:
        return bars("Shapley values", [(player["name"], player["value"] or 0) for player in self["players"]])


class InspectResult(TableResult):
    def _frame(self) -> pd.DataFrame:
        return flat(self["columns"])

    def _chart(self) -> str:
        counts = sorted(self["classes"].items(), key=lambda it: -it[1])[:MOST_BARS]
        chart = bars("The rows of each class", counts, NEUTRAL, ",") if counts else ""
        return chart + self._frame().to_html(index=False, max_rows=2 * MOST_BARS)


class GrowthResult(TableResult):
    _key = "size"

    def _frame(self) -> pd.DataFrame:
        overall = {"size": self["sizes"], "score": self["curve"], "low": self["low"], "high": self["high"]}
        return pd.DataFrame(overall | {f"class:{name}": curve for name, curve in self["byClass"].items()})

    def _chart(self) -> str:
        curve = Curve("With its 95% interval", self["sizes"], self["curve"], (self["low"], self["high"]))
        return curves("The learning curve", "Training rows", "Score", [curve])


class PruneResult(TableResult):
    _key = "share"

    def _frame(self) -> pd.DataFrame:
        fields = {
            "share": "shares",
            "rows": "counts",
            "score": "curve",
            "random": "random",
            "low": "low",
            "high": "high",
        }
        return pd.DataFrame({name: self[field] for name, field in fields.items()})

    def _chart(self) -> str:
        low, high = ([min(1, self["curve"][0] + change) for change in self[bound]] for bound in ("low", "high"))
        chosen = Curve("The chosen rows", self["counts"], self["curve"], (low, high))
        random = Curve("Random rows", self["counts"], self["random"], is_baseline=True)
        return curves("The score with some rows dropped", "Rows dropped", "Score", [chosen, random])


class CompareResult(TableResult):
    _key = None

    def _frame(self) -> pd.DataFrame:
        return pd.DataFrame(self["results"], columns=["method", "model", "target", "score", "spread"])

    def _chart(self) -> str:
        def chart(board: dict[str, Any]) -> str:
            title, x, y = MEASURES[board["measure"]]
            has_models = len({row["model"] for row in board["rows"]} - {None}) > 1

            def curve(row: dict[str, Any]) -> Curve:
                name = f"{row['method']} ({row['model']})" if has_models and row["model"] else row["method"]
                return Curve(name, row["x"], row["curve"], is_baseline=row["method"] == "random")

            retrained = f", retraining {board['target']}" if board["target"] else ""
            return curves(title + retrained, x, y, [curve(row) for row in board["rows"]])

        return "".join(
            chart(board)
            for board in self["boards"]
            if board["rows"][0] in self["results"] and board["measure"] in MEASURES
        )

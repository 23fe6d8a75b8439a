// Who is right where two methods disagree: remove each one's favourite points, and see whose loss hurts sooner.

import type { JSX } from "preact";
import { Curves } from "../../../charts/curves.tsx";
import { spanOf } from "../../../charts/plot.tsx";
import { catalogue } from "../../../engine/options.ts";
import { Figure } from "../../../ui/figure.tsx";
import { fixed, percent } from "../../../ui/format.ts";
import { named } from "../choices.tsx";
import { engine, menu } from "../state.ts";
import { useLatest } from "../use-latest.ts";
import type { Ranking } from "./live-values.ts";

const FILLS = ["var(--ink)", "var(--class-2)"];

export function RemovalFigure({ ranking, outdated }: { ranking: Ranking; outdated: boolean }): JSX.Element | null {
  const { preset, model } = ranking;
  const { value: standings, stale } = useLatest(
    (signal) => engine.work(signal, "removeFavourites", preset, ranking.scene, ranking.values, { model }),
    [ranking],
  );
  if (!standings) return null;
  const curves = standings.map((standing, place) => ({
    ...standing,
    label: `${named(catalogue.methods, place ? ranking.rival : "cs")?.title} ${fixed(standing.score, 2)}`,
    index: 3 + place,
    fill: FILLS[place],
  }));
  const scores = `Weighted accuracy drops: ${curves.map(({ label }) => label).join(", ")}.`;
  return (
    <Figure
      stale={stale || outdated}
      title="Remove the highest values first"
      caption={`The curve that falls sooner has found the points that matter. The key gives each one’s weighted accuracy drop, on ${menu.testPoints} new test points.`}
    >
      <Curves
        label={scores}
        x={{ domain: spanOf(curves[0]?.x ?? [], 0), title: "Points removed" }}
        y={{
          domain: spanOf(
            curves.flatMap(({ curve }) => curve),
            0.1,
          ),
          title: "Test accuracy",
          format: (tick) => percent(tick, 1).replace(".0", ""),
        }}
        curves={curves}
      />
    </Figure>
  );
}

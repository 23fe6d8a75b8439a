// One row of the pair joins the base set, and some dev points turn right or wrong.

import type { JSX } from "preact";
import { Marker, signColour } from "../../../charts/palette.tsx";
import { Sheet } from "../../../charts/sheet.tsx";
import type { Pair, PairRow, Scene, ScenePoint } from "../../../engine/protocol.ts";
import { Figure } from "../../../ui/figure.tsx";
import { plural, signed } from "../../../ui/format.ts";
import { plotHeight } from "../plot-height.ts";
import { DevPoints, placeOf, Regions, ScenePlot, Spotlight, useRegions } from "../scene-plot.tsx";
import { pointed, pointing } from "../state.ts";
import { type Found, PAIR_NAMES } from "./search.tsx";

const SPACING = 21;

interface Shown {
  pair: Pair;
  arrival: PairRow;
  label: string;
}

interface OutcomeProps {
  arrival: PairRow;
  row: number;
  index: number;
  at: { x: number; y: number };
}

/** A ring for a dev point that is won, and a cross for one that is lost. Its class is the lesson, so that goes on top. */
function Outcome({ arrival, row, index, at }: OutcomeProps): JSX.Element | null {
  const won = arrival.won.includes(row);
  if (!won && !arrival.lost.includes(row)) return null;
  return (
    <>
      {won ? (
        <circle class="outcome" cx={at.x} cy={at.y} r="8" stroke={signColour(1)} />
      ) : (
        <path class="outcome" d={`M${at.x - 7} ${at.y - 7}l14 14m0-14l-14 14`} stroke={signColour(-1)} />
      )}
      <Marker index={index} {...at} radius={4} />
    </>
  );
}

function OnScene({
  pair,
  arrival,
  label,
  scene,
  model,
  name,
}: Shown & { scene: Scene; model: string; name: string }): JSX.Element {
  const base = pair.base.map(({ row }) => row);
  const rows = [...base, arrival.row];
  const [before, after] = [useRegions(scene, base, model), useRegions(scene, rows, model)];
  const at = (row: number) => scene.train[row] as ScenePoint;
  return (
    <ScenePlot label={label} classes={scene.classes} tallest={plotHeight({ onPage: 260, rest: 340 })}>
      {(frame) => (
        <>
          <Regions regions={after} frame={frame} />
          <Regions regions={before} frame={frame} look="earlier" />
          <DevPoints scene={scene} frame={frame} />
          {rows.map((row) => (
            <Marker key={row} class="outlined" index={at(row).class} {...placeOf(at(row), frame)} radius={7} />
          ))}
          {scene.dev.map((point, row) => (
            <Outcome key={row} arrival={arrival} row={row} index={point.class} at={placeOf(point, frame)} />
          ))}
          <Spotlight point={at(arrival.row)} frame={frame} name={name} />
        </>
      )}
    </ScenePlot>
  );
}

/** For tables with too many columns to draw: every dev row, grouped by class. */
function InRows({ pair, arrival, label }: Shown): JSX.Element {
  const draw = (width: number) => {
    const across = Math.floor(width / SPACING);
    let height = 0;
    const marks = pair.classNames.map((name, index) => {
      const rows = pair.dev.flatMap((dev, row) => (dev.class === index ? [row] : []));
      const top = height;
      height += 24 + Math.ceil(rows.length / across) * SPACING;
      return (
        <g key={name} transform={`translate(0 ${top})`}>
          <text y="14">Class {name}</text>
          {rows.map((row, place) => {
            const at = { x: ((place % across) + 0.5) * SPACING, y: 31 + Math.floor(place / across) * SPACING };
            return (
              <g key={row}>
                <Marker class={arrival.after.verdicts[row] ? "" : "faint"} index={index} {...at} radius={4.5} />
                <Outcome arrival={arrival} row={row} index={index} at={at} />
              </g>
            );
          })}
        </g>
      );
    });
    return { height, marks };
  };
  return <Sheet label={label} draw={draw} />;
}

export function PairFigure({ pair, found, index }: { pair: Pair; found: Found; index: number }): JSX.Element {
  const [arrival, name] = [pair.arrivals[index] as PairRow, PAIR_NAMES[index] as string];
  const [won, lost] = [plural(arrival.won.length, "dev point"), arrival.lost.length];
  const shown = { pair, arrival, label: `Adding ${name}, row ${arrival.row + 1}, wins ${won} and loses ${lost}.` };
  const { scene, model } = found;
  const caption = (
    <>
      <b class="helpful">Wins {won}</b> (ringed) and <b class="harmful">loses {lost}</b> (crossed).{" "}
      {scene
        ? "Large marks are the training points; the boundary before is dashed."
        : `Faint marks are other errors. Point ${name} is the table’s row ${arrival.row + 1}.`}
    </>
  );
  return (
    <div class={pointed.value === arrival.row ? "pointed" : undefined} {...pointing(arrival.row)}>
      <Figure
        title={`Adding ${name} ${index ? "hurts" : "helps"} its own class, ${pair.classNames[pair.class]}`}
        caption={caption}
      >
        {scene ? <OnScene {...shown} scene={scene} model={model} name={name} /> : <InRows {...shown} />}
        <p class="gains">
          <span>
            Accuracy <b>{signed(arrival.change.accuracy, 3)}</b>
          </span>
          <span>
            Class-wise value{" "}
            <b class={arrival.change.worth < 0 ? "harmful" : "helpful"}>{signed(arrival.change.worth, 3)}</b>
          </span>
        </p>
      </Figure>
    </div>
  );
}

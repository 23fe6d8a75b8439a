// One row of the pair joins the base set, and some dev points turn right or wrong.

import type { JSX } from "preact";
import { Marker } from "../../../charts/palette.tsx";
import { Sheet } from "../../../charts/sheet.tsx";
import { painterOf, pictureOf } from "../../../effects/pixels.ts";
import type { Pair, PairRow, Scene, ScenePoint } from "../../../engine/protocol.ts";
import { Figure } from "../../../ui/figure.tsx";
import { plural, signed } from "../../../ui/format.ts";
import { DevPoints, placeOf, Regions, ScenePlot, Spotlights, Turned, useRegions } from "../scene-plot.tsx";
import { pointed, pointing } from "../state.ts";
import { PairPictures } from "./pair-pictures.tsx";
import { type Found, PAIR_NAMES } from "./search.tsx";

const WIDEST_SPACING = 21;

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

function Outcome({ arrival: { won, lost }, row, index, at }: OutcomeProps): JSX.Element | null {
  return [...won, ...lost].includes(row) ? <Turned won={won.includes(row)} index={index} {...at} /> : null;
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
    <ScenePlot label={label} classes={scene.classes} tallest={260}>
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
          <Spotlights scene={{ ...scene, train: rows.map(at) }} named={[[base.length, name]]} frame={frame} />
        </>
      )}
    </ScenePlot>
  );
}

/** For tables with too many columns to draw: every dev row, grouped by class. */
function InRows({ pair, arrival, label }: Shown): JSX.Element {
  const draw = (width: number, room = Infinity) => {
    const spacing = Math.min(
      WIDEST_SPACING,
      Math.sqrt((width * Math.max(40, room - 40 * pair.classNames.length)) / pair.dev.length),
    );
    const across = Math.floor(width / spacing);
    let height = 0;
    const marks = pair.classNames.map((name, index) => {
      const rows = pair.dev.flatMap((dev, row) => (dev.class === index ? [row] : []));
      const top = height;
      height += 24 + Math.ceil(rows.length / across) * spacing;
      return (
        <g key={name} transform={`translate(0 ${top})`}>
          <text y="14">Class {name}</text>
          {rows.map((row, place) => {
            const at = { x: ((place % across) + 0.5) * spacing, y: 31 + Math.floor(place / across) * spacing };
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
  return <Sheet flexible label={label} draw={draw} />;
}

export function PairFigure({ pair, found, index }: { pair: Pair; found: Found; index: number }): JSX.Element {
  const [arrival, name] = [pair.arrivals[index] as PairRow, PAIR_NAMES[index] as string];
  const [won, lost] = [plural(arrival.won.length, "dev point"), arrival.lost.length];
  const shown = { pair, arrival, label: `Adding ${name}, row ${arrival.row + 1}, wins ${won} and loses ${lost}.` };
  const { scene, model, reading } = found;
  const pictured = reading && painterOf(reading) && reading;
  const caption = pictured ? (
    "Under each dev picture is its class. Those of the point’s own class are framed."
  ) : (
    <>
      <b class="helpful">{won} now right</b> (ringed), and <b class="harmful">{lost} now wrong</b> (crossed).{" "}
      {scene
        ? "Large marks are the training points. The dashed line is the old boundary."
        : `Faint marks are other errors. Point ${name} is the table’s row ${arrival.row + 1}.`}
    </>
  );
  return (
    <div class={pointed.value === arrival.row ? "pointed" : undefined} {...pointing(arrival.row)}>
      <Figure
        title={`Adding ${name} ${index ? "hurts" : "helps"} its own class, ${pair.classNames[pair.class]}`}
        caption={caption}
      >
        {scene ? (
          <OnScene {...shown} scene={scene} model={model} name={name} />
        ) : pictured ? (
          <PairPictures {...shown} name={name} pictureOf={(row) => pictureOf(pictured, row)} />
        ) : (
          <InRows {...shown} />
        )}
        <p class="gains">
          <span>
            Accuracy <b>{signed(arrival.change.accuracy, 3)}</b>
          </span>
          <span>
            Class-wise score{" "}
            <b class={arrival.change.worth < 0 ? "harmful" : "helpful"}>{signed(arrival.change.worth, 3)}</b>
          </span>
        </p>
      </Figure>
    </div>
  );
}

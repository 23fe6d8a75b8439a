// A prediction shared among the row's columns or words.
import type { ComponentChildren, JSX } from "preact";
import { valueColour } from "../../../charts/palette.tsx";
import type { Span } from "../../../charts/plot.tsx";
import { shortened } from "../../../charts/sheet.tsx";
import { type Amount, Waterfall } from "../../../charts/waterfall.tsx";
import { isPixel, painterOf } from "../../../effects/pixels.ts";
import type { Reading, ShapWaterfall } from "../../../engine/protocol.ts";
import { Figure } from "../../../ui/figure.tsx";
import { count, plural } from "../../../ui/format.ts";
import { capitalised, classOf, margin, scaleOf } from "./wording.ts";
import "./explain.css";

const MOST_STEPS = 8;

interface Props {
  waterfall: ShapWaterfall;
  reading: Reading;
  /** Of the explained row, as its file has them. Missing for several rows. */
  cells?: string[];
}

/** The names of the players that get a bar of their own. One more is shown rather than summed alone. */
export const leading = ({ shares }: ShapWaterfall): string[] =>
  shares.slice(0, shares.length > MOST_STEPS + 1 ? MOST_STEPS : undefined).map(({ name }) => name);

const reachOf = ({ shares }: ShapWaterfall): number => Math.abs(shares[0]?.value ?? 0);

function ColouredWords({ waterfall }: Props): JSX.Element {
  const [values, scale] = [new Map(waterfall.shares.map(({ name, value }) => [name, value])), scaleOf(waterfall)];
  return (
    <blockquote class="coloured-words" dir="auto">
      {waterfall.pieces.map(([piece, word], at) => {
        const [value, text] = [values.get(word) ?? 0, piece.trimEnd()];
        const strength = Math.round((45 * Math.abs(value)) / (reachOf(waterfall) || 1));
        const style = { "--strength": `${strength}%` };
        return [
          <mark key={at} class={value < 0 ? "against" : "for"} style={style} title={scale.change(value)}>
            {text}
          </mark>,
          piece.slice(text.length),
        ];
      })}
    </blockquote>
  );
}

function PixelShares({ waterfall, reading, cells }: Props): JSX.Element | null {
  const paint = painterOf(reading);
  if (!paint) return null;
  const values = new Map(waterfall.shares.map(({ name, value }) => [name, value]));
  const pixels = reading.summary.columns.filter(({ name }) => isPixel(name));
  const side = Math.sqrt(pixels.length);
  return (
    <div class="pixel-shares">
      {cells && <img src={paint(cells)} alt="The row’s pixels" />}
      <svg viewBox={`0 0 ${side} ${side}`} role="img" aria-label="Each pixel’s SHAP value" shape-rendering="crispEdges">
        {pixels.map(({ name }, at) => (
          <rect
            key={name}
            x={at % side}
            y={Math.floor(at / side)}
            width="1"
            height="1"
            fill={valueColour(values.get(name) ?? 0, reachOf(waterfall))}
          >
            <title>{`${name}: ${scaleOf(waterfall).change(values.get(name) ?? 0)}`}</title>
          </rect>
        ))}
      </svg>
      <p class="soft small">
        Each pixel’s share: <b class="helpful">green</b> speaks for {classOf(waterfall)}, and <b class="harmful">red</b>{" "}
        against.
      </p>
    </div>
  );
}

function stepsOf({ waterfall, reading, cells }: Props, names: string[]): Amount[] {
  const { shares, players } = waterfall;
  const scale = scaleOf(waterfall);
  const withCell = (name: string) => {
    const column = reading.summary.columns.findIndex((each) => each.name === name);
    const hasCell = cells && players === "columns" && reading.summary.columns[column]?.role !== "vector";
    return hasCell && column >= 0 ? `${shortened(name, 26)} = ${shortened(cells[column] || "(blank)", 18)}` : name;
  };
  const own = names.flatMap((name) => shares.filter((share) => share.name === name));
  const steps = own.map(({ name, value }) => ({ name: withCell(name), value, text: scale.change(value) }));
  const others = shares.filter((share) => !own.includes(share));
  const value = others.reduce((sum, share) => sum + share.value, 0);
  const name = plural(others.length, players === "words" ? "other word" : "other column");
  return others.length > 0 ? [...steps, { name, value, text: scale.change(value) }] : steps;
}

/** A probability's axis ends at round numbers, so that it seldom moves while a cell is edited. */
function domainOf({ base, givesProbabilities }: ShapWaterfall, steps: Amount[]): Span | undefined {
  const stops = [base];
  for (const { value } of steps) stops.push((stops.at(-1) ?? 0) + value);
  const [low, high] = [Math.min(0, ...stops), Math.max(...stops)];
  return givesProbabilities ? [low, [0.2, 0.5, 1].find((end) => end >= high) ?? high] : undefined;
}

function caption(waterfall: ShapWaterfall): string {
  const { exact, shares, players, background, explained } = waterfall;
  const scale = scaleOf(waterfall);
  const error = scale.size(margin(Math.max(0, ...shares.map(({ stderr }) => stderr))), 2);
  const what = `${explained.length > 1 ? "mean " : ""}SHAP value, in ${scale.unit}`;
  return [
    `Each bar is ${exact ? `an exact ${what}` : `a sampled ${what}, within about ±${error}`}.`,
    players === "words"
      ? "An absent word is deleted from the sentence."
      : `The base value is the mean ${scale.noun} over ${count(background)} training rows.`,
  ].join(" ");
}

interface FigureProps extends Props {
  title: string;
  /** In place of the leading players. */
  names?: string[];
  stale?: boolean;
  children?: ComponentChildren;
}

export function Shares({ title, names, stale, children, ...props }: FigureProps): JSX.Element {
  const { waterfall } = props;
  const { base, output, players, explained } = waterfall;
  const [scale, steps] = [scaleOf(waterfall), stepsOf(props, names ?? leading(waterfall))];
  const end = (name: string, value: number) => ({ name, value, text: scale.output(value) });
  return (
    <Figure title={title} stale={stale}>
      {players === "words" && explained.length === 1 && <ColouredWords {...props} />}
      <PixelShares {...props} />
      <Waterfall
        title={`${capitalised(scale.noun)} of ${classOf(waterfall)}`}
        base={end(players === "words" ? "With no words" : "Base value", base)}
        steps={steps}
        total={end("The prediction", output)}
        domain={domainOf(waterfall, steps)}
        format={scale.tick}
      />
      <p class="footnote">{caption(waterfall)}</p>
      {children}
    </Figure>
  );
}

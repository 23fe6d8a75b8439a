// The penguins, the one that the reader has picked, and what every screen shows of it.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { RowLinks, ShapColumn } from "../../../charts/beeswarm.tsx";
import type { Span } from "../../../charts/plot.tsx";
import { Waterfall } from "../../../charts/waterfall.tsx";
import type { Breakdown, Colony, Penguin } from "../../../engine/protocol.ts";
import { nth } from "../../../games/lists.ts";
import csv from "../../../samples/penguins.csv";
import { useAnswer } from "../../../shell/engine.ts";
import { Select } from "../../../ui/controls.tsx";
import { count, fixed, percent, signed } from "../../../ui/format.ts";
import { Screen } from "../screen.tsx";
import { state, update } from "../state.ts";
import "./penguins.css";

export { csv };
export const SPECIES = ["Adélie", "Chinstrap", "Gentoo"];
export const FEATURES = ["Bill length", "Flipper length", "Body mass"];
export const [BILL, FLIPPER, MASS] = [0, 1, 2];
/** For where three names must share a box. */
export const PLAYERS = ["Bill", "Flipper", "Mass"];
export const CHANCE = "Probability of Chinstrap";
const UNITS = ["mm", "mm", "g"];

export interface Picked {
  colony: Colony;
  /** The place of the penguin that is `explained`, which lags behind the reader's choice. */
  row: number;
  explained: Penguin;
}

let studied: Colony | undefined;

export function PenguinScreen(props: {
  title: string;
  intro: ComponentChildren;
  Body(picked: Picked): JSX.Element;
}): JSX.Element {
  const { Body, ...words } = props;
  const row = state.value.penguin;
  const { value, error } = useAnswer(
    async (engine) => {
      studied ??= await engine.ask("studyPenguins", csv);
      return { colony: studied, row, explained: await engine.ask("explainPenguin", csv, row) };
    },
    [row],
  );
  return (
    <Screen {...words} error={error}>
      {value && (
        <div class="stack penguins">
          <Body {...value} />
        </div>
      )}
    </Screen>
  );
}

const hovered = signal<number>();
const pick = (penguin: number): void => update({ penguin }, "push");
export const rowLinks = (): RowLinks => ({ current: state.value.penguin, hovered, onPick: pick });

export function measurement({ cells }: Colony, feature: number, row: number): string {
  const cell = nth(nth(cells, feature), row);
  return `${feature === BILL ? fixed(cell, 1) : count(cell)}\u00a0${UNITS[feature]}`;
}

export const axisTitle = (feature: number): string => `${FEATURES[feature]} (${UNITS[feature]})`;

export const columnsOf = ({ cells }: Colony, values: number[][]): ShapColumn[] =>
  FEATURES.map((name, feature) => ({ name, cells: nth(cells, feature), values: nth(values, feature) }));

/** The feature with the largest part of the credit. */
export const leaderOf = ({ shares }: Breakdown): number => shares.indexOf(Math.max(...shares));

export function PenguinChoice({ colony, row, children }: Picked & { children?: ComponentChildren }): JSX.Element {
  const choices = colony.species.map((kind, value) => ({ value, label: `Penguin ${value + 1} (${SPECIES[kind]})` }));
  const told = PLAYERS.map((name, feature) => `${name} ${measurement(colony, feature, row)}`).join(" · ");
  return (
    <div class="row picked">
      <Select label="Penguin" hideLabel value={state.value.penguin} choices={choices} onChange={pick} />
      {children ?? (
        <p aria-live="polite">
          {told}. The model says <b>{percent(nth(colony.probabilities, row))} Chinstrap</b>.
        </p>
      )}
    </div>
  );
}

/** What holds the waterfalls of several breakdowns, and every probability, on one axis. */
export function commonSpan(breakdowns: Breakdown[]): Span {
  const stops = breakdowns.flatMap(({ base, values }) =>
    values.map((_, last) => values.slice(0, last + 1).reduce((sum, value) => sum + value, base)),
  );
  return [Math.min(0, ...stops), Math.max(1, ...stops)];
}

interface StepsProps {
  of: Breakdown;
  names?: string[];
  title?: string;
  domain?: Span;
}

export function Steps({
  of: { base, values, total },
  names = FEATURES,
  title = CHANCE,
  domain,
}: StepsProps): JSX.Element {
  return (
    <Waterfall
      title={title}
      domain={domain}
      base={{ name: "Base value", value: base, text: fixed(base, 3) }}
      steps={values.map((value, feature) => ({ name: nth(names, feature), value, text: signed(value, 3) }))}
      total={{ name: "Prediction", value: total, text: fixed(total, 3) }}
    />
  );
}

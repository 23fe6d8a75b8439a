// Every score of the base set, and of the base set with each row of the pair.
import type { ComponentChildren, JSX } from "preact";
import { classColour, Tag } from "../../../charts/palette.tsx";
import type { Pair, PairScores, Position } from "../../../engine/protocol.ts";
import { nth } from "../../../games/lists.ts";
import { fixed, percent, signed } from "../../../ui/format.ts";
import { pointed, pointing } from "../state.ts";
import { PAIR_NAMES } from "./search.tsx";

/** With more, the other classes share a line. */
const MOST_CLASSES = 3;
const OVERALL = ["precision", "recall", "f1"] as const;

export const litIf = (row: number): string | undefined => (pointed.value === row ? "lit" : undefined);

export function PairTable({ pair }: { pair: Pair }): JSX.Element {
  const line = (
    head: ComponentChildren,
    cell: (scores: PairScores, change?: Position) => ComponentChildren,
    name?: string,
  ) => (
    <tr class={name}>
      <th scope="row">{head}</th>
      <td>{cell(pair.before)}</td>
      {pair.arrivals.map(({ row, after, change }) => (
        <td key={row} class={litIf(row)} {...pointing(row)}>
          {cell(after, change)}
        </td>
      ))}
    </tr>
  );
  const score = (part: keyof Position) => (scores: PairScores, change?: Position) => (
    <>
      {fixed(scores.position[part], 3)} {change && <b class="change">{signed(change[part], 3)}</b>}
    </>
  );
  const classLine = (name: string, index: number) =>
    line(
      <>
        <Tag index={index} name={`Class ${name}`} /> {index === pair.class && <span class="soft">(their own)</span>}
      </>,
      ({ hits, recalls }) => (
        <span class="meter" style={{ "--share": percent(recalls[index] ?? 0), "--colour": classColour(index) }}>
          {hits[index]} of {pair.devCounts[index]} <span class="soft">({percent(recalls[index] ?? 0)})</span>
        </span>
      ),
    );
  const others = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0) - nth(counts, pair.class);
  const othersLine = line("The other classes", ({ hits }) => `${others(hits)} of ${others(pair.devCounts)}`);
  return (
    <table class="pair-scores">
      <thead>
        <tr>
          <th scope="col">On the dev points</th>
          <th scope="col">Base set</th>
          {PAIR_NAMES.map((name) => (
            <th key={name} scope="col">
              With <var>{name}</var>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {pair.classNames.length > MOST_CLASSES
          ? [classLine(nth(pair.classNames, pair.class), pair.class), othersLine]
          : pair.classNames.map(classLine)}
        {line("Accuracy: a tie", score("accuracy"), "ruling")}
        {line(
          <>
            Class-wise score: <var>i</var> wins
          </>,
          score("worth"),
          "ruling",
        )}
        {line(
          "Precision, recall, F1 (class means)",
          (scores) => OVERALL.map((name) => fixed(scores[name], 3)).join(", "),
          "soft",
        )}
      </tbody>
    </table>
  );
}

import type { JSX } from "preact";
import { Tex } from "../../ui/tex.tsx";
import { Amount } from "../amounts.tsx";
import { Members } from "../coalitions.tsx";
import { nth } from "../lists.ts";
import { Table } from "../table.tsx";
import { derivation, texValueOf, texWeight } from "./derivation.ts";
import { RESULT, SUBSETS, SUM, stageOf, WEIGHTS } from "./steps.ts";
import { litClass, type View } from "./view.ts";

export function Subsets({ view }: { view: View }): JSX.Element {
  const { names, player, step, own } = view;
  return (
    <Table class={`subsets ${stageOf(SUBSETS, step)}`}>
      <thead>
        <tr>
          <th scope="col">
            Already there, <i>S</i>
          </th>
          <th scope="col" class="figures">
            {names[player]} adds
          </th>
          <th scope="col" class="figures">
            Orders
          </th>
          <th scope="col" class="figures">
            Weight
          </th>
        </tr>
      </thead>
      <tbody>
        {own.terms.map((term) => {
          const spot = { player, before: term.before };
          return (
            <tr key={term.before} class={litClass(view, spot)} tabIndex={0} {...view.pointAt(spot)}>
              <th scope="row">
                <Members coalition={term.before} names={names} />
              </th>
              <td class="figures">
                <b>
                  <Amount of={term.marginal} />
                </b>
              </td>
              <td class="number">
                {term.orders} of {own.allOrders}
              </td>
              <td class="number">
                <span class={stageOf(WEIGHTS, step)}>
                  <Tex large tex={`{${texWeight(term)}}`} />
                </span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

export function Derivation({ view }: { view: View }): JSX.Element {
  const { names, player, step } = view;
  return (
    <div class={`derivation ${stageOf(SUM, step)}`}>
      <Tex large tex={texValueOf(nth(names, player))} />
      {derivation(view).map(({ from, pieces }, line) => (
        <div key={line} class={`equation ${stageOf(from, step)} ${from === RESULT ? "result" : ""}`}>
          {pieces.map(({ tex, before }, index) => {
            const spot = before === undefined ? undefined : { player, before };
            return (
              <span key={index} class={`piece ${spot ? litClass(view, spot) : ""}`} {...(spot && view.pointAt(spot))}>
                <Tex large tex={`{}${index ? "" : "="}${tex}`} />
              </span>
            );
          })}
        </div>
      ))}
    </div>
  );
}

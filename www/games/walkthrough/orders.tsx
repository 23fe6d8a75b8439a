import type { JSX } from "preact";
import { Tag } from "../../charts/palette.tsx";
import { Tex } from "../../ui/tex.tsx";
import { Amount, difference, texBracketed, texDivided } from "../amounts.tsx";
import { nth } from "../lists.ts";
import { Table } from "../table.tsx";
import { texResult, texValueOf } from "./derivation.ts";
import { AVERAGE, stageOf } from "./steps.ts";
import { arrivalOf, isLit, litClass, spotInOrder, type View } from "./view.ts";

export function Orders({ view }: { view: View }): JSX.Element {
  const { lesson, names, player, step } = view;
  return (
    <Table class="orders">
      <thead>
        <tr>
          <th scope="col">Order of arrival</th>
          <th scope="col" class="figures">
            {names[player]} adds
          </th>
        </tr>
      </thead>
      <tbody>
        {lesson.orders.map((order, index) => {
          const spot = spotInOrder(view, index);
          const { before, after, marginal } = arrivalOf(order, player);
          const lit = order.arrivals.some((arrival) => isLit(view, { ...arrival, order: index }));
          return (
            <tr key={index} class={lit ? "lit" : ""} tabIndex={0} {...view.pointAt(spot)}>
              <th scope="row">
                <span class={index === step ? "queue arriving" : "queue"}>
                  {order.arrivals.map(({ player: comer }, place) => (
                    <span key={comer} class={comer === player ? "own" : ""} style={{ "--place": place }}>
                      <Tag index={comer} name={nth(names, comer)} />
                    </span>
                  ))}
                </span>
              </th>
              <td class="figures">
                <span class={lit && index > step ? "" : stageOf(index, step)}>
                  <span class="working soft">
                    {difference(nth(lesson.worths, after), nth(lesson.worths, before))} ={" "}
                  </span>
                  <b>
                    <Amount of={marginal} />
                  </b>
                </span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

/** The mean of the six contributions, each of which can be pointed at. */
export function Average({ view }: { view: View }): JSX.Element {
  const { lesson, names, player, step } = view;
  const last = lesson.orders.length - 1;
  return (
    <div class={`equation average ${stageOf(AVERAGE, step)}`}>
      <Tex large tex={`${texValueOf(nth(names, player))} = \\frac16\\Bigl[`} />
      {lesson.orders.map((order, index) => {
        const [spot, { marginal }] = [spotInOrder(view, index), arrivalOf(order, player)];
        return (
          <span key={index} class={`piece ${litClass(view, spot)}`} {...view.pointAt(spot)}>
            <Tex large tex={`${index ? "{}+" : ""}${texBracketed(marginal)}${index === last ? "\\Bigr]" : ""}`} />
          </span>
        );
      })}
      <Tex large tex={`{}= ${texDivided(nth(lesson.orderSums, player), 6)}`} />
      <Tex large tex={`{}= ${texResult(nth(lesson.orderMeans, player))}`} />
    </div>
  );
}

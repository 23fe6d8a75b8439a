import type { JSX } from "preact";
import { Tag } from "../../../charts/palette.tsx";
import { Tex } from "../../../ui/tex.tsx";
import { Amount, bracketed, difference, texBrief } from "../amounts.tsx";
import { nth } from "../lists.ts";
import { texResult, texValueOf } from "./derivation.ts";
import { AVERAGE, stageOf } from "./steps.ts";
import { arrivalOf, isLit, litClass, spotInOrder, type View } from "./view.ts";

export function Orders({ view }: { view: View }): JSX.Element {
  const { lesson, names, player, step } = view;
  return (
    <table class="orders">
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
    </table>
  );
}

/** The mean of the six contributions, each of which can be pointed at. */
export function Average({ view }: { view: View }): JSX.Element {
  const { lesson, names, player, step } = view;
  const sum = texBrief(nth(lesson.orderSums, player));
  return (
    <div class={`equation average ${stageOf(AVERAGE, step)}`}>
      <Tex large tex={`${texValueOf(nth(names, player))} = \\frac16\\bigl(`} />
      {lesson.orders.map((order, index) => {
        const [spot, { marginal }] = [spotInOrder(view, index), arrivalOf(order, player)];
        return (
          <span key={index} class={`piece ${litClass(view, spot)}`} {...view.pointAt(spot)}>
            <Tex tex={`${index ? "{}+" : ""}${bracketed(marginal, texBrief(marginal))}`} />
          </span>
        );
      })}
      <Tex large tex={`\\bigr) = \\frac{${sum}}{6} = ${texResult(nth(lesson.orderMeans, player))}`} />
    </div>
  );
}

// What each step says.
import { difference, inFull } from "../amounts.tsx";
import { inWords } from "../coalitions.tsx";
import { nth } from "../lists.ts";
import { AVERAGE } from "./steps.ts";
import { arrivalOf, type View } from "./view.ts";

interface Words {
  title: string;
  text: string;
}

function aboutOrder({ lesson, names, player, step }: View): Words {
  const order = nth(lesson.orders, step);
  const { before, after, marginal } = arrivalOf(order, player);
  const [from, to, name] = [nth(lesson.worths, before), nth(lesson.worths, after), names[player]];
  const finds = before
    ? `${name} finds ${inWords(before, names)} already there. Their worth is ${inFull(from)}.`
    : `${name} comes first, and the empty coalition’s worth is ${inFull(from)}.`;
  const adds = `With ${name} it is ${inFull(to)}, so ${name} adds ${difference(to, from)} = ${inFull(marginal)}.`;
  const term = step === 0 ? " This difference is called a marginal contribution." : "";
  return {
    title: `${order.arrivals.map((arrival) => names[arrival.player]).join(", then ")}.`,
    text: `${finds} ${adds}${term}`,
  };
}

export function narration(view: View): Words {
  const { lesson, names, player, step, own } = view;
  if (step < AVERAGE) return aboutOrder(view);
  const name = names[player];
  const later: Words[] = [
    {
      title: "Take the average.",
      text: `No order is more right than another, so all six count equally. The average of what ${name} adds is ${inFull(nth(lesson.orderMeans, player))}. That is the Shapley value of ${name}, written φ (“phi”).`,
    },
    {
      title: "Group the equal cases.",
      text: `What ${name} adds depends on who is already there, and not on the order they came in. So the six orders hold only four cases, one for each subset S of the other two players. Point at a case to see its orders.`,
    },
    {
      title: "Count the orders.",
      text: "A case’s weight is its share of the six orders. There are k! (“k factorial”) ways to line up k players: 0! = 1! = 1, 2! = 2 and 3! = 6. Multiply the ways for those already there by the ways for those still to come, and divide by all six.",
    },
    {
      title: "Put in the numbers.",
      text: "Multiply each marginal contribution by its weight, and add the four. Here v(S) stands for the worth of the coalition S, and ∅ for the empty one.",
    },
    {
      title: "Or collect by coalition.",
      text: `That sum is already the answer, but some books write it another way. Open the brackets, and each of the eight worths appears just once: with a plus where ${name} is in the coalition, and with a minus where not.`,
    },
    {
      title: "The same answer.",
      text: `The formula gives ${inFull(own.value)}, as the six orders did. It is the same average, with equal cases counted together.`,
    },
  ];
  return nth(later, step - AVERAGE);
}

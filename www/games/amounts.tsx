// The core's exact numbers, as text and as TeX.
import type { JSX } from "preact";
import type { Quantity } from "../engine/protocol.ts";
import { significant } from "../ui/format.ts";

/** A longer fraction gives way to its decimal, except in a final result. */
const MOST_LETTERS = 15;
/** Beyond this, the span of a chart's axis would overflow. */
const LARGEST_DRAWN = 1e300;

const withMinus = (text: string): string => text.replaceAll("-", "−");

export const isNegative = ({ exact }: Quantity): boolean => exact.startsWith("-");

const showsExact = ({ exact, decimalFirst }: Quantity, letters = MOST_LETTERS): boolean =>
  !decimalFirst && exact.length <= letters;

export const brief = (amount: Quantity, letters?: number): string =>
  withMinus(showsExact(amount, letters) ? amount.exact : `${amount.rounded ? "≈" : ""}${amount.decimal}`);

/** Where to draw it. */
export const placeOf = ({ float }: Quantity): number => float ?? 0;

/** What goes beside the fraction, if it says anything more. */
const beside = ({ exact, decimal, rounded }: Quantity): string =>
  exact === decimal ? "" : ` ${rounded ? "≈" : "="}\u00a0${withMinus(decimal)}`;

/** Such as "7/6 ≈ 1.167". */
export const inFull = (amount: Quantity): string => brief(amount) + (showsExact(amount) ? beside(amount) : "");

export const plusOrMinus = (amount: Quantity, text = brief(amount)): string =>
  isNegative(amount) || amount.exact === "0" ? text : `+${text}`;

/** For after a sign. */
const bracketed = (amount: Quantity): string => (isNegative(amount) ? `(${brief(amount)})` : brief(amount));

export const difference = (after: Quantity, before: Quantity): string =>
  `${brief(after)}\u00a0−\u00a0${bracketed(before)}`;

export const sumOf = (amounts: Quantity[]): string =>
  amounts
    .map((amount, index) => (index ? bracketed(amount) : brief(amount)))
    .join(" + ")
    .replaceAll("≈", "");

/** The sign between a sum and its total. Rounded terms need not add up to it exactly. */
export const equalsSum = (terms: Quantity[], total: Quantity): string =>
  [...terms, total].some((amount) => brief(amount).startsWith("≈")) ? "≈" : "=";

/** It moves to a new line as a whole, if it fits there. */
export const Sum = ({ of, total }: { of: Quantity[]; total: Quantity }): JSX.Element => (
  <span class="sum">
    {sumOf(of)} {equalsSum(of, total)} <b>{sumOf([total])}</b>
  </span>
);

export function Amount({ of, unabridged }: { of: Quantity; unabridged?: boolean }): JSX.Element {
  const exact = showsExact(of, unabridged ? Number.POSITIVE_INFINITY : undefined);
  return (
    <span class="amount">
      {exact ? withMinus(of.exact) : brief(of)}
      {exact && <small>{beside(of)}</small>}
    </span>
  );
}

export const AmountCells = ({ of }: { of: Quantity[] }): JSX.Element => (
  <>
    {of.map((amount, index) => (
      <td key={index} class="figures">
        <Amount of={amount} />
      </td>
    ))}
  </>
);

export const texExact = ({ exact }: Quantity): string => exact.replace(/(\d+)\/(\d+)/, "\\frac{$1}{$2}");

const texDecimal = ({ decimal }: Quantity): string => decimal.replace(/e(.+)/, "{\\times}10^{$1}");

export const texBrief = (amount: Quantity): string =>
  showsExact(amount) ? texExact(amount) : `${texDecimal(amount)}${amount.rounded ? "\\ldots" : ""}`;

/** For after a sign. */
export const texBracketed = (amount: Quantity, write = texBrief): string =>
  isNegative(amount) ? `\\left(${write(amount)}\\right)` : write(amount);

/** A fraction on top of a fraction is hard to read. */
export const texDivided = (sum: Quantity, count: number): string =>
  texBrief(sum).includes("frac") ? `${texBrief(sum)} \\div ${count}` : `\\frac{${texBrief(sum)}}{${count}}`;

export const texBeside = (amount: Quantity): string =>
  amount.exact === amount.decimal ? "" : `${amount.rounded ? "\\approx" : "="} ${texDecimal(amount)}`;

export const canDraw = (amounts: Quantity[]): boolean =>
  amounts.every(({ float }) => typeof float === "number" && Math.abs(float) < LARGEST_DRAWN);

export function tickText(tick: number): string {
  const plain = tick === 0 || (Math.abs(tick) >= 1e-4 && Math.abs(tick) < 1e10);
  return plain ? significant(tick, 15) : withMinus(Number(tick.toPrecision(15)).toExponential().replace("+", ""));
}

// The subset formula with the reader's numbers in it, for the page and for LaTeX.
import type { Collected, Quantity, Term } from "../../engine/protocol.ts";
import { texText } from "../../ui/tex.tsx";
import { isNegative, texBeside, texBracketed, texBrief, texExact } from "../amounts.tsx";
import { BY_SIZE, texWorth } from "../coalitions.tsx";
import { nth } from "../lists.ts";
import { COLLECTED, RESULT, SUM } from "./steps.ts";
import type { Subject } from "./view.ts";

export const GENERAL_SUM =
  "\\sum_{S \\subseteq N \\setminus \\{i\\}} \\frac{|S|!\\,(n-|S|-1)!}{n!}\\,[v(S \\cup \\{i\\}) - v(S)]";

interface Piece {
  tex: string;
  /** The subset whose term this is part of. */
  before?: number;
}

interface Line {
  /** The step at which it appears. */
  from: number;
  pieces: Piece[];
  /** How many pieces fit across a printed page. */
  across: number;
}

export const texValueOf = (name: string): string => `\\varphi_{${texText(name)}}`;

export const texWeight = ({ earlier, later, weight }: Term): string =>
  `\\frac{${earlier}!\\,${later}!}{3!} = ${texExact(weight)}`;

export function texResult(value: Quantity, write = texBrief): string {
  return write(value) + (write(value) === texExact(value) ? texBeside(value) : "");
}

export function derivation({ lesson, names, player }: Subject, write = texBrief): Line[] {
  const { terms, collected, value } = nth(lesson.walkthroughs, player);
  const operand = (amount: Quantity) => texBracketed(amount, write);
  const worth = (coalition: number) => nth(lesson.worths, coalition);
  const v = (coalition: number) => texWorth(coalition, names);

  const byTerm = (tex: (term: Term) => string): Piece[] =>
    terms.map((term, index) => ({ tex: `${index ? "+ " : ""}${tex(term)}`, before: term.before }));
  const byCoalition = (factor: (coalition: number) => string): Piece[] =>
    collected.map(({ coalition, coefficient }: Collected) => ({
      tex: `${isNegative(coefficient) ? "" : "+ "}${write(coefficient)}${factor(coalition)}`,
      before: coalition & ~(1 << player),
    }));
  const change = ({ after, before }: Term) => `\\left[${write(worth(after))} - ${operand(worth(before))}\\right]`;

  return [
    { from: SUM, across: 2, pieces: byTerm((t) => `${write(t.weight)}[${v(t.after)} - ${v(t.before)}]`) },
    { from: SUM, across: 4, pieces: byTerm((term) => write(term.weight) + change(term)) },
    { from: SUM, across: 4, pieces: byTerm(({ product }) => operand(product)) },
    { from: COLLECTED, across: 3, pieces: byCoalition((coalition) => `\\,${v(coalition)}`) },
    { from: COLLECTED, across: 4, pieces: byCoalition((coalition) => ` \\cdot ${operand(worth(coalition))}`) },
    { from: RESULT, across: 1, pieces: [{ tex: texResult(value, write) }] },
  ];
}

/** For a document that loads amsmath. Every number is exact, however long. */
export function latex(subject: Subject): string {
  const { lesson, names, player } = subject;
  const aligned = (rows: string[]) => `\\begin{align*}\n${rows.join(" \\\\\n")}\n\\end{align*}\n`;
  const worths = BY_SIZE.map((set) => `${texWorth(set, names)} &= ${texExact(nth(lesson.worths, set))}`);
  const lines = derivation(subject, texExact).map(({ pieces, across }, line) => {
    const broken = pieces.map(({ tex }, index) => (index > 0 && index % across === 0 ? `\\\\\n&\\quad ${tex}` : tex));
    return `${line ? "" : `${texValueOf(nth(names, player))} `}&= ${broken.join(" ")}`;
  });
  return aligned(worths) + aligned([`\\varphi_i &= ${GENERAL_SUM}`, ...lines]);
}

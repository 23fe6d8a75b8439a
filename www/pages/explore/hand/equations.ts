// The paper's equations 4 to 6 and the normalisation, with the reader's numbers in them.
import type { Worksheet } from "../../../engine/protocol.ts";
import { texExact } from "../../../games/amounts.tsx";
import { nth } from "../../../games/lists.ts";
import { latex, texValueOf } from "../../../games/walkthrough/derivation.ts";
import { fixed } from "../../../ui/format.ts";
import { texText } from "../../../ui/tex.tsx";

export const PLAYERS = ["A1", "A2", "A3"];
export const OTHERS = ["B1", "B2"];
export const ENVIRONMENTS = ["neither", "B1", "B2", "B1 and B2"];

const TEX_ENVIRONMENTS = ["\\emptyset", ...["B1", "B2", "B1,B2"].map((names) => `\\{${texText(names)}\\}`)];

const number = (value: number): string => fixed(value, 4).replace("−", "-");
const operand = (value: number): string => (number(value).startsWith("-") ? `(${number(value)})` : number(value));

export interface Equation {
  title: string;
  left: string;
  /** Each equals the one before. A line may break at a plus with spaces round it. */
  sides: string[];
}

export function equations(sheet: Worksheet, environment: number, player: number): Equation[] {
  const { environments, raw, values, normalisation } = sheet;
  const [phi, own] = [texValueOf(nth(PLAYERS, player)), nth(environments, environment)];
  const terms = nth(own.lesson.walkthroughs, player).terms;
  const drawn = environments.flatMap(({ probability, values }) =>
    Array<number>(4 * (probability.float ?? 0)).fill(nth(values, player)),
  );
  const { correct, devRows, scale } = normalisation;
  const share = `\\frac{${number(nth(raw, player))}}{${raw.map(operand).join("+")}} \\cdot \\frac{${correct}}{${devRows}}`;
  return [
    {
      title: "Equation 4: the Shapley value in one environment",
      left: `${phi} \\mid ${TEX_ENVIRONMENTS[environment]}`,
      sides: [
        terms.map(({ weight, marginal }) => `${texExact(weight)} \\cdot ${operand(marginal.float ?? 0)}`).join(" + "),
        number(nth(own.values, player)),
      ],
    },
    {
      title: "Equation 5: the mean over environments",
      left: phi,
      sides: [
        environments
          .map(({ probability, values }) => `${texExact(probability)} \\cdot ${operand(nth(values, player))}`)
          .join(" + "),
        number(nth(raw, player)),
      ],
    },
    {
      title: "Equation 6: the same mean from K sampled environments (here 4, matching the weights)",
      left: phi,
      sides: [`\\frac{1}{4}\\,(${drawn.map(operand).join(" + ")})`, number(nth(raw, player))],
    },
    {
      title: "Normalised, so that the class’s values add up to its in-class accuracy",
      left: texText(`value of ${PLAYERS[player]}`),
      sides: [...(scale > 0 ? [share] : []), number(nth(values, player))],
    },
  ];
}

/** For a document that loads amsmath. */
export function worksheetLatex(sheet: Worksheet, environment: number, player: number): string {
  const { lesson } = nth(sheet.environments, environment);
  const aligned = ({ title, left, sides }: Equation) =>
    `${title}.\n\\begin{align*}\n${left} ${sides.map((side) => `&= ${side}`).join(" \\\\\n")}\n\\end{align*}\n`;
  const game = `In the environment $${TEX_ENVIRONMENTS[environment]}$, with $v = a_\\text{in} \\cdot e^{a_\\text{out}}$:\n`;
  return [
    game,
    latex({ lesson, names: PLAYERS, player, step: 0 }),
    ...equations(sheet, environment, player).map(aligned),
  ].join("");
}

import type { JSX } from "preact";
import { Bars } from "../../../charts/bars.tsx";
import { classColour } from "../../../charts/palette.tsx";
import { spanOf } from "../../../charts/plot.tsx";
import type { Axioms, Rule } from "../../../engine/protocol.ts";
import { brief, canDraw, inFull, tickText } from "../../../games/amounts.tsx";
import { nth } from "../../../games/lists.ts";
import { Figure } from "../../../ui/figure.tsx";
import { Screen } from "../screen.tsx";
import { playerNames } from "../state.ts";
import { ShareTable } from "../trial.tsx";
import { useAxioms } from "./answers.ts";
import { RULES } from "./rules.ts";

const COMPARED: Rule[] = ["shapley", "leaveOneOut", "banzhaf"];

/** Three rules on one scale. */
function Rivals({ axioms, names }: { axioms: Axioms; names: string[] }): JSX.Element {
  const verdicts = axioms.verdicts.filter(({ rule }) => COMPARED.includes(rule));
  const all = verdicts.flatMap(({ efficiency }) => efficiency.shares);
  const domain = spanOf([0, ...all.map(({ float }) => float ?? 0)], 0.03);
  return (
    <div class="columns thirds">
      {verdicts.map(({ rule, sum, efficiency: { shares, holds } }) => {
        const { title, pays } = RULES[rule];
        const bars = shares.map((share, player) => ({
          name: nth(names, player),
          to: share.float ?? 0,
          text: inFull(share),
          colour: classColour(player),
        }));
        const caption = (
          <>
            <b class={holds ? "helpful" : "harmful"}>
              Hands out {brief(sum)} of {brief(axioms.surplus)}.
            </b>{" "}
            {pays}
          </>
        );
        return (
          <Figure key={rule} title={title} caption={caption}>
            {canDraw(all) ? (
              <Bars bars={bars} title="Share" domain={domain} format={tickText} />
            ) : (
              <ShareTable names={names} rows={{ Share: shares }} />
            )}
          </Figure>
        );
      })}
    </div>
  );
}

export function RivalsScreen(): JSX.Element {
  const { value: axioms, error } = useAxioms();
  const intro = (
    <p>
      <b>Leave-one-out</b> asks only what is lost when a player leaves the full group. Players who can stand in for each
      other then all get nothing. <b>Banzhaf</b> looks at all four coalitions that a player can join, but weighs them
      equally. With either rule, the shares need not add up to the total.
    </p>
  );
  return (
    <Screen title="Two simpler rules, and what they get wrong" intro={intro} error={error}>
      {axioms && <Rivals axioms={axioms} names={playerNames.value} />}
    </Screen>
  );
}

// The four axioms on the reader's game, under a rule of the reader's choice.
import type { ComponentChildren, JSX } from "preact";
import type { AxiomCase, AxiomCheck, Axioms, Rule } from "../../../engine/protocol.ts";
import { brief, Sum } from "../../../games/amounts.tsx";
import { Fold, Segmented } from "../../../ui/controls.tsx";
import { Screen } from "../screen.tsx";
import { playerNames, state, update, updateItem } from "../state.ts";
import { ShareTable, Trial } from "../trial.tsx";
import { useAxioms } from "./answers.ts";
import { AXIOM_TITLES, type Axiom, RULE_NAMES, RULES } from "./rules.ts";
import { WorthEditor, Worths } from "./worths.tsx";

const RULE_CHOICES = RULE_NAMES.map((value) => ({ value, label: RULES[value].title }));

/** Each breaker keeps the other three axioms, which shows that none of the four is spare. */
const AXIOMS: Record<Axiom, { claim: string; breaker: Rule }> = {
  efficiency: { claim: "The shares add up to exactly what there is to share.", breaker: "banzhaf" },
  symmetry: {
    claim: "Two players who add the same to every coalition (twins) get the same share.",
    breaker: "firstCome",
  },
  nullPlayer: { claim: "A player who adds nothing to any coalition gets nothing.", breaker: "equalSplit" },
  additivity: {
    claim: "Sharing two bills one at a time gives the same as sharing their total.",
    breaker: "scaledBanzhaf",
  },
};

const choose = (rule: Rule): void => update({ rule }, "push");

function AxiomCard(props: { axiom: Axiom; verdict: AxiomCheck; children: ComponentChildren }): JSX.Element {
  const { axiom, verdict, children } = props;
  const [{ claim, breaker }, { holds }] = [AXIOMS[axiom], verdict[axiom]];
  const trying = verdict.rule === breaker;
  return (
    <Trial title={AXIOM_TITLES[axiom]} holds={holds} claim={claim}>
      {children}
      {trying && (
        <p class="soft off-slide">
          {RULES[breaker].title}: {RULES[breaker].pays}
        </p>
      )}
      {trying && holds && <p class="off-slide">This rule happens to pass in your game. It fails in the shared taxi.</p>}
      <button type="button" class="screen-only off-slide" onClick={() => choose(trying ? "shapley" : breaker)}>
        {trying ? "Go back to Shapley" : "Try to break it with another rule"}
      </button>
    </Trial>
  );
}

function AlteredGame({ example, names }: { example: AxiomCase; names: string[] }): JSX.Element | null {
  if (!example.altered) return null;
  return (
    <Fold title="The altered game">
      <Worths names={names} worths={example.worths} />
    </Fold>
  );
}

function Trials({ axioms, names }: { axioms: Axioms; names: string[] }): JSX.Element {
  const { rule, second } = state.value;
  const { twins, idle, surplus } = axioms;
  const verdict = axioms.verdicts.find((verdict) => verdict.rule === rule) as AxiomCheck;
  const { title, pays } = RULES[rule];
  const [one, other, idler] = [...twins.players, ...idle.players].map((player) => names[player]);
  const { shares } = verdict.efficiency;
  return (
    <div class="stack">
      <div class="row">
        <Segmented label="The rule to test" value={rule} choices={RULE_CHOICES} onChange={choose} />
        <p class="aside off-slide">{pays}</p>
      </div>
      <div class="columns pairs">
        <AxiomCard axiom="efficiency" verdict={verdict}>
          <p>
            There is {brief(surplus)} to share, and this rule hands out <Sum of={shares} total={verdict.sum} />
          </p>
          <ShareTable names={names} rows={{ [title]: shares }} />
        </AxiomCard>
        <AxiomCard axiom="symmetry" verdict={verdict}>
          <p>
            {twins.altered
              ? `Your game has no twins, so here ${one} is made to add just what ${other} does.`
              : `In your game, ${one} and ${other} are twins.`}
          </p>
          <ShareTable names={names} rows={{ [title]: verdict.symmetry.shares }} />
          <AlteredGame example={twins} names={names} />
        </AxiomCard>
        <AxiomCard axiom="nullPlayer" verdict={verdict}>
          <p>
            {idle.altered
              ? `Your game has no such player, so here ${idler} is made to add nothing.`
              : `In your game, ${idler} adds nothing.`}
          </p>
          <ShareTable names={names} rows={{ [title]: verdict.nullPlayer.shares }} />
          <AlteredGame example={idle} names={names} />
        </AxiomCard>
        <AxiomCard axiom="additivity" verdict={verdict}>
          <p class="off-slide">
            The same players also have a second bill, or prize, to share. The last two rows must match.
          </p>
          <ShareTable
            names={names}
            rows={{
              "Your game": shares,
              "A second game": verdict.secondShares,
              "Shared apart, then added": verdict.addedShares,
              "Added, then shared as one": verdict.additivity.shares,
            }}
          />
          <Fold title="Edit the second game">
            <WorthEditor noun="Second worth" names={names} worths={second} onChange={updateItem("second")} />
            <p class="aside">As one game, each coalition has the sum of its two worths:</p>
            <Worths names={names} worths={axioms.joint} />
          </Fold>
        </AxiomCard>
      </div>
    </div>
  );
}

export function AxiomsScreen(): JSX.Element {
  const { value: axioms, error } = useAxioms();
  const intro = (
    <p>
      Here are four things that you might ask of any way of sharing, known as <b>axioms</b>. In 1953 Lloyd Shapley
      proved that only one rule meets all four in every game. Each is checked here on your game. No worths that you type
      can make the Shapley value fail, but every other rule fails in some game.
    </p>
  );
  return (
    <Screen title="Four tests of a fair rule" intro={intro} error={error}>
      {axioms && <Trials axioms={axioms} names={playerNames.value} />}
    </Screen>
  );
}

import type { ComponentChildren, JSX } from "preact";
import type { Worksheet } from "../../../engine/protocol.ts";
import { playerChoices } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { Walkthrough } from "../../../games/walkthrough/walkthrough.tsx";
import { screenOf } from "../../../shell/router.ts";
import { CopyButton, Segmented } from "../../../ui/controls.tsx";
import { NameLine } from "../../../ui/name-line.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Tex } from "../../../ui/tex.tsx";
import { Caveat, Inside, isSlide, Lesson, onShow } from "../lesson.tsx";
import { choose, engine, menu, state, update } from "../state.ts";
import { useLatest } from "../use-latest.ts";
import { ENVIRONMENTS, PLAYERS, worksheetLatex } from "./equations.ts";
import { HandPoints, ModelPlane, ModelTable } from "./models.tsx";
import { CommandLine, Values } from "./values.tsx";
import "./hand.css";

const LAWS = [
  { value: "canonical", label: "Canonical" },
  { value: "by-size", label: "By size" },
] as const;

const Part = ({ title, children }: { title: string; children: ComponentChildren }): JSX.Element | null =>
  isSlide() ? null : (
    <div class="part">
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );

const EnvironmentChoice = (): JSX.Element => (
  <Segmented
    label="The environment: class B rows"
    value={state.value.environment}
    choices={playerChoices(ENVIRONMENTS)}
    onChange={(environment) => choose({ environment })}
  />
);

function Models({ sheet }: { sheet: Worksheet }): JSX.Element {
  const { environment } = state.value;
  const { models } = nth(sheet.environments, environment);
  return (
    <>
      <Part title="1. Train eight models">
        Rows A1, A2 and A3 are the players. The rows of class B that are also there are the <em>environment</em>. Each
        coalition of players trains a model together with the environment. Its worth is that model’s class-wise score,{" "}
        <Tex tex="v = a_\text{in} \cdot e^{\,a_\text{out}}" />.
      </Part>
      <div class="row screen-only">
        <EnvironmentChoice />
        <button type="button" onClick={() => choose({ hand: menu.handPoints })}>
          Reset the points
        </button>
      </div>
      <div class="columns fills">
        <HandPoints sheet={sheet} />
        <div class="card screen-only">
          <ModelTable models={models} environment={environment} />
        </div>
        <ModelPlane models={models} reach={sheet.reach} />
      </div>
      <div class="print-only every-environment">
        {sheet.environments.map(({ models }, index) => (
          <div key={index}>
            <h3>With {ENVIRONMENTS[index]}</h3>
            <ModelTable models={models} environment={index} />
          </div>
        ))}
      </div>
    </>
  );
}

function Orders({ sheet }: { sheet: Worksheet }): JSX.Element {
  const { environment, walk } = state.value;
  return (
    <>
      <Part title="2. Average over the six orders">
        With {ENVIRONMENTS[environment]} as the environment, those eight worths make a game of three players. Solve it
        with the <a href={screenOf("learn", { step: "orders" })}>six orders</a> (permutations). Numbers are shown to
        four places, and computed in full.
      </Part>
      <div class="game-working">
        <Walkthrough
          lesson={nth(sheet.environments, environment).lesson}
          names={PLAYERS}
          at={walk}
          onMove={(walk, how) => update({ walk }, how)}
        />
      </div>
    </>
  );
}

function Totals({ sheet }: { sheet: Worksheet }): JSX.Element {
  const { law, walk } = state.value;
  return (
    <>
      <Part title="3. Average over the environments, and normalise">
        Do the same in all four environments. The paper weighs them equally (“canonical”). Its authors’ code weighs each
        size of environment equally, and leaves out the empty one (“by size”). Then scale the three means to add up to
        the <Inside /> of the model trained on all five rows.
      </Part>
      <div class="row screen-only">
        <Segmented label="Weights" value={law} choices={LAWS} onChange={(law) => choose({ law })} />
        <Segmented
          label="Whose value"
          value={walk.player}
          choices={playerChoices(PLAYERS)}
          onChange={(player) => choose({ walk: { ...walk, player } })}
        />
        <EnvironmentChoice />
      </div>
      <Values sheet={sheet} />
      <Part title="4. Check it">
        The command line gives rows 1 to 3 the values that you found. Class B’s two come from the same steps, with the
        roles swapped.
      </Part>
      {!isSlide() && <CommandLine sheet={sheet} />}
    </>
  );
}

export function HandLesson(): JSX.Element {
  const { hand, law, environment, walk } = state.value;
  const {
    value: sheet,
    error,
    stale,
  } = useLatest(() => engine.ask("workByHand", hand, { environment: law }), [hand, law]);
  return (
    <Lesson
      wide
      stale={stale}
      title="One CS-Shapley value, by hand"
      intro={
        sheet && (
          <div class="row screen-only">
            <CopyButton
              label="Copy the worksheet as LaTeX"
              text={() => worksheetLatex(sheet, environment, walk.player)}
            />
            <button type="button" class="quiet" onClick={() => print()}>
              Print the worksheet
            </button>
          </div>
        )
      }
      notes={
        <>
          <Caveat title="With many rows, environments are sampled (equation 6).">
            With <var>m</var> rows outside the class there are <Tex tex="2^m" /> environments, so the paper draws{" "}
            <var>K</var> = 500 at random. Real draws match the weights only roughly, and so give an estimate.
          </Caveat>
          <Caveat title="A factor that makes no difference.">
            The paper’s equation 4 has no 1/<var>n</var>. That scales a whole class alike, so normalising cancels it.
          </Caveat>
        </>
      }
    >
      {error && (
        <Notice>
          {error}{" "}
          <button type="button" onClick={() => choose({ hand: menu.handPoints })}>
            Reset the points
          </button>
        </Notice>
      )}
      {!isSlide() && <NameLine />}
      {sheet && onShow("hand") && <Models sheet={sheet} />}
      {sheet && onShow("hand-orders") && <Orders sheet={sheet} />}
      {sheet && onShow("hand-values") && <Totals sheet={sheet} />}
    </Lesson>
  );
}

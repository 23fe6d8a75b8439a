// The opening: a story, its eight worths, the answer, and the way to it.
import type { JSX } from "preact";
import type { Lesson } from "../../../engine/protocol.ts";
import { brief, difference, sumOf } from "../../../games/amounts.tsx";
import { EVERYONE, filledIn } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { GENERAL_SUM } from "../../../games/walkthrough/derivation.ts";
import { LoneCube } from "../../../games/walkthrough/walkthrough.tsx";
import { useAnswer } from "../../../shell/use-answer.ts";
import { Segmented } from "../../../ui/controls.tsx";
import { Tex } from "../../../ui/tex.tsx";
import { NameCells } from "../cells.tsx";
import { alone, Exhibit, Prose, Waiting } from "../exhibit.tsx";
import { LinkedWalkthrough } from "../linked-walkthrough.tsx";
import { load, state, updateItem } from "../state.ts";
import { Shares } from "./shares.tsx";
import { STORIES, STORY_NAMES } from "./stories.ts";
import { WorthEditor } from "./worths.tsx";

const STORY_CHOICES = STORY_NAMES.map((value) => ({ value, label: STORIES[value].title }));

function Outcome({
  lesson,
  names,
  moral,
}: {
  lesson: Lesson;
  names: string[];
  moral: JSX.Element | string;
}): JSX.Element {
  const values = lesson.walkthroughs.map(({ value }) => value);
  const [nobody, everyone] = [nth(lesson.worths, 0), nth(lesson.worths, EVERYONE)];
  const whole =
    nobody.exact === "0"
      ? "the worth of all three"
      : `the worth of all three less that of nobody, ${difference(everyone, nobody)}`;
  return (
    <div class="card">
      <h3>The fair shares: their Shapley values</h3>
      <Shares names={names} values={values} />
      <p>
        They add up: {sumOf(values)} = {brief(lesson.surplus)}, {whole}.
      </p>
      <p class="soft">{moral}</p>
    </div>
  );
}

function Formula(): JSX.Element {
  return (
    <Prose>
      <p>
        The formula in the textbooks is that same average, written briefly. For each group <Tex tex="S" /> of the other
        players, take what player <Tex tex="i" /> adds to it, and weigh that by the share of orders in which it happens:
      </p>
      <p class="display">
        <Tex large tex={`\\varphi_i = ${GENERAL_SUM}`} />
      </p>
      <p>
        The <Tex tex={"\\Sigma"} /> adds a term for every such group, where <Tex tex="N" /> is the set of all{" "}
        <Tex tex="n" /> players. In the brackets is the <b>marginal contribution</b>: the group’s worth <Tex tex="v" />{" "}
        with player <Tex tex="i" />, less its worth without. The fraction is the <b>weight</b>, in which{" "}
        <Tex tex="|S|" /> is the size of the group and <Tex tex="n!" /> counts the ways to line up <Tex tex="n" />{" "}
        players.
      </p>
      <p>
        With three players, the weights are always ⅓ for arriving first, ⅙ for each way of arriving second, and ⅓ for
        arriving last.
      </p>
    </Prose>
  );
}

export function GameSection(): JSX.Element {
  const { story, worths, gameWalk } = state.value;
  const names = filledIn(state.value.names, "Player");
  const { value: lesson, error } = useAnswer((engine) => engine.ask("solveGame", worths), [worths]);
  const { worths: told, tell, worth, moral } = STORIES[story];
  const edited = worths.some((text, coalition) => text !== told[coalition]);
  const restore = (
    <>
      These shares come from your numbers, not the story’s.{" "}
      <button type="button" class="screen-only" onClick={() => load({ worths: told })}>
        Restore the story
      </button>
    </>
  );
  return (
    <>
      <Exhibit name="game" error={error}>
        <div class="columns">
          <div class="card stack">
            <Segmented
              label="Story"
              hideLabel
              value={story}
              choices={STORY_CHOICES}
              onChange={(next) => load({ story: next, worths: STORIES[next].worths })}
            />
            <p class={edited ? "story soft" : "story"}>{tell(names)}</p>
            <fieldset class="field">
              <legend>{worth}. Change any number: −2, 0.25 and 7/3 all work.</legend>
              <WorthEditor noun="Worth" names={names} worths={worths} onChange={updateItem("worths")} />
            </fieldset>
          </div>
          <div class="stack answer">
            {lesson ? <Outcome lesson={lesson} names={names} moral={edited ? restore : moral(names)} /> : <Waiting />}
            <div class="card screen-only">
              <h3>Rename the players</h3>
              <NameCells noun="Player" names={state.value.names} onChange={updateItem("names")} />
            </div>
          </div>
        </div>
      </Exhibit>
      <Prose>
        <p>
          That is a <b>game</b>. Its members are the <b>players</b>, any group of them is a <b>coalition</b>, and the
          number given for a coalition is its <b>worth</b>: a gain or, as with a taxi, a cost. The shares come from
          those eight numbers and nothing else.
        </p>
      </Prose>
      <Prose>
        <h2 id="step-by-step">Let them arrive one at a time</h2>
        <p>
          Suppose that the players turn up one by one, and each is credited with what they add to the group so far. That
          depends on who came earlier, so any single order is unfair to someone. The cure is to try every order and take
          the average. <b>That average is the Shapley value.</b>
        </p>
        <p class="screen-only">
          Press <b>Next</b>, or the <kbd>→</kbd> and <kbd>←</kbd> keys, to follow one player through the six orders.
          Point at an order or at an edge of the cube to find it in the other views.
        </p>
      </Prose>
      <Exhibit name="walkthrough">
        {lesson && <LinkedWalkthrough lesson={lesson} names={names} walk="gameWalk" />}
      </Exhibit>
      {alone.value === "cube" && (
        <Exhibit name="cube">{lesson && <LoneCube lesson={lesson} names={names} {...gameWalk} />}</Exhibit>
      )}
      <Formula />
    </>
  );
}

// A story, its eight worths, and the answer.
import type { JSX } from "preact";
import type { Lesson } from "../../../engine/protocol.ts";
import { difference, Sum } from "../../../games/amounts.tsx";
import { EVERYONE } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { Segmented } from "../../../ui/controls.tsx";
import { NameCells } from "../cells.tsx";
import { Screen, Waiting } from "../screen.tsx";
import { loadStory, playerNames, state, updateItem } from "../state.ts";
import { useLesson } from "./answers.ts";
import { Shares } from "./shares.tsx";
import { STORIES, STORY_NAMES } from "./stories.ts";
import { WorthEditor } from "./worths.tsx";

const STORY_CHOICES = STORY_NAMES.map((value) => ({ value, label: STORIES[value].title }));

export const StoryChoice = (): JSX.Element => (
  <Segmented label="Story" hideLabel value={state.value.story} choices={STORY_CHOICES} onChange={loadStory} />
);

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
        They add up to exactly {whole}: <Sum of={values} total={lesson.surplus} />
      </p>
      <p class="soft">{moral}</p>
    </div>
  );
}

export function GameScreen(): JSX.Element {
  const [{ story, worths }, names] = [state.value, playerNames.value];
  const { value: lesson, error } = useLesson();
  const { worths: told, tell, worth, moral } = STORIES[story];
  const edited = worths.some((text, coalition) => text !== told[coalition]);
  const restore = (
    <button type="button" class="screen-only" onClick={() => loadStory(story)}>
      Restore the story
    </button>
  );
  const intro = (
    <p>
      Forget the road, and keep only what each group would pay by itself. The friends are <b>players</b>, any group of
      them is a <b>coalition</b>, and a coalition’s number is its <b>worth</b>: a cost, or in other stories a gain. The
      table of all eight worths is the <b>value function</b> of a <b>game</b>. The shares come from that table and
      nothing else.
    </p>
  );
  return (
    <Screen title="A game is eight numbers" intro={intro} error={error}>
      <div class="columns">
        <div class="card stack">
          <StoryChoice />
          <p class="story">{edited ? "These numbers are your own. What is each player’s fair share?" : tell(names)}</p>
          <fieldset class="field">
            <legend>{edited ? "Each coalition’s worth" : worth}. Change any number: −2, 0.25 and 7/3 all work.</legend>
            <WorthEditor noun="Worth" names={names} worths={worths} onChange={updateItem("worths")} />
          </fieldset>
        </div>
        <div class="stack answer">
          {lesson ? <Outcome lesson={lesson} names={names} moral={edited ? restore : moral(names)} /> : <Waiting />}
          <div class="card screen-only off-slide">
            <h3>Rename the players</h3>
            <NameCells noun="Player" names={state.value.names} onChange={updateItem("names")} />
          </div>
        </div>
      </div>
    </Screen>
  );
}

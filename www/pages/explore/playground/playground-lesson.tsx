import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MeanArrow, MeanBars } from "../../../effects/mean-effect.tsx";
import { isClasswise, type Valued, valuedRows } from "../../../effects/valued.ts";
import { catalogue, defaults } from "../../../engine/options.ts";
import type { Scene } from "../../../engine/protocol.ts";
import { Checkbox, Fold, Segmented, Select } from "../../../ui/controls.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { ClassChoice, ModelChoice, named, titled } from "../choices.tsx";
import { Caveat, isSlide, Lesson, Outside, onShow } from "../lesson.tsx";
import { choose, menu, RIVALS, SIZES, state } from "../state.ts";
import type { Latest } from "../use-latest.ts";
import { useScene } from "../use-scene.ts";
import { BoardFigure } from "./board-figure.tsx";
import { clear, edit, inFocus, redraw, suggested } from "./edits.ts";
import { useUndoKey } from "./keys.ts";
import { MOST_EXACT_POINTS, useLiveValues, type Values } from "./live-values.ts";
import { RanksFigure } from "./ranks-figure.tsx";
import { Readout } from "./readout.tsx";
import { RemovalFigure } from "./removal-figure.tsx";

const USUAL = { model: defaults.model, rival: "tmc" };

const openPreset = (preset: string) => redraw({ preset, ...named(menu.presets, preset)?.draw, ...USUAL, subject: 0 });

const numbered = (values: number[]) => values.map((value) => ({ value, label: `${value}` }));

/** Until new values come, each point keeps its last one, even if others have been added or deleted. */
function worthsOf({ train }: Scene, values?: Values): (Valued | undefined)[] {
  const valued = values?.scene.train ?? [];
  const rows = train.map((point, row) => (valued.length === train.length ? row : valued.indexOf(point)));
  const known = values ? valuedRows(values.result) : [];
  return rows.map((row) => known[row]);
}

function Figures({ scene, values }: { scene: Scene; values: Latest<Values> }): JSX.Element {
  const { result, ranking } = values.value ?? {};
  const worths = worthsOf(scene, values.value);
  const least = worths.findIndex((worth) => worth && worth.rank + worth.ties === scene.train.length);
  useLayoutEffect(() => {
    suggested.value = least;
  }, [least]);
  const row = inFocus(scene.train) ?? 0;
  const [worth, own, { model, rival }] = [worths[row], scene.train[row]?.class ?? 0, state.value];
  const chosen = worth?.change && { name: `point ${row + 1}`, worth, own };
  const outdated = ranking?.scene !== scene || ranking.model !== model || ranking.rival !== rival;
  const lacking = (words: string) => worth && <p class="card soft">{words}</p>;

  const board = <BoardFigure scene={scene} values={values} worths={worths} />;
  const bars = chosen ? (
    <MeanBars {...chosen} names={menu.classNames.slice(0, scene.classes)} />
  ) : (
    lacking("This method does not measure a point’s effect on each class.")
  );
  const arrow =
    chosen && result && isClasswise(result) ? (
      <MeanArrow {...chosen} result={result} />
    ) : (
      lacking("Only CS-Shapley has contours, so this method has no arrow to show.")
    );
  const readout = result && <Readout scene={scene} result={result} worths={worths} busy={values.pending} />;
  const ranks = ranking && <RanksFigure ranking={ranking} outdated={outdated} />;
  const removal = ranking && <RemovalFigure ranking={ranking} outdated={outdated} />;
  const slides = {
    playground: [board, readout, ranks],
    effects: [board, bars, arrow],
    removal: [board, ranks, removal],
  };
  const rows = isSlide()
    ? Object.entries(slides).flatMap(([name, row]) => (onShow(name) ? [row] : []))
    : [slides.effects, [readout, ranks, removal]];
  return (
    <>
      {rows.map(([first, second, third], index) => (
        <div key={index} class="playground fills">
          {first}
          {second}
          {third}
        </div>
      ))}
      {!isSlide() && result?.warnings.map((warning) => <Notice key={warning}>{warning}</Notice>)}
    </>
  );
}

/** A preset's claim is about its own draw, so it is made only of that. */
function Claim(): JSX.Element {
  const { preset, edited, model, rival } = state.value;
  const { claim, draw } = named(menu.presets, preset) ?? {};
  const asDrawn = Object.entries(draw ?? {}).every(([key, value]) => Reflect.get(state.value, key) === value);
  const holds = asDrawn && !edited && model === USUAL.model && rival === USUAL.rival;
  // Both states take the same room, or the first drag would shift the points under the pointer.
  return (
    <p class={holds ? "claim" : "claim changed"}>
      <b>{claim}</b>{" "}
      <button type="button" class="quiet" onClick={() => openPreset(preset)}>
        You have changed this. Restore it
      </button>
    </p>
  );
}

function MainChoices(): JSX.Element {
  const { preset, rival, showRival, showMap } = state.value;
  const methods = ["cs", rival].map((name, index) => ({
    value: index > 0,
    label: named(catalogue.methods, name)?.title ?? name,
  }));
  return (
    <div class="row">
      <Select label="Preset" value={preset} choices={titled(menu.presets)} onChange={openPreset} />
      <Segmented
        label="Colour by"
        value={showRival}
        choices={methods}
        onChange={(showRival) => choose({ showRival })}
      />
      <ClassChoice label="New points" />
      <Checkbox label="Map a new point’s value" value={showMap} onChange={(showMap) => choose({ showMap })} />
    </div>
  );
}

function MoreChoices(): JSX.Element {
  const { classes, size, seed, rival } = state.value;
  return (
    <div class="controls setup">
      <ModelChoice onChange={edit} />
      <Select
        label="Compare CS-Shapley with"
        value={rival}
        choices={titled(RIVALS)}
        hint={named(RIVALS, rival)?.advice}
        onChange={(rival) => edit({ rival, showRival: true })}
      />
      <div class="row">
        <Segmented
          label="Classes"
          value={classes}
          choices={numbered([2, 3])}
          onChange={(classes) => redraw({ classes, subject: 0 })}
        />
        <Segmented label="Points" value={size} choices={numbered(SIZES)} onChange={(size) => redraw({ size })} />
      </div>
      <div class="row">
        <button type="button" onClick={() => redraw({})}>
          Reset
        </button>
        <button type="button" onClick={() => redraw({ seed: (seed + 1) % 1e9 })}>
          Draw again
        </button>
        <button type="button" onClick={clear}>
          Clear
        </button>
      </div>
    </div>
  );
}

const KeyHelp = (): JSX.Element => (
  <Fold title="With the keyboard">
    <p class="small">
      Tab to the picture. <kbd>N</kbd> and <kbd>P</kbd> choose the next and previous point, and the arrow keys move it
      (further with <kbd>Shift</kbd>). <kbd>L</kbd> relabels, <kbd>Delete</kbd> deletes, <kbd>A</kbd> adds and{" "}
      <kbd>U</kbd> or <kbd>Ctrl</kbd>+<kbd>Z</kbd> undoes.
    </p>
  </Fold>
);

export function PlaygroundLesson(): JSX.Element | null {
  const scene = useScene();
  return scene ? <Playground scene={scene} /> : null;
}

function Playground({ scene }: { scene: Scene }): JSX.Element {
  const values = useLiveValues(scene);
  useUndoKey();
  return (
    <Lesson
      wide
      stale={values.stale && values.value !== undefined}
      title="Move a point, and watch its value"
      intro={
        <p>
          Drag a point, or click an empty place to add one. Every value is worked out again as you move. With up to{" "}
          {MOST_EXACT_POINTS} points, the values are exact.
        </p>
      }
      notes={
        <>
          <Caveat title="Even good points lower out-of-class accuracy.">
            With two classes, most good points lower <Outside />, since a model that has seen only the other class gets
            all of that class right.
          </Caveat>
          <Caveat title="Close ranks may be in the wrong order.">
            The ± is one standard error of sampling. Other dev points would change the values further.
          </Caveat>
          <Caveat title="Each preset is one draw, chosen to be clear.">
            CS-Shapley wins at removal in the opening one. In most other draws of that preset, Data Shapley does. Press
            Draw again to see.
          </Caveat>
          <KeyHelp />
        </>
      }
    >
      <MainChoices />
      <Claim />
      <Figures scene={scene} values={values} />
      <MoreChoices />
    </Lesson>
  );
}

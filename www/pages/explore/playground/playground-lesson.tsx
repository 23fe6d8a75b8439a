import type { JSX } from "preact";
import type { Scene, Worth } from "../../../engine/protocol.ts";
import { Checkbox, Fold, Segmented, Select } from "../../../ui/controls.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { ClassChoice, ModelChoice, named, titled } from "../choices.tsx";
import { Caveat, Lesson, Outside } from "../lesson.tsx";
import { choose, menu, offer, RIVALS, SIZES, state } from "../state.ts";
import { useScene } from "../use-scene.ts";
import { BoardFigure } from "./board-figure.tsx";
import { clear, redraw } from "./edits.ts";
import { MOST_EXACT_POINTS, useLiveValues, type Values } from "./live-values.ts";
import { RanksFigure } from "./ranks-figure.tsx";
import { Readout } from "./readout.tsx";

const numbered = (values: number[]) => values.map((value) => ({ value, label: `${value}` }));

/** Until new values come, each point keeps its last one, even if others have been added or deleted. */
function worthsOf({ train }: Scene, values?: Values): (Worth | undefined)[] {
  const valued = values?.scene.train ?? [];
  const rows = train.map((point, row) => (valued.length === train.length ? row : valued.indexOf(point)));
  return rows.map((row) => values?.report.rows[row]?.worth ?? undefined);
}

function Stage({ scene }: { scene: Scene }): JSX.Element {
  const values = useLiveValues(scene);
  const { report, ranking } = values.value ?? {};
  const worths = worthsOf(scene, values.value);
  return (
    <>
      <div class="playground">
        <BoardFigure scene={scene} values={values} worths={worths} />
        <div class="stack">
          {report && <Readout scene={scene} report={report} worths={worths} busy={values.pending} />}
          {ranking && <RanksFigure ranking={ranking} />}
        </div>
      </div>
      {report?.warnings.map((warning) => (
        <Notice key={warning}>{warning}</Notice>
      ))}
    </>
  );
}

function MainChoices(): JSX.Element {
  const { preset, rival, showRival, showMap } = state.value;
  const methods = ["cs", rival].map((name, index) => ({
    value: index > 0,
    label: named(offer.methods, name)?.title ?? name,
  }));
  return (
    <div class="row">
      <Select label="Preset" value={preset} choices={titled(menu.presets)} onChange={(preset) => redraw({ preset })} />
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
      <ModelChoice />
      <Select
        label="Compare CS-Shapley with"
        value={rival}
        choices={titled(RIVALS)}
        hint={named(RIVALS, rival)?.advice}
        onChange={(rival) => choose({ rival, showRival: true })}
      />
      <div class="row">
        <Segmented
          label="Classes"
          value={classes}
          choices={numbered([2, 3])}
          onChange={(classes) => redraw({ classes, subject: 0 })}
        />
        <Segmented label="Points" value={size} choices={numbered(SIZES)} onChange={(size) => redraw({ size })} />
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
      <kbd>U</kbd> undoes.
    </p>
  </Fold>
);

export function PlaygroundLesson(): JSX.Element {
  const scene = useScene();
  return (
    <Lesson
      title="Move a point, and watch its worth"
      intro={
        <>
          <p>
            Drag a point, or click an empty place to add one. Every point is valued again as you move, and more
            precisely while you rest. Up to {MOST_EXACT_POINTS} points, the values are exact.
          </p>
          <p>
            <b>{named(menu.presets, state.value.preset)?.hint}</b>
          </p>
          <p>Ordinary Data Shapley shares out plain accuracy instead. Switch to it, and see whose rank moves.</p>
        </>
      }
      notes={
        <>
          <Caveat title="A fall in out-of-class accuracy is no fault.">
            With two classes, most good points lower <Outside />, since a model that has seen only the other class gets
            all of that class right.
          </Caveat>
          <Caveat title="Near ranks are uncertain.">
            The ± is one standard error of sampling. It says nothing about luck in the dev points.
          </Caveat>
          <KeyHelp />
        </>
      }
    >
      <MainChoices />
      {scene && <Stage scene={scene} />}
      <MoreChoices />
    </Lesson>
  );
}

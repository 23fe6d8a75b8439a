// The in-class and out-of-class contributions of a whole table, on handwritten digits.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ClassMatrix } from "../../effects/class-matrix.tsx";
import { inPoints } from "../../effects/mean-effect.tsx";
import { pictureOf } from "../../effects/pixels.ts";
import type { Confusion, Reading, ValueResult } from "../../engine/protocol.ts";
import { bytesOf } from "../../samples/index.ts";
import { useAnswer } from "../../shell/engine.ts";
import { Figure } from "../../ui/figure.tsx";
import { signed } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { Caveat, Lesson } from "./lesson.tsx";
import { longWork } from "./long-work.tsx";
import { choose, engine, requestFor, state } from "./state.ts";

const PICTURES = 10;

const useValuing = longWork<"value">("Valuing 400 pictures");

let digits: Reading | undefined;

async function readDigits(): Promise<Reading> {
  const [file, dev] = await Promise.all([
    bytesOf(() => import("../../samples/four_digits.csv")),
    bytesOf(() => import("../../samples/four_digits-dev.csv")),
  ]);
  digits ??= await engine.read("readTable", { file, dev }, {}, []);
  return digits;
}

interface Shown {
  result: ValueResult;
  picture(row: number): string | undefined;
}

function Behind({ result, picture, cell }: Shown & { cell: Confusion }): JSX.Element {
  const { own, other, mistakes } = cell;
  const harm = (row: number) => result.rows.find((each) => each.row === row)?.deltaByClass?.[other] ?? 0;
  return (
    <section class="card stack behind" aria-label="The chosen cell">
      <p class="outcome-text" role="status">
        <b>
          The model reads {mistakes} {other}
          {mistakes > 1 && "s"} as {own}.
        </b>{" "}
        These training pictures, all labelled {own}, harm the {other}s most:
      </p>
      <ul class="pictures">
        {cell.rows.slice(0, PICTURES).map((row) => (
          <li key={row}>
            <img src={picture(row)} alt={`Row ${row}`} />
            {signed(inPoints(harm(row)), 2)}
          </li>
        ))}
      </ul>
      <p class="outcome-text">
        Under each is its mean effect on the {other}s, in points of accuracy. Do they look like {own}s to you?
      </p>
    </section>
  );
}

function Matrix({ result, picture }: Shown): JSX.Element {
  const { confusions = [] } = result;
  const cell = confusions.find(({ own, other }) => `${own} ${other}` === state.value.cell) ?? confusions[0];
  return (
    <div class="columns fills digits">
      <Figure
        title="The matrix of classes"
        caption="Green cells are in-class, and the others out-of-class. Pick a red one."
      >
        <ClassMatrix
          result={result}
          pictureOf={picture}
          chosen={cell}
          onPick={({ own, other }) => choose({ cell: `${own} ${other}` })}
        />
      </Figure>
      {cell && <Behind result={result} picture={picture} cell={cell} />}
    </div>
  );
}

export function MatrixLesson(): JSX.Element {
  const { value: reading, error: unread } = useAnswer(readDigits, []);
  const job = useMemo(
    () => reading && { request: requestFor("value", { wholeOrders: false }), dataset: reading.dataset as Uint8Array },
    [reading],
  );
  const { run, line } = useValuing(job);
  const error = unread ?? run?.error;
  const result = run?.result?.confusions && run.result;
  return (
    <Lesson
      wide
      title="Which class helps, or harms, which?"
      intro={
        <p>
          Here are 400 handwritten digits, 30 of which we gave a wrong label. CS-Shapley measures what each picture does
          to each class. Add that up over the pictures with the same label, and you have one line of the{" "}
          <b>matrix of classes</b>.
        </p>
      }
      notes={
        <>
          <Caveat title="Reading a cell.">
            Its line is the label of the training pictures, and its column is the true class of the dev pictures. It
            counts the dev pictures that the model gives that label. The signed number is what those training pictures
            do to that class, in points of accuracy.
          </Caveat>
          <Caveat title="What it adds to a confusion matrix.">
            A confusion matrix has the same counts, but cannot say why. Here each cell leads to the training rows behind
            it. Its bar is the share of the harm that the five worst do.
          </Caveat>
          <Caveat title="Harm does not prove a wrong label.">
            We relabelled twelve eights as three, twelve nines as five, and six fives as eight. The pictures behind any
            other cell may just be hard to read.
          </Caveat>
        </>
      }
    >
      {error && <Notice>{error}</Notice>}
      {reading && result ? (
        <Matrix result={result} picture={(row) => pictureOf(reading, reading.numbers.indexOf(row))} />
      ) : (
        !error && <p class="card soft">Training models on the digits…</p>
      )}
      {line}
    </Lesson>
  );
}

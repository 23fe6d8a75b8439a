// A study on one page, as a file that needs nothing else and runs nothing.
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { idOf } from "../engine/cells.ts";
import type {
  Command,
  Decisions,
  Effect,
  Options,
  Reading,
  ReviewResult,
  SourcesResult,
  Verdict,
} from "../engine/protocol.ts";
import { count, percent, plural } from "../ui/format.ts";
import { commandLine } from "./command.ts";
import { ANNOTATORS_KEY, AnnotatorsTable, SourcesTable, sourcesKey, WrongsTable } from "./tables.tsx";

import { decisionText, inFull, verdictOn, verdictsOn } from "./verdicts.ts";

interface Cleaning {
  /** Of the labels as they were given. */
  review: ReviewResult;
  decisions: Decisions;
  /** True if the decisions are the review's own advice. */
  advised: boolean;
  /** On the decisions, and on their effect. */
  verdicts: Verdict[];
  effect?: Effect;
}

export interface Reported {
  file: string;
  reading: Reading;
  options: Options;
  cleaning?: Cleaning;
  sources?: SourcesResult;
  /** How many decisions were carried out before the sources were valued. */
  sourcesAfter?: number;
}

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 46rem; margin: 1.5rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font: 600 1.6rem/1.2 Georgia, serif }
h2 { margin: 1.3rem 0 .3rem; font-size: 1.05rem }
p, ul, table { margin: .4rem 0 }
table { width: 100%; border-collapse: collapse; font-size: .9rem; overflow-wrap: break-word }
th, td { padding: .2rem .4rem; border-bottom: 1px solid #8884; text-align: left }
tbody th { font-weight: 400 }
.number { text-align: right; font-variant-numeric: tabular-nums }
.small { font-size: .85rem }
pre { padding: .6rem; background: #8882; white-space: pre-wrap }
@media print { :root { font-size: 12px } body { margin: 0 auto } }`;

function Data({ options, reading: { summary, heldOut, numbers } }: Reported): JSX.Element {
  const { rows, columns, classes, label } = summary;
  const having = (role: string) =>
    columns
      .filter((column) => column.role === role)
      .map(({ name }) => name)
      .join(", ");
  const facts = {
    "Left out": having("ignored"),
    Group: having("group"),
    Source: having("source"),
    Sample: numbers.length < rows && plural(numbers.length, "row"),
    "Dev rows": options.dev,
    "Test rows": options.test ?? (!options.latest && heldOut.length > 0 && `${count(heldOut.length)} held out`),
    "Latest rows, set aside to judge": options.latest && count(heldOut.length),
    "Your model’s probabilities": options.chances,
    "File of votes": options.votes,
    "File of checks": options.checked,
  };
  return (
    <p>
      {plural(rows, "row")} and {plural(columns.length, "column")}. The label is “{columns[label]?.name}”:{" "}
      {summary.numeric ? "a number" : classes.map((each) => `${each.name} (${count(each.count)})`).join(", ")}.{" "}
      {Object.entries(facts).map(([name, fact]) => fact && `${name}: ${fact}. `)}
    </p>
  );
}

function Labels({ review, reading }: Cleaning & { reading: Reading }): JSX.Element {
  const { message, grounds } = verdictOn("wrong-labels", review) ?? {};
  return (
    <>
      {review.byAnnotator && (
        <>
          <h2>Consensus</h2>
          <p>{inFull(verdictOn("consensus", review))}</p>
          <AnnotatorsTable annotators={review.byAnnotator} />
          <p class="small">{ANNOTATORS_KEY}</p>
        </>
      )}
      <h2>Wrong labels</h2>
      <p>
        <b>{message}</b> {grounds} {inFull(verdictOn("limits", review))}
      </p>
      {[...verdictsOn("learnt", review), ...verdictsOn("next-checks", review)].map((verdict) => (
        <p key={verdict.message}>{inFull(verdict)}</p>
      ))}
      <WrongsTable
        by={reading.summary.numeric ? "Third of the target" : "Class"}
        review={review}
        wrongs={review.byClass}
      />
      {review.bySource && <WrongsTable by="Source" review={review} wrongs={review.bySource} />}
      <p class="small">{inFull(verdictOn("twins", review))}</p>
    </>
  );
}

function Decided({ reading, decisions, advised, effect, ...judged }: Cleaning & { reading: Reading }): JSX.Element {
  const places = new Map(reading.numbers.map((row, place) => [row, place]));
  const byKind = new Map<string, string[]>();
  for (const [row, decision] of decisions.toSorted(([a], [b]) => a - b)) {
    const id = idOf(reading, places.get(row) ?? -1);
    const rows = byKind.get(decisionText(decision)) ?? [];
    rows.push(id ? `${row} (${id})` : String(row));
    byKind.set(decisionText(decision), rows);
  }
  return (
    <>
      <h2>{advised ? "Advised changes" : "Decisions"}</h2>
      <p>{decisions.length === 0 ? "None." : inFull(verdictOn("advice", judged))}</p>
      <ul class="small">
        {[...byKind].map(([kind, rows]) => (
          <li key={kind}>
            <b>
              {plural(rows.length, "row")} to {kind}:
            </b>{" "}
            {rows.join(", ")}
          </li>
        ))}
      </ul>
      {decisions.length > 0 && <h2>Their effect</h2>}
      {decisions.length > 0 && (
        <p>
          {effect
            ? `${inFull(verdictOn("effect", judged))} It was ${percent(effect.before, 1)} before, and is ${percent(effect.after, 1)} after.`
            : "Unknown, since there are no test rows."}
        </p>
      )}
    </>
  );
}

function Sources({ result, after }: { result: SourcesResult; after?: number }): JSX.Element {
  return (
    <>
      <h2>{result.areAnnotators ? "What each annotator adds" : "Sources"}</h2>
      <p>
        {inFull(verdictOn("sources", result))}
        {after ? ` They were valued after ${plural(after, "decision")}: to repeat that, give the cleaned table.` : ""}
      </p>
      <SourcesTable result={result} />
      <p class="small">
        {sourcesKey(result)} {inFull(verdictOn("pay", result))}
      </p>
      <ul>
        {verdictsOn("source", result).map((verdict) => (
          <li key={verdict.message}>{inFull(verdict)}</li>
        ))}
      </ul>
      <p>{inFull(verdictOn("dropping", result))}</p>
    </>
  );
}

function Report(reported: Reported): JSX.Element {
  const { file, reading, options, cleaning, sources } = reported;
  const warnings = new Set([...(cleaning?.review.warnings ?? []), ...(sources?.warnings ?? [])]);
  // With votes, the label may be no column of the file.
  const label = reading.summary.votes > 0 ? options.label : reading.summary.columns[reading.summary.label]?.name;
  const repeat = (command: Command) => commandLine(command, file, { ...options, label });
  const commands = [cleaning && repeat("review"), sources && repeat("sources")].filter(Boolean);
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{`Report on ${file}`}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <h1>Report on {file}</h1>
        <Data {...reported} />
        <h2>Warnings</h2>
        {warnings.size === 0 ? (
          <p>None.</p>
        ) : (
          <ul class="small">
            {[...warnings].map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        )}
        {cleaning && <Labels {...cleaning} reading={reading} />}
        {cleaning && <Decided {...cleaning} reading={reading} />}
        {sources && <Sources result={sources} after={reported.sourcesAfter} />}
        <h2>To repeat it</h2>
        <pre>{commands.join("\n")}</pre>
      </body>
    </html>
  );
}

export const reportHtml = (reported: Reported): string =>
  `<!doctype html>\n${renderToString(<Report {...reported} />)}\n`;

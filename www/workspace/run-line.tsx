// How far the work on the table has got: its reading, and then the page's runs.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { count, duration } from "../ui/format.ts";
import { ProgressLine, type Status } from "../ui/progress.tsx";
import { cancelReading, workspace } from "./table.ts";

function Stopwatch(): JSX.Element {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const clock = setInterval(() => setSeconds((seconds) => seconds + 1), 1000);
    return () => clearInterval(clock);
  }, []);
  return <p class="soft small">{seconds > 0 && `${duration(seconds)} so far. A large file can take half a minute.`}</p>;
}

interface Props {
  /** Missing while there is no table that can be used. */
  status?: Status;
  share?: number;
  /** For screen readers, once the work has ended or stopped. */
  outcome?: string;
  onStop(): void;
  onContinue(): void;
  children: ComponentChildren;
}

export function RunLine({ status, outcome, ...line }: Props): JSX.Element {
  const { busy, draft } = workspace.value;
  const pictures = busy?.pictures;
  return (
    <div>
      {busy && (
        <ProgressLine
          status="running"
          share={pictures && pictures.done / pictures.all}
          onStop={cancelReading}
          onContinue={cancelReading}
        >
          <p>
            <b>Reading {busy.name}…</b>
          </p>
          {pictures ? (
            <p class="soft small">
              {count(pictures.done)} of {count(pictures.all)} pictures
            </p>
          ) : (
            <Stopwatch key={busy.halt} />
          )}
        </ProgressLine>
      )}
      {!busy && status && <ProgressLine status={status} {...line} />}
      {!busy && draft && <p class="card flush">There are no results until this table can be used.</p>}
      <p class="unseen" role="status">
        {!busy && status !== "running" && outcome}
      </p>
    </div>
  );
}

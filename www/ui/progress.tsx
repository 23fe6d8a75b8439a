import type { ComponentChildren, JSX } from "preact";

export type Status = "running" | "stopped" | "done";

interface Props {
  status: Status;
  /** From 0 to 1, if it is known. */
  share?: number;
  onStop(): void;
  onContinue(): void;
  /** What is going on, in words. */
  children: ComponentChildren;
}

export function ProgressLine({ status, share, onStop, onContinue, children }: Props): JSX.Element {
  const running = status === "running";
  return (
    <div class="progress-line" data-status={status}>
      <div>{children}</div>
      {status !== "done" && (
        <button type="button" class="screen-only" onClick={running ? onStop : onContinue}>
          {running ? "Stop" : "Continue"}
        </button>
      )}
      {status !== "done" && <progress aria-label="Progress" value={running ? share : (share ?? 0)} />}
    </div>
  );
}

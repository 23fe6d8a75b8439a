// What the Value page shows. It outlives the page, so leaving and coming back loses nothing.
import { signal } from "@preact/signals";
import type { Forecast, Report, Request, ReviewReport, Settings, Task } from "../../engine/protocol.ts";
import type { Status } from "../../ui/progress.tsx";
import type { Decisions } from "../../workspace/decisions.ts";
import type { UsableTable } from "../../workspace/table.ts";

export type Choices = Pick<Request, "settings" | "stop">;

/** What is valued: a table with some decisions applied. */
export interface Subject {
  table: UsableTable;
  applied: Decisions;
}

/** A result keeps its subject, so it is never read against another table. */
export interface Result<Kind> {
  subject: Subject;
  request: Request;
  report: Kind;
}

export interface Activity {
  status: Status;
  /** True while the labels are checked, for which the valuation pauses. */
  reviewing?: boolean;
  /** False until the first values for the present table and choices arrive. */
  fresh?: boolean;
  share?: number;
  seconds?: number;
  secondsLeft?: number;
  slow?: Forecast | null;
  error?: string;
}

export const choices = signal<Choices>();
export const valued = signal<Result<Report>>();
export const reviewed = signal<Result<ReviewReport>>();
export const activity = signal<Activity>({ status: "running" });

export const view = signal<"values" | "review">("values");
/** Places among the table's rows. */
export const selected = signal<number>();
export const hovered = signal<number>();

export function changeSettings(change: Partial<Settings>): void {
  if (choices.value) choices.value = { ...choices.value, settings: { ...choices.value.settings, ...change } };
}

export function requestFor<T extends Task>(
  task: T,
  { table, applied }: Subject,
  chosen: Choices,
): Request & { task: T } {
  return { task, data: table.data, decisions: [...applied], ...chosen };
}

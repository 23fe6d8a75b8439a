import type { JSX } from "preact";
import type { Options, Notice as Warning } from "../engine/protocol.ts";
import { Fold } from "../ui/controls.tsx";
import { plural } from "../ui/format.ts";
import { Notice } from "../ui/notice.tsx";
import { guessesAnnotators } from "./annotators.tsx";
import { Remedies } from "./offers.tsx";

const SHOWN = 3;

const items = (messages: string[]): JSX.Element => (
  <ul>
    {messages.map((message) => (
      <li key={message}>{message}</li>
    ))}
  </ul>
);

interface Props {
  notices: Warning[];
  onSetting(change: Options): void;
}

export function Warnings({ notices: all, onSetting }: Props): JSX.Element | null {
  // That one is a question, beside the table’s name.
  const notices = all.filter((notice) => !guessesAnnotators(notice));
  if (notices.length === 0) return null;
  const messages = [...new Set(notices.map(({ message }) => message))];
  const rest = messages.slice(SHOWN);
  return (
    <Notice tone="warning">
      {items(messages.slice(0, SHOWN))}
      {rest.length > 0 && <Fold title={plural(rest.length, "more warning")}>{items(rest)}</Fold>}
      <div class="row remedies screen-only">
        <Remedies remedies={notices.map(({ remedy }) => remedy)} onSetting={onSetting} />
      </div>
    </Notice>
  );
}

// Buttons that do what a notice or a refusal advises.
import type { JSX } from "preact";
import { remedied, specOf } from "../engine/options.ts";
import type { Options, Remedy } from "../engine/protocol.ts";
import { changeOptions, chooseRole, latestOrigin, roleGivenBy } from "./table.ts";

interface Props {
  remedies: (Remedy | null)[];
  /** Takes a change that is not about reading the table. Without it, such remedies are not offered. */
  onSetting?(change: Options): void;
}

const readsAgain = ({ option }: Remedy): boolean => ["read", "data"].includes(specOf(option)?.part ?? "");

function follow(remedy: Remedy, onSetting: Props["onSetting"]): void {
  const role = roleGivenBy(remedy.option);
  if (role) chooseRole(String(remedy.value), role);
  else (readsAgain(remedy) ? changeOptions : onSetting)?.(remedied(latestOrigin()?.options ?? {}, remedy));
}

/** A remedy whose value only the user knows gets no button, since the page has a control for it. */
export function Remedies({ remedies, onSetting }: Props): JSX.Element {
  const usable = remedies.flatMap((it) => (it && it.value !== null && (onSetting || readsAgain(it)) ? [it] : []));
  return (
    <>
      {[...new Map(usable.map((remedy) => [remedy.action, remedy]))].map(([action, remedy]) => (
        <button key={action} type="button" onClick={() => follow(remedy, onSetting)}>
          {action}
        </button>
      ))}
    </>
  );
}

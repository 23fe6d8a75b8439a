import type { ComponentChildren, JSX } from "preact";

interface Props {
  tone?: "note" | "warning" | "error";
  children: ComponentChildren;
}

export function Notice({ tone = "note", children }: Props): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === "error" ? "alert" : "status"}>
      {children}
    </div>
  );
}

export const DamagedLink = (): JSX.Element => (
  <Notice tone="warning">This link is damaged or comes from a newer version, so the default example is shown.</Notice>
);

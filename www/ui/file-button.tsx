import type { JSX } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  label: string;
  primary?: boolean;
  onFile(file: File): void;
}

export function FileButton({ label, primary, onFile }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (chooser: HTMLInputElement) => {
    const file = chooser.files?.[0];
    // Otherwise choosing the same file again would not be a change.
    chooser.value = "";
    if (file) onFile(file);
  };
  return (
    <>
      <button type="button" class={primary ? "primary" : undefined} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input ref={input} type="file" hidden aria-label={label} onChange={({ currentTarget }) => take(currentTarget)} />
    </>
  );
}

import type { JSX } from "preact";

const KEY = "shapley-lab-theme";

/** A browser that refuses storage, as it may in a frame, forgets the choice. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

withStorage((storage) => {
  document.documentElement.style.colorScheme = storage.getItem(KEY) ?? "";
});

/** The system's theme is the default; a projector often wants the other one. */
function switchTheme(): void {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
  withStorage((storage) => storage.setItem(KEY, style.colorScheme));
}

export function ThemeButton(): JSX.Element {
  return (
    <button type="button" class="quiet icon" onClick={switchTheme} title="Light or dark" aria-label="Light or dark">
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="7" fill="none" stroke="currentColor" stroke-width="1.5" />
        <path d="M10 3a7 7 0 0 1 0 14z" fill="currentColor" />
      </svg>
    </button>
  );
}

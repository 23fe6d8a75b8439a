import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { pngFile, svgFile } from "./chart-file.ts";
import { download } from "./download.ts";
import { Menu } from "./menu.tsx";

const SAVE_ICON = (
  <svg
    viewBox="0 0 16 16"
    aria-hidden="true"
    fill="none"
    stroke="currentColor"
    stroke-width="1.4"
    stroke-linecap="round"
  >
    <path d="M8 2.5v7.5M5 7l3 3 3-3M3 13h10" />
  </svg>
);

interface Props {
  title: string;
  caption?: ComponentChildren;
  /** More buttons, beside the menu of downloads. */
  tools?: ComponentChildren;
  /** True while it is of earlier settings. */
  stale?: boolean;
  /** Holds one `svg.chart`, which is what downloads. */
  children: ComponentChildren;
}

export function Figure({ title, caption, tools, stale, children }: Props): JSX.Element {
  const figure = useRef<HTMLElement>(null);
  const save = async (format: "svg" | "png") => {
    const chart = figure.current?.querySelector<SVGSVGElement>("svg.chart");
    const name = title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "");
    if (chart) download(`${name}.${format}`, await (format === "svg" ? svgFile : pngFile)(chart, title));
  };
  return (
    <figure class="card figure" ref={figure} aria-busy={stale}>
      <div class="figure-head">
        <h3>{title}</h3>
        <div class="figure-tools">
          {tools}
          <Menu title={SAVE_ICON} label={`Download “${title}”`}>
            {(["svg", "png"] as const).map((format) => (
              <button
                key={format}
                type="button"
                class="quiet"
                aria-label={`Download “${title}” as ${format.toUpperCase()}`}
                onClick={() => save(format)}
              >
                Download as {format.toUpperCase()}
              </button>
            ))}
          </Menu>
        </div>
      </div>
      {children}
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

// A chart on the page, as a file that stands without the page's style sheets.

const COLOURS = ["fill", "stroke", "stop-color"];
const STYLES = [
  ...COLOURS,
  ...["stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin", "stroke-opacity", "fill-opacity"],
  ...[
    "opacity",
    "display",
    "font-family",
    "font-size",
    "font-weight",
    "text-anchor",
    "dominant-baseline",
    "paint-order",
  ],
];
const PIXELS_A_POINT = 3;

/** Drawing programs know rgb() but not color(srgb …), which is how a browser gives a mixed colour. */
const portable = (colour: string): string =>
  colour.replace(/^color\(srgb (\S+) (\S+) ([^\s)]+).*/, (_, ...parts: string[]) => {
    return `rgb(${parts.slice(0, 3).map((part) => Math.round(255 * Number(part)))})`;
  });

function standalone(chart: SVGSVGElement): string {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll("*")];
  [chart, ...chart.querySelectorAll("*")].forEach((element, index) => {
    const style = getComputedStyle(element);
    const written = STYLES.map((name) => `${name}:${portable(style.getPropertyValue(name))}`);
    if (element instanceof SVGElement && element.style.transform) written.push(`transform:${element.style.transform}`);
    for (const name of [...COLOURS, "class"]) copies[index]?.removeAttribute(name);
    copies[index]?.setAttribute("style", written.join(";"));
  });
  const { width, height } = chart.getBoundingClientRect();
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  const paper = document.createElementNS(copy.namespaceURI, "rect");
  const backing = {
    x: "-100%",
    y: "-100%",
    width: "300%",
    height: "300%",
    fill: getComputedStyle(document.body).backgroundColor,
  };
  for (const [name, value] of Object.entries(backing)) paper.setAttribute(name, value);
  copy.prepend(paper);
  return new XMLSerializer().serializeToString(copy);
}

export const svgFile = (chart: SVGSVGElement): Blob => new Blob([standalone(chart)], { type: "image/svg+xml" });

export async function pngFile(chart: SVGSVGElement): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgFile(chart)) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PIXELS_A_POINT, image.height * PIXELS_A_POINT);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

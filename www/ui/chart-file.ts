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
const [MARGIN, TITLE_ROOM] = [12, 28];

/** Drawing programs know rgb() but not color(srgb …), which is how a browser gives a mixed colour. */
const portable = (colour: string): string =>
  colour.replace(/^color\(srgb (\S+) (\S+) ([^\s)]+).*/, (_, ...parts: string[]) => {
    return `rgb(${parts.slice(0, 3).map((part) => Math.round(255 * Number(part)))})`;
  });

/** Drawing programs ignore `vector-effect`, and would scale a marker's outline with the marker. */
function strokeWidthOf(element: Element, chart: SVGSVGElement): string[] {
  if (!(element instanceof SVGGraphicsElement) || !element.hasAttribute("vector-effect")) return [];
  const scale = (element.getScreenCTM()?.a ?? 1) / (chart.getScreenCTM()?.a ?? 1);
  return [`stroke-width:${Number.parseFloat(getComputedStyle(element).strokeWidth) / scale}px`];
}

async function asDataUrl(url: string): Promise<string> {
  if (url.startsWith("data:")) return url;
  const [reader, blob] = [new FileReader(), await (await fetch(url)).blob()];
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(blob);
  });
  return String(reader.result);
}

/** The page's own font, inside the file. A program that ignores this takes the next of the font families. */
async function fontRule(): Promise<string> {
  for (const { cssRules, href } of document.styleSheets) {
    const face = [...cssRules].find((rule) => rule instanceof CSSFontFaceRule && rule.cssText.includes("Inter"));
    const [, url] = face?.cssText.match(/url\("?([^")]+)/) ?? [];
    if (face && url) return face.cssText.replace(url, await asDataUrl(new URL(url, href ?? location.href).href));
  }
  return "";
}

async function standalone(chart: SVGSVGElement, title: string): Promise<string> {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll("*")];
  [chart, ...chart.querySelectorAll("*")].forEach((element, index) => {
    const style = getComputedStyle(element);
    const written = STYLES.map((name) => `${name}:${portable(style.getPropertyValue(name))}`);
    if (element instanceof SVGElement && element.style.transform) written.push(`transform:${element.style.transform}`);
    for (const name of [...COLOURS, "class", "vector-effect"]) copies[index]?.removeAttribute(name);
    copies[index]?.setAttribute("style", [...written, ...strokeWidthOf(element, chart)].join(";"));
  });
  const make = (tag: string, text: string, attributes: object = {}) => {
    const element = Object.assign(document.createElementNS(copy.namespaceURI, tag), { textContent: text });
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  const { width, height } = chart.viewBox.baseVal;
  const page = {
    x: -MARGIN,
    y: -MARGIN - TITLE_ROOM,
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN + TITLE_ROOM,
  };
  const size = { viewBox: Object.values(page).join(" "), width: page.width, height: page.height };
  for (const [name, value] of Object.entries(size)) copy.setAttribute(name, String(value));
  copy.prepend(
    make("title", title),
    make("rect", "", { ...page, fill: getComputedStyle(chart.closest(".card") ?? document.body).backgroundColor }),
    make("text", title, {
      y: 14 - TITLE_ROOM,
      "font-size": Math.min(15, (1.7 * width) / title.length),
      "font-weight": 650,
    }),
  );
  copy.append(make("style", await fontRule().catch(() => "")));
  // A name from a file may hold characters that XML forbids.
  return new XMLSerializer().serializeToString(copy).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}

export const svgFile = async (chart: SVGSVGElement, title: string): Promise<Blob> =>
  new Blob([await standalone(chart, title)], { type: "image/svg+xml" });

export async function pngFile(chart: SVGSVGElement, title: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(await svgFile(chart, title)) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PIXELS_A_POINT, image.height * PIXELS_A_POINT);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

// Wrong labels among sentences and pictures, beside cleanlab.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { albumOf, packedFolder } from "../www/engine/pictures.ts";
import type { Album } from "../www/engine/protocol.ts";
import { reviewOf, uniformly } from "./noise.ts";
import { askPeer } from "./peers.ts";
import { type Precisions, writeAnswer } from "./review.ts";
import { type Row, SCRATCH, writeSplit } from "./splits.ts";
import { markdown, mean, secondsOf, withEngine } from "./support.ts";

/** Nothing was tuned on these. */
const SEEDS = [4001, 4002, 4003, 4004, 4005];
const WEIGHTS = ".cache/resnet18.safetensors";

export async function questions(): Promise<Row[]> {
  const lines = (await readFile("www/samples/questions.csv", "utf8")).trim().split(/\r?\n/).slice(1);
  return lines.map((line) => ({ cells: line.replace(/,[^,]*$/, ""), label: line.replace(/.*,/, "") }));
}

/** `ours` gives the file that the review reads, if that is not the peers' table. */
async function compared(
  name: string,
  header: string,
  clean: Row[],
  ours?: (rows: Row[]) => Promise<string>,
): Promise<string[]> {
  const folders = [];
  for (const seed of SEEDS) {
    const noisy = uniformly(clean, 0.1, `${name} ${seed}`);
    const split = await writeSplit(header, noisy, []);
    const result = await reviewOf({ ...split, train: (await ours?.(noisy)) ?? split.train });
    folders.push(
      await writeAnswer(
        split,
        result,
        noisy.map((row, index) => row !== clean[index]),
      ),
    );
  }
  const scores = await askPeer<Precisions[]>("beyond", folders);
  return [
    name,
    ...(["ours", "cleanlab"] as const).map((method) => mean(scores.map((score) => score[method])).toFixed(3)),
  ];
}

async function pictures(data: string, weights?: Uint8Array): Promise<string[]> {
  const zip = await readFile(join(data, "../beyond/vehicles.zip"));
  let file: Uint8Array = zip;
  const seconds = await secondsOf(async () => {
    file = await withEngine(2, async (engine) => albumOf(engine, (await packedFolder(engine, zip)) ?? [], { weights }));
  });
  const [format, album]: [string, Album] = JSON.parse(new TextDecoder().decode(file));
  const rows = album.pictures.map(({ path, features }) => ({
    cells: features.join(),
    label: path.replace(/\/.*/, ""),
  }));
  const refiled = async (noisy: Row[]) => {
    const moved = album.pictures.map((picture, index) => ({ ...picture, path: `${noisy[index]?.label}/${index}.jpg` }));
    await mkdir(SCRATCH, { recursive: true });
    await writeFile(join(SCRATCH, "album"), JSON.stringify([format, { ...album, pictures: moved }]));
    return join(SCRATCH, "album");
  };
  const header = `${album.pictures[0]?.features.map((_, at) => `f${at}`)},label`;
  return [
    ...(await compared(`300 pictures, ${weights ? "ResNet-18" : "pixels"}`, header, rows, refiled)),
    seconds.toFixed(1),
  ];
}

export async function beyond(data: string): Promise<string> {
  const weights = await readFile(WEIGHTS).catch(() =>
    Promise.reject(new Error(`Run npm test first, which fetches ${WEIGHTS}.`)),
  );
  const lines = [
    [...(await compared("640 questions", "text,label", await questions())), ""],
    await pictures(data, weights),
    await pictures(data),
  ];
  return markdown(["Rows", "Review", "cleanlab", "Features on two cores, s"], lines);
}

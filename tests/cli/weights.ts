import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.ts";

const NAME = "timm/resnet18.a1_in1k";

/** The path of ResNet-18's weights, which are fetched once; nothing if they cannot be. */
export async function fetchedWeights() {
  const path = join(root, ".cache/resnet18.safetensors");
  if (existsSync(path)) return path;
  try {
    const reply = await fetch(
      `${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/${NAME}/resolve/main/model.safetensors`,
    );
    if (!reply.ok) throw new Error(`status ${reply.status}`);
    mkdirSync(join(root, ".cache"), { recursive: true });
    writeFileSync(`${path}.part`, Buffer.from(await reply.arrayBuffer()));
    renameSync(`${path}.part`, path);
    return path;
  } catch (error) {
    console.warn(`The weights of ${NAME} could not be fetched: ${error.message}`);
  }
}

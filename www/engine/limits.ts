import { Refusal } from "./protocol.ts";

const MOST_MEGABYTES = 500;

/** The core checks this too; checking first saves loading a huge file only to refuse it. */
export function checkFileSize(name: string, bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) {
    throw new Refusal(`${name} is ${Math.ceil(bytes / 2 ** 20)} MB, and the limit is ${MOST_MEGABYTES} MB a file.`);
  }
}

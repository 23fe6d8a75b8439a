declare module "*.css";

declare module "*.csv" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.wasm" {
  /** A URL on the site; the bytes themselves, gzipped, in the one-file app. */
  const source: string | Uint8Array<ArrayBuffer>;
  export default source;
}

interface ImportMeta {
  /** The files of a folder, which webpack finds when it builds. */
  webpackContext(
    folder: string,
    options: { recursive: boolean; regExp: RegExp },
  ): { keys(): string[]; (key: string): string };
}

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

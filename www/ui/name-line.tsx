import type { JSX } from "preact";

/** For the top of a printed worksheet. */
export const NameLine = (): JSX.Element => <p class="print-only">Name: ______________________________</p>;

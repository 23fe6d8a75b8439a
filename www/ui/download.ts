/** Hands the reader a file, made in memory. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** The byte-order mark makes Excel read the file as UTF-8. */
export const downloadCsv = (name: string, making: Promise<string>): Promise<void> =>
  making.then(
    (csv) => download(name, new Blob(["\ufeff", csv], { type: "text/csv" })),
    (error: Error) => alert(`${name} could not be made. ${error.message}`),
  );

/** Hands the reader a file, made in memory. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

const WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** CSV, unless the name says that it is a workbook. The byte-order mark makes Excel read CSV as UTF-8. */
export const downloadTable = (name: string, making: Promise<string | Uint8Array>): Promise<void> =>
  making.then(
    (made) => {
      const content = made as BlobPart;
      download(
        name,
        name.endsWith(".xlsx")
          ? new Blob([content], { type: WORKBOOK })
          : new Blob(["\ufeff", content], { type: "text/csv" }),
      );
    },
    (error: Error) => alert(`${name} could not be made. ${error.message}`),
  );

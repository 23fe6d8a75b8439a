// Numbers as a reader expects them: a real minus sign, thousands marked, and no more digits than mean something.

const formats = new Map<string, Intl.NumberFormat>();

function write(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat("en", { signDisplay: "negative", ...options });
  formats.set(key, format);
  return format.format(value).replace("-", "−");
}

const places = (digits: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

export const count = (value: number): string => write(value, places(0));

export const fixed = (value: number, digits: number): string => write(value, places(digits));

export const signed = (value: number, digits: number): string =>
  write(value, { ...places(digits), signDisplay: "exceptZero" });

export const significant = (value: number, digits = 3): string => write(value, { maximumSignificantDigits: digits });

export const percent = (share: number, digits = 0): string => write(share, { ...places(digits), style: "percent" });

/** The decimal places that show three digits of a number of this size. */
export const placesFor = (size: number): number =>
  size > 0 ? Math.min(10, Math.max(0, 2 - Math.floor(Math.log10(size)))) : 2;

export const plural = (amount: number, one: string, many = `${one}s`): string =>
  `${count(amount)} ${amount === 1 ? one : many}`;

export function duration(seconds: number): string {
  if (seconds < 9.95) return `${fixed(Math.max(seconds, 0.1), 1)} s`;
  if (seconds < 100) return `${count(seconds)} s`;
  return seconds < 6000 ? `${count(seconds / 60)} min` : `${significant(seconds / 3600, 2)} h`;
}

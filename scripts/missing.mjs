// @ts-check

/**
 * Whether a check must be skipped for want of a tool. Under CI it throws instead, since nobody would see the skip.
 * @type {(name: string, found: unknown) => boolean}
 */
export function isMissing(name, found) {
  if (found) return false;
  if (process.env.CI) throw new Error(`${name} is missing, and CI skips nothing.`);
  console.warn(`${name} is missing, so what needs it is skipped.`);
  return true;
}

/** For lists whose length the core or the link's schema fixes. */
export const nth = <Item>(items: readonly Item[], index: number): Item => items[index] as Item;

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

const conjunction = new Intl.ListFormat("en-GB");

export const listed = (words: string[]): string => conjunction.format(words);

// Votes to start from.

export interface Assembly {
  title: string;
  parties: { name: string; seats: string }[];
  quota: string;
}

const assembly = (title: string, quota: number, seats: Record<string, number>): Assembly => ({
  title,
  quota: String(quota),
  parties: Object.entries(seats).map(([name, count]) => ({ name, seats: String(count) })),
});

export const COUNCIL = assembly("A council", 6, { North: 4, East: 3, South: 2, West: 1 });

export const ASSEMBLIES = [
  COUNCIL,
  assembly("49, 48 and 3", 51, { Large: 49, Rival: 48, Small: 3 }),
  assembly("Europe’s Council, 1958", 12, {
    France: 4,
    Germany: 4,
    Italy: 4,
    Belgium: 2,
    Netherlands: 2,
    Luxembourg: 1,
  }),
];

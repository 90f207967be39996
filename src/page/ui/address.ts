const SEED_RANGE = 1_000_000;

export interface Address {
  /** What follows the `#`, if it is one of the known names. */
  name: string;
  seed?: number;
  /** What made no sense, and what was done instead. */
  problems: string[];
}

const quote = (text: string): string => `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;

/** Reads `index.html?seed=42#pong`. The first of `names` is the default. */
export function readAddress(url: URL, names: readonly string[]): Address {
  const address: Address = { name: names[0], problems: [] };

  const name = url.hash.slice(1).toLowerCase();
  if (names.includes(name)) address.name = name;
  else if (name !== '')
    address.problems.push(`There is no game called ${quote(name)}, so here is Pong.`);

  const seed = url.searchParams.get('seed')?.trim();
  if (seed === undefined) return address;
  if (/^-?\d{1,15}$/.test(seed)) address.seed = Number(seed);
  else {
    address.problems.push(
      `The seed ${quote(seed)} is not a whole number of up to 15 digits, so this match is a random one.`,
    );
  }
  return address;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * SEED_RANGE);
}

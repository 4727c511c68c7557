// A legend gives each symbol of a grid its role. The user's comes first, and the conventions here fill in the rest.
import { plainText } from './lines.ts';

/** A digit whose role is `cost` is an open cell that costs that much to enter. */
export const roles = ['wall', 'open', 'start', 'goal', 'cost'] as const;
export type Role = (typeof roles)[number];

/** The symbols of each role. A symbol is a character, an emoji or a number. */
export type Legend = { [Each in Role]?: string | number | readonly (string | number)[] };

export type Roles = Map<string, Role>;

export const conventions = {
  wall: [...'#Xx*%@+█▓▒▉▇■◼⬛🟫🧱'],
  open: [...' .·・□◻⬜░-Oo0'],
  /** Goals that need no start beside them. */
  goal: [...'GgEeTt🧀'],
  /** Each kind of start, and the goal that counts only beside it. A start with `needsGoal` counts only beside that too. */
  ends: [
    { starts: [...'Ss'], goals: [...'Ff'] },
    { starts: [...'🐭🐀🐁'], goals: [] },
    { starts: ['入'], goals: ['出'] },
    { starts: ['起'], goals: ['终'] },
    { starts: [...'Aa'], goals: [...'Bb'], needsGoal: true },
    { starts: ['P'], goals: ['.'], needsGoal: true },
  ],
};

/** With fewer different digits than this, they are more likely codes than costs. */
const LEAST_COSTS = 5;

/** Reads entries such as `wall=#`, `open=0,2` and `open=space`. Throws a `RangeError` that says what is wrong. */
export function parseLegend(entries: string[], earlier: Legend = {}): Legend {
  const legend = { ...earlier };
  for (const entry of entries) {
    const [, name, list] = /^(\w+)=(.+)$/s.exec(entry) ?? [];
    if (!name) throw new RangeError(`a legend's entry is ROLE=SYMBOL, such as wall=#, not "${entry}"`);
    const role = roleNamed(name.toLowerCase());
    const symbols = list === ',' ? [list] : list.split(',').filter(Boolean);
    legend[role] = [...[legend[role] ?? []].flat(), ...symbols.map((symbol) => (symbol === 'space' ? ' ' : symbol))];
  }
  rolesOf(legend);
  return legend;
}

function roleNamed(name: string): Role {
  const role = roles.find((each) => each === name);
  if (!role) throw new RangeError(`a role is one of ${roles.join(', ')}, not "${name}"`);
  return role;
}

export function rolesOf(legend: Legend = {}): Roles {
  const given: Roles = new Map();
  for (const [name, symbols = []] of Object.entries(legend)) {
    const role = roleNamed(name);
    for (const symbol of [symbols].flat().map((each) => plainText(`${each}`))) {
      if ((given.get(symbol) ?? role) !== role)
        throw new RangeError(`"${symbol}" cannot be both ${given.get(symbol)} and ${role}`);
      if (role === 'cost' && !/^[1-9]$/.test(symbol))
        throw new RangeError(`a cost is a digit from 1 to 9, not "${symbol}"`);
      given.set(symbol, role);
    }
  }
  return given;
}

/** The role of each symbol that the user or a convention settles. `counts` has the most common symbol first. */
export function settleRoles(counts: Map<string, number>, given: Roles, wall?: 0 | 1): Roles {
  const settled: Roles = new Map([...given].filter(([symbol]) => counts.has(symbol)));
  const grid: Settling = {
    count: (symbol) => counts.get(symbol) ?? 0,
    left: (among) => [...counts.keys()].filter((symbol) => !settled.has(symbol) && (among?.includes(symbol) ?? true)),
    having: (role) => [...settled.keys()].filter((symbol) => settled.get(symbol) === role),
    give(symbols, role) {
      for (const symbol of symbols) settled.set(symbol, role);
    },
  };
  settleEnds(grid);
  settleDigits(grid, wall);
  settleWalls(grid);
  settleOpen(grid);
  return settled;
}

interface Settling {
  count(symbol: string): number;
  /** The symbols that have no role yet, the most common first. */
  left(among?: string[]): string[];
  having(role: Role): string[];
  give(symbols: string[], role: Role): void;
}

function settleEnds({ count, left, having, give }: Settling): void {
  const once = (symbol: string) => count(symbol) === 1;
  const letters = left(conventions.goal);
  for (const { starts, goals, needsGoal } of conventions.ends) {
    const partners = left(goals).filter(once);
    const hasGoal = partners.length > 0 || having('goal').length > 0;
    // A second S is refused later, with its line. Many of them are some other thing.
    const fit = left(starts).filter((start) => (needsGoal ? once(start) && hasGoal : count(start) <= 2));
    if (having('start').length === 0) give(fit, 'start');
    if (!having('start').some((start) => starts.includes(start))) continue;
    if (having('goal').length === 0 && (needsGoal || letters.length === 0)) give(partners, 'goal');
    // Beside Pac-Man, a G is a ghost.
    if (needsGoal && partners.length > 0) return;
  }
  // E may be for empty or entrance, and T for trees. G is how we write several goals ourselves.
  const kinds = new Set(letters.map((letter) => letter.toUpperCase()));
  const floor = Math.max(0, ...left(conventions.open).map(count));
  const isRare = (letter: string) => once(letter) || /g/i.test(letter) || 4 * count(letter) <= floor;
  const areGoals = kinds.size === 1 ? letters.every(isRare) : letters.every(once) && having('start').length > 0;
  if (areGoals) give(letters, 'goal');
}

function settleDigits({ count, left, having, give }: Settling, wall?: 0 | 1): void {
  const digits = left([...'123456789']);
  const high = digits.filter((digit) => digit !== '1');
  const inArt =
    left([...conventions.wall, ...conventions.open]).length + having('start').length + having('goal').length > 0;
  // Beside a 0 or a 1, other digits may be codes.
  const areCosts = count('0') + count('1') === 0 ? inArt || high.length >= LEAST_COSTS : digits.length >= LEAST_COSTS;
  if (areCosts && left(['0']).length === 0) give(digits, 'cost');
  if (left(conventions.wall).length > 0) return;

  const zeroIsWall =
    wall === 0 || having('wall').includes('0') || (having('open').includes('1') && having('wall').length === 0);
  if (zeroIsWall) give(left(['0']), 'wall');
  const besideOthers = left(conventions.open).some((symbol) => symbol !== ' ' && count(symbol) > count('0'));
  if (wall !== undefined || !besideOthers) give(left(['1']), zeroIsWall ? 'open' : 'wall');
}

/** A second kind of wall might be a drawn path or a goal. */
function settleWalls({ left, give }: Settling): void {
  const walls = left(conventions.wall);
  give(
    walls.filter((symbol) => symbol.toUpperCase() === walls[0].toUpperCase()),
    'wall',
  );
}

/** Blanks and dots go together. Beside them, a dash might be a wall, and an O or a 0 a start. */
function settleOpen({ left, give }: Settling): void {
  const kindOf = (symbol: string) => (/[-o0]/i.test(symbol) ? symbol.toUpperCase() : ' ');
  const open = left(conventions.open);
  const kind = open.some((symbol) => kindOf(symbol) === ' ') ? ' ' : kindOf(open[0] ?? '');
  give(
    open.filter((symbol) => kindOf(symbol) === kind),
    'open',
  );
}

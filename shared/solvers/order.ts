const SPELLINGS = [/up|north|[un上北]/, /down|south|[ds下南]/, /left|west|[lw左西]/, /right|east|[re右东]/];
const DIRECTION = new RegExp(SPELLINGS.map(({ source }) => `(${source})`).join('|'), 'g');

/** Reads an order of the four straight moves, such as `RDLU`, `right, down, left, up`, `ESWN` or `右下左上`, as `RDLU`. */
export function parseOrder(text: string): string {
  const spelled = String(text).normalize('NFKC').toLowerCase();
  const order = [...spelled.matchAll(DIRECTION)].map((match) => 'UDLR'[match.slice(1).findIndex(Boolean)]);
  if (order.length !== 4 || new Set(order).size !== 4 || /[\p{L}\p{N}]/u.test(spelled.replace(DIRECTION, ''))) {
    throw new RangeError(`an order names up, down, left and right once each, such as RDLU, not "${text}"`);
  }
  return order.join('');
}

/** All eight directions: the straight ones in the given order, then the diagonals. */
export function directionsIn(order: string): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].map((turn) => (turn < 4 ? 'UDLR'.indexOf(order[turn]) : turn));
}

const arrangements = (letters: string): string[] =>
  letters
    ? [...letters].flatMap((first) => arrangements(letters.replace(first, '')).map((rest) => first + rest))
    : [''];

/** All 24 orders of the straight moves. */
export const allOrders = arrangements('UDLR');

// The few newer methods that the code and birpc use, for iOS before 15.4 and Chrome before 97. Workers import this too.

type Test = (value: unknown, index: number) => unknown;

function lastIndexWhere(list: unknown[], test: Test): number {
  let index = list.length - 1;
  while (index >= 0 && !test(list[index], index)) index--;
  return index;
}

const methods = {
  at(this: unknown[], index: number) {
    return this[index < 0 ? index + this.length : index];
  },
  findLastIndex(this: unknown[], test: Test) {
    return lastIndexWhere(this, test);
  },
  findLast(this: unknown[], test: Test) {
    return this[lastIndexWhere(this, test)];
  },
};

for (const owner of [Array.prototype, String.prototype, Object.getPrototypeOf(Uint8Array.prototype)]) {
  for (const [name, value] of Object.entries(methods)) {
    if (!owner[name]) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}

Object.hasOwn ??= (owner, key) => Reflect.getOwnPropertyDescriptor(owner, key) !== undefined;

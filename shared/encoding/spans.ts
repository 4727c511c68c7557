/**
 * A set of cells as runs along the rows: `[gap, length, gap, length, ...]`, each gap counted from the end of the run
 * before. The runs can neither overlap nor go back, so no list of spans costs more to walk than the maze has cells.
 */
export type Spans = number[];

/** One value written to some cells. */
export type Edit = [value: number, spans: Spans];

/** Collects runs of cells, given in rising order. */
export class SpanList {
  readonly spans: Spans = [];
  #end = 0;

  add(from: number, to = from + 1): void {
    if (from === this.#end && this.spans.length > 0) this.spans[this.spans.length - 1] += to - from;
    else this.spans.push(from - this.#end, to - from);
    this.#end = to;
  }
}

/** The spans of cell indices that come in any order, with or without repeats. */
export function spansOf(indices: ArrayLike<number>): Spans {
  const list = new SpanList();
  for (let i = 0; i < indices.length; ) {
    const first = indices[i];
    let last = first;
    for (; i < indices.length && indices[i] <= last + 1; last = indices[i++]) {
      if (indices[i] < last) return spansOf(new Int32Array(indices).sort());
    }
    list.add(first, last + 1);
  }
  return list.spans;
}

export function forEachSpan(spans: Spans, visit: (from: number, to: number) => void): void {
  for (let i = 0, end = 0; i < spans.length; i += 2) {
    const from = end + spans[i];
    end = from + spans[i + 1];
    visit(from, end);
  }
}

export function countCells(spans: Spans): number {
  let count = 0;
  for (let i = 1; i < spans.length; i += 2) count += spans[i];
  return count;
}

export function indicesOf(spans: Spans): number[] {
  const indices: number[] = [];
  forEachSpan(spans, (from, to) => {
    for (let index = from; index < to; index++) indices.push(index);
  });
  return indices;
}

/** The index after the last cell. */
export function endOf(spans: Spans): number {
  let end = 0;
  for (let i = 0; i < spans.length; i++) end += spans[i];
  return end;
}

/** A run's end fits below this, so its start and end sort as one number. */
const RUN_KEY = 2 ** 26;

export function unionOf(lists: Spans[]): Spans {
  if (lists.length === 1) return lists[0];
  const runs = new Float64Array(lists.reduce((sum, { length }) => sum + length / 2, 0));
  let count = 0;
  for (const spans of lists) {
    forEachSpan(spans, (from, to) => {
      runs[count++] = from * RUN_KEY + to - 1;
    });
  }
  // The parts of a large fill come in order.
  if (runs.some((run, i) => i > 0 && run < runs[i - 1])) runs.sort();
  const union = new SpanList();
  let end = 0;
  for (const run of runs) {
    const from = Math.floor(run / RUN_KEY);
    const to = run - from * RUN_KEY + 1;
    if (to > end) union.add(Math.max(from, end), to);
    end = Math.max(end, to);
  }
  return union.spans;
}

/** The cells of `spans` that are not in `others`. */
export function withoutSpans(spans: Spans, others: Spans): Spans {
  const rest = new SpanList();
  let [next, otherFrom, otherTo] = [0, 0, 0];
  forEachSpan(spans, (from, to) => {
    while (from < to) {
      while (otherTo <= from) {
        otherFrom = next < others.length ? otherTo + others[next++] : Infinity;
        otherTo = otherFrom + (others[next++] ?? 0);
      }
      if (from < otherFrom) rest.add(from, Math.min(to, otherFrom));
      from = otherTo;
    }
  });
  return rest.spans;
}

export function overlap(a: Spans, b: Spans): boolean {
  if (a[0] >= endOf(b) || b[0] >= endOf(a)) return false;
  return countCells(withoutSpans(a, b)) < countCells(a);
}

/** The same rows and columns, in a maze of another size. Cells outside it are left out. */
export function moveSpans(spans: Spans, fromCols: number, { rows, cols }: { rows: number; cols: number }): Spans {
  const moved = new SpanList();
  forEachSpan(spans, (from, to) => {
    for (let row = Math.floor(from / fromCols); row < rows && row * fromCols < to; row++) {
      const [first, end] = [Math.max(0, from - row * fromCols), Math.min(fromCols, cols, to - row * fromCols)];
      if (first < end) moved.add(row * cols + first, row * cols + end);
    }
  });
  return moved.spans;
}

const editsOf = (byValue: SpanList[]) => byValue.flatMap(({ spans }, value): Edit[] => [[value, spans]]);

/** The edits that turn some cells into others of the same number. */
export function differences(before: Uint8Array, after: Uint8Array): Edit[] {
  const lists: SpanList[] = [];
  for (let from = 0; from < after.length; from++) {
    const value = after[from];
    if (before[from] === value) continue;
    let to = from + 1;
    while (to < after.length && after[to] === value && before[to] !== value) to++;
    lists[value] ??= new SpanList();
    lists[value].add(from, to);
    from = to - 1;
  }
  return editsOf(lists);
}

/** What some cells hold, as one edit for each value, or for the value `only`. */
export function valuesAt(cells: Uint8Array, spans: Spans, only?: number): Edit[] {
  const lists: SpanList[] = [];
  forEachSpan(spans, (from, to) => {
    for (let index = from + 1; index <= to; index++) {
      const value = cells[from];
      if (index < to && cells[index] === value) continue;
      if (only === undefined || value === only) {
        lists[value] ??= new SpanList();
        lists[value].add(from, index);
      }
      from = index;
    }
  });
  return editsOf(lists);
}

/** The same cells in lists of at most `most` runs. */
export function splitSpans(spans: Spans, most: number): Spans[] {
  const parts: Spans[] = [];
  for (let i = 0, end = 0; i < spans.length; i += 2 * most) {
    const part = spans.slice(i, i + 2 * most);
    part[0] += end;
    end = endOf(part);
    parts.push(part);
  }
  return parts;
}

export function writeEdit(cells: Uint8Array, [value, spans]: Edit): void {
  forEachSpan(spans, (from, to) => {
    // Calling `fill` costs more than writing a short run.
    if (to - from > 16) cells.fill(value, from, to);
    else for (let index = from; index < to; index++) cells[index] = value;
  });
}

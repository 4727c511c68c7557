import type { Frame, Role } from '../../shared/protocol.ts';

export interface Person {
  id: number;
  name: string;
  /** Null for someone who has a seat in the race but is not connected. */
  role: Role | null;
}

/** Who is in the room, and where the others' cursors are. */
export class Roster {
  readonly cursors = new Map<number, [row: number, col: number]>();
  readonly #byId = new Map<number, Person>();
  #list?: Person[];

  get people(): Person[] {
    this.#list ??= [...this.#byId.values()].sort((a, b) => a.id - b.id);
    return this.#list;
  }

  nameOf = (person: number): string => this.#byId.get(person)?.name ?? '';

  update({ people, gone = [], cursors = [], race }: Frame, me: number, isSnapshot: boolean): void {
    if (isSnapshot) this.#byId.clear();
    if (people) this.#list = undefined;
    for (const [id, name, role] of people ?? []) this.#byId.set(id, { id, name, role });
    if (race) this.cursors.clear();
    for (const [id, cursor] of cursors) {
      if (cursor && id !== me && this.#byId.has(id)) this.cursors.set(id, [cursor[0] / 8, cursor[1] / 8]);
      else this.cursors.delete(id);
    }
    for (const id of gone) {
      this.#byId.delete(id);
      this.cursors.delete(id);
    }
  }
}

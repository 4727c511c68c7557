// The class list, the gradebook and the sets, as a room's log changes them.
import { expect, test } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { pupilsOf } from '../../../shared/room/pupils.ts';
import { bareRoom } from '../room.ts';

let issued = 0;
const add = (...pupils) => ({
  type: 'addPupils',
  pupils: pupils.map(([name, number = null]) => ({ name, number, code: `C${++issued}`, secret: `s${issued}` })),
});
const namesIn = (state) => pupilsOf(state).map(({ name, number }) => `${name} ${number}`);

test('a known number renames its pupil and keeps their code, and a repeated one refuses them all', () => {
  const { state, log } = bareRoom();
  log(add(['Ada', '007'], ['Ada'], ['Ada']));
  const [{ code }] = pupilsOf(state);
  log(add(['Ada L', '007'], ['Bo', '7']));
  expect(log(add(['Cy', '9'], ['Di', '9']))).toEqual({ refused: 'number-taken', detail: '9' });
  expect(log({ type: 'editPupil', person: 5, number: '7' }).refused).toBe('number-taken');
  expect([namesIn(state), pupilsOf(state)[0].code]).toEqual([['Ada L 007', 'Ada null', 'Ada null', 'Bo 7'], code]);
});

test('a list takes its limit and no more, though a full one can still be corrected', () => {
  const { state, log } = bareRoom();
  log(add(...Array.from({ length: limits.pupils }, (_, i) => ['Pupil', `${i}`])));
  expect([log(add(['One', '0'], ['More'])).refused, log(add(['Two', '1'])).refused]).toEqual(['class-full', undefined]);
  expect(namesIn(state).slice(0, 2)).toEqual(['Pupil 0', 'Two 1']);
});

test('a pupil cannot rename themselves, and keeps a shared name when renamed or let back in', () => {
  const { state, log } = bareRoom();
  log(add(['Ada'], ['Di']));
  expect(log({ type: 'rename', name: 'Zed' }, { person: 4 }).refused).toBe('not-allowed');
  expect(log({ type: 'rename', name: 'Di' }, { person: 1 }).refused).toBe('name-taken');
  log({ type: 'renamePerson', person: 5, name: 'Bo' });
  for (const type of ['removePerson', 'restorePerson']) log({ type, person: 4 });
  expect(namesIn(state)).toEqual(['Ada null', 'Bo null']);
});

test('a command from before a code was replaced or withdrawn is refused', () => {
  const { state, log } = bareRoom();
  log(add(['Di']));
  const paint = (signOuts) =>
    log({ type: 'paint', maze: 0, value: 0, spans: [1, 1] }, { by: { person: 4, role: 'player', links: 0, signOuts } });
  log({ type: 'replaceCode', person: 4, code: 'NEW', secret: 'new' });
  expect([paint(undefined).refused, paint(1).refused]).toEqual(['wrong-pupil-code', undefined]);
  log({ type: 'removePupil', person: 4 });
  expect([paint(1).refused, state.settings.hasList]).toEqual(['wrong-pupil-code', false]);
});

test('a room that forgets its oldest people forgets no pupil', () => {
  const { state, log } = bareRoom();
  log(add(['Di']));
  for (let id = 10; id < 10_020; id++) state.people[id] = { ...state.people[1], seenAt: 5 };
  state.seq = 511;
  log({ type: 'seen', people: [] });
  expect([state.people[1], namesIn(state)]).toEqual([undefined, ['Di null']]);
});

test('merges never form a ring, and a removed column stays removed', () => {
  const { state, log } = bareRoom();
  const merges = [
    ['p 1', 'p 2'],
    ['p 2', 'p 3'],
    ['p 3', 'p 1'],
    ['p 4', 'p 4'],
  ];
  log({ type: 'mergeRows', merges });
  log({ type: 'removeColumn', id: 7 });
  for (const id of [7, 8, 9]) log({ type: 'countColumn', id, counted: false });
  for (const id of [7, 9]) log({ type: 'countColumn', id, counted: true });
  expect(state.gradebook).toEqual({ merges: { 'p 1': 'p 2', 'p 2': 'p 3' }, columns: { 7: 'removed', 8: 'left-out' } });
});

test('a room has from one set to its limit, and one of them is always chosen', () => {
  const { state, log } = bareRoom();
  const create = (set) => log({ type: 'createSet', set, name: `Week ${set}` }).refused;
  for (let set = 2; set <= limits.sets; set++) create(set);
  expect([create(99), state.sets.chosen]).toEqual(['too-many-sets', limits.sets]);
  for (let set = limits.sets; set > 1; set--) log({ type: 'deleteSet', set });
  log({ type: 'nameSet', set: 1, name: 'Last' });
  log({ type: 'deleteSet', set: 1 });
  expect([state.sets.all, state.sets.chosen]).toEqual([[{ id: 1, name: '', items: [] }], 1]);
  expect(log({ type: 'addToSet', set: 2, item: {} }).refused).toBe('no-set');
});

import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createRoom, joinRoom, linkForCode } from '../../client/sdk/index.ts';
import { openStore } from '../../server/store/store.ts';
import { generate, Maze, OPEN, solve, WALL } from '../../shared/index.ts';
import { describeEachDatabase } from '../databases.ts';
import { enter, roomWithPeople, TestServer, until } from '../harness.ts';
import { referencePath } from '../reference.ts';

const refusal = (code) => ({ name: 'RoomError', code });
const same = (a, b) => Buffer.compare(a.cells, b.cells) === 0;

describeEachDatabase('a room', (newDatabase) => {
  let server;
  beforeAll(async () => {
    server = await new TestServer({ database: await newDatabase() }).start();
  });
  afterAll(() => server.dispose());

  test('a stroke shows at once, and everyone gets it with the new path', async () => {
    const { ada, bo } = await roomWithPeople(server);
    expect([ada.maze.rows, ada.maze.cols, ada.path.length]).toEqual([10, 10, 19]);
    const painted = ada.paint(
      [
        [1, 0],
        [1, 1],
      ],
      WALL,
    );
    expect([ada.maze.get(1, 0), ada.solution.lagging, ada.pending]).toEqual([WALL, true, 1]);
    await painted;
    await bo.synced();
    expect(bo.maze.get(1, 1)).toBe(WALL);
    expect(bo.path).toEqual(referencePath(bo.maze, 'shortest'));
    expect([ada.path, ada.solution.lagging, ada.solution.ms > 0]).toEqual([bo.path, false, true]);
  });

  test('with no path everyone is told why, and a stroke passes over the start and the goal', async () => {
    const { ada, bo } = await roomWithPeople(server, { rows: 2, cols: 2 });
    await ada.paint(
      [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ],
      WALL,
    );
    await bo.synced();
    expect([...bo.maze.cells]).toEqual([OPEN, WALL, WALL, OPEN]);
    expect([bo.path, bo.solution.reason]).toEqual([null, 'unreachable']);
  });

  test('the solver, its order, the ends, the moves and hiding the path reach everyone', async () => {
    const { ada, bo } = await roomWithPeople(server, { rows: 5, cols: 5 });
    await Promise.all([ada.moveStart([2, 2]), ada.moveGoal([0, 4]), ada.addGoal([4, 0]), ada.setMoves(8)]);
    await ada.configure({ solver: 'dfs', order: 'LURD' });
    await bo.synced();
    expect(bo.maze).toMatchObject({
      start: [2, 2],
      goals: [
        [0, 4],
        [4, 0],
      ],
      moves: 8,
    });
    expect(bo.path).toEqual(solve(bo.maze, { algorithm: 'dfs', order: 'LURD' }).path);
    await ada.configure({ showPath: false });
    await bo.synced();
    expect([bo.path, bo.solution]).toEqual([null, null]);
    await ada.removeGoal([0, 4]);
    await expect(ada.removeGoal([4, 0])).rejects.toMatchObject(refusal('last-goal'));
    await ada.configure({ showPath: true });
    expect(ada.path.at(-1)).toEqual([4, 0]);
  });

  test("a watcher's edit, a wrong key and a wrong room get a code, and change nothing", async () => {
    const { links, ada } = await roomWithPeople(server);
    const watcher = await enter(links.watch);
    await expect(watcher.paint([[1, 1]], WALL)).rejects.toMatchObject(refusal('not-allowed'));
    await expect(watcher.importMaze(new Maze(3, 3))).rejects.toMatchObject(refusal('not-allowed'));
    await expect(ada.paint([[10, 0]], WALL)).rejects.toMatchObject(refusal('outside-maze'));
    await expect(ada.configure({ solver: 'magic' })).rejects.toMatchObject(refusal('bad-message'));
    await expect(ada.rename('x'.repeat(2_000_000))).rejects.toMatchObject(refusal('too-large'));
    await expect(joinRoom(`${links.play}0`)).rejects.toMatchObject(refusal('wrong-key'));
    await expect(joinRoom(links.play.replace(/r\/\w+/, 'r/0123456789abcdef'))).rejects.toMatchObject(
      refusal('no-room'),
    );
    await expect(joinRoom(server.origin)).rejects.toMatchObject(refusal('bad-link'));
    await watcher.synced();
    expect(same(watcher.maze, new Maze(10, 10))).toBe(true);
    expect([Object.keys(watcher.links()), Object.keys(ada.links())]).toEqual([['watch'], ['play', 'watch']]);
  });

  test('confirmed edits survive kill -9, and edits made offline arrive after it, once', async () => {
    const { ada, bo } = await roomWithPeople(server);
    await ada.paint([[3, 3]], WALL);
    await server.kill();
    await until(ada, () => ada.status === 'offline');
    const offline = [ada.paint([[4, 4]], WALL), ada.paint([[5, 5]], 7), ada.startOver(), ada.paint([[6, 6]], WALL)];
    expect([ada.maze.get(3, 3), ada.maze.get(6, 6)]).toEqual([OPEN, WALL]);
    await server.start();
    await Promise.all(offline);
    await bo.synced();
    expect([...bo.maze.cells.keys()].filter((cell) => bo.maze.cells[cell] !== OPEN)).toEqual([66]);
    const versions = await bo.versions();
    expect(versions).toMatchObject([{ cause: 'clear', by: 'Ada', rows: 10, cols: 10 }]);
    const kept = await bo.version(versions[0].id);
    expect([kept.get(3, 3), kept.get(4, 4), kept.get(5, 5)]).toEqual([WALL, WALL, 7]);
  });

  test('people see each other, their names and their cursors, and a token brings the same person back', async () => {
    const { links, host, ada, bo } = await roomWithPeople(server);
    await ada.rename('  艾达\n\u202eL ');
    await until(host, () => host.people.map(({ name }) => name).join() === 'Host,艾达 L,Bo');
    await ada.synced();
    ada.moveCursor([2.5, 3.25]);
    await new Promise((resolve) => bo.on('cursors', resolve));
    expect([...bo.cursors]).toEqual([[ada.me.id, [2.5, 3.25]]]);
    ada.close();
    await until(bo, () => bo.people.length === 2);
    expect(bo.cursors.size).toBe(0);
    expect((await enter(links.play, { token: ada.token, name: 'Other' })).me).toEqual(ada.me);
  });

  test('start over, generate, resize and import each keep the maze they replace, and it can be restored', async () => {
    const { ada, bo } = await roomWithPeople(server, { maze: generate({ rows: 9, cols: 9, seed: 1 }) });
    const mazes = [];
    const imported = generate({ rows: 301, cols: 401, seed: 3 });
    for (const replace of [
      () => ada.generate({ algorithm: 'prim', seed: 2 }),
      () => ada.resize(12, 7),
      () => ada.importMaze(imported),
      () => ada.startOver(),
    ]) {
      mazes.unshift(ada.maze.clone());
      await replace();
    }
    expect(same(mazes[2], generate({ rows: 9, cols: 9, algorithm: 'prim', seed: 2 }))).toBe(true);
    const versions = await bo.versions();
    expect(versions.map(({ cause }) => cause)).toEqual(['clear', 'import', 'resize', 'generate']);
    expect(versions[0].thumbnail.cols).toBeLessThanOrEqual(64);
    for (const [i, { id }] of versions.entries()) {
      await bo.restore(id);
      await ada.synced();
      expect(same(ada.maze, mazes[i])).toBe(true);
      expect(ada.path).toEqual(solve(mazes[i]).path);
    }
    await expect(bo.restore(999)).rejects.toMatchObject(refusal('not-found'));
  });

  test('an edit aimed at a maze that has been replaced is refused', async () => {
    const { ada } = await roomWithPeople(server);
    const generated = ada.generate({ rows: 5, cols: 5, seed: 1 });
    await expect(ada.paint([[9, 8]], WALL)).rejects.toMatchObject(refusal('maze-replaced'));
    await generated;
    expect(same(ada.maze, generate({ rows: 5, cols: 5, seed: 1 }))).toBe(true);
  });

  test('a large room is solved off the main thread, takes a fill of many commands, and reloads whole', async () => {
    const maze = generate({ rows: 501, cols: 501, seed: 5, loops: 0.5 });
    const { links, ada, bo } = await roomWithPeople(server, { maze });
    await bo.synced();
    await ada.paint([bo.path[40]], WALL);
    const open = [...maze.cells.keys()].filter((cell) => ada.maze.cells[cell] === OPEN && cell % 3 === 0);
    await ada.paint(
      open.map((cell) => maze.cellAt(cell)),
      4,
    );
    await bo.synced();
    expect([same(bo.maze, ada.maze), bo.solution.lagging]).toEqual([true, false]);
    expect(bo.path).toEqual(solve(ada.maze).path);
    await server.restart();
    const later = await enter(links.watch);
    await later.synced();
    expect([same(later.maze, ada.maze), later.path]).toEqual([true, solve(ada.maze).path]);
  });

  test('a large room that is resized keeps the strokes drawn while it is packed again', async () => {
    const { links, ada, bo } = await roomWithPeople(server, { maze: generate({ rows: 900, cols: 900, seed: 5 }) });
    const sent = [800, 1000].flatMap((side) => [
      ada.resize(side, side),
      ada.paint([[side - 2, 1]], 7),
      ada.paint([[1, side - 2]], 8),
    ]);
    const expected = ada.maze.clone();
    await Promise.all(sent);
    await bo.synced();
    expect([same(bo.maze, expected), bo.path]).toEqual([true, solve(expected).path]);
    expect(same((await enter(links.watch)).maze, expected)).toBe(true);
  });

  test("undo takes back one's own stroke, and spares cells that others have changed since", async () => {
    const { ada, bo } = await roomWithPeople(server);
    const row = async () => {
      await bo.synced();
      return [...bo.maze.cells.subarray(20, 24)];
    };
    await ada.paint([[2, 3]], 5);
    ada.beginStroke();
    ada.paint(
      [
        [2, 0],
        [2, 1],
      ],
      WALL,
    );
    await ada.paint(
      [
        [2, 2],
        [2, 3],
      ],
      WALL,
    );
    ada.endStroke();
    await bo.paint([[2, 0]], 9);
    await bo.paint([[2, 1]], OPEN);
    await bo.paint([[2, 1]], WALL);
    await ada.synced();
    await ada.undo();
    expect(await row()).toEqual([9, WALL, OPEN, 5]);
    await ada.redo();
    expect(await row()).toEqual([9, WALL, WALL, WALL]);
    await ada.undo();
    await ada.undo();
    expect([await row(), ada.canUndo, ada.canRedo]).toEqual([[9, WALL, OPEN, OPEN], false, true]);

    ada.beginStroke();
    for (const col of [1, 2, 3]) ada.moveStart([0, col]);
    ada.endStroke();
    expect(ada.canRedo).toBe(false);
    await ada.undo();
    expect(ada.maze.start).toEqual([0, 0]);
  });

  test('the host locks the room, hands over the pen and closes the door', async () => {
    const { links, host, ada, bo } = await roomWithPeople(server);
    await host.setAccess({ locked: true, pen: bo.me.id, closed: true });
    await expect(ada.paint([[1, 1]], WALL)).rejects.toMatchObject(refusal('locked'));
    await expect(ada.importMaze(new Maze(3, 3))).rejects.toMatchObject(refusal('locked'));
    expect(ada.maze.get(1, 1)).toBe(OPEN);
    await bo.paint([[2, 2]], WALL);
    await host.paint([[3, 3]], WALL);
    await expect(joinRoom(links.play)).rejects.toMatchObject(refusal('room-closed'));
    expect((await enter(links.play, { token: ada.token })).me.name).toBe('Ada');
    await host.renamePerson(ada.me.id, 'Pupil');
    await expect(ada.rename('Rude')).rejects.toMatchObject(refusal('not-allowed'));
    expect(ada.me.name).toBe('Pupil');
  });

  test('removing a person and replacing the links cut off all but the players kept', async () => {
    const { links, host, ada, bo } = await roomWithPeople(server);
    const [watcher, leaked] = [await enter(links.watch), await enter(links.host)];
    await host.removePerson(bo.me.id);
    await until(bo, () => bo.status === 'closed');
    await expect(joinRoom(links.play, { token: bo.token })).rejects.toMatchObject(refusal('removed'));
    await host.replaceLinks([ada.me.id, bo.me.id, leaked.me.id]);
    await until(watcher, () => watcher.status === 'closed');
    expect([bo.error.code, watcher.error.code]).toEqual(['removed', 'links-replaced']);
    for (const link of Object.values(links)) await expect(joinRoom(link)).rejects.toMatchObject(refusal('wrong-key'));
    await ada.paint([[1, 1]], WALL);
    await leaked.synced();
    expect([ada.link, leaked.link, leaked.me.role]).toEqual([host.links().play, host.links().play, 'player']);
    await expect(leaked.deleteRoom()).rejects.toMatchObject(refusal('not-allowed'));
    expect((await enter(links.play, { token: ada.token })).me).toEqual(ada.me);
    expect((await enter(host.links().host)).me.role).toBe('host');
  });

  test('being kept when the links are replaced gives no more than the old link gave', async () => {
    const { links, host, ada } = await roomWithPeople(server);
    const watcher = await enter(links.watch);
    await host.replaceLinks([watcher.me.id, ada.me.id]);
    await host.replaceLinks([watcher.me.id, ada.me.id]);
    await server.restart();
    expect((await enter(links.watch, { token: watcher.token })).me.role).toBe('watcher');
    const projector = await enter(links.watch, { token: host.token });
    expect(projector.links()).toEqual({ watch: host.links().watch });
    expect((await enter(links.host, { token: host.token })).me.role).toBe('host');
    for (const { token } of [watcher, ada, host]) {
      await expect(joinRoom(`${links.play}0`, { token })).rejects.toMatchObject(refusal('wrong-key'));
    }
  });

  test('a join code gives the play link, only while it is offered', async () => {
    const { links, host } = await roomWithPeople(server);
    const watcher = await enter(links.watch);
    await host.offerCode();
    const { code } = host;
    await watcher.synced();
    expect([code, watcher.code]).toEqual([expect.stringMatching(/^\d{8}$/), null]);
    const fullWidth = code.replace(/\d/g, (digit) => `${String.fromCharCode(0xff10 + Number(digit))} `);
    expect(await linkForCode(server.origin, fullWidth)).toBe(links.play);
    await host.offerCode(false);
    await expect(linkForCode(server.origin, code)).rejects.toMatchObject(refusal('wrong-code'));
  });

  test('a deleted room closes for everyone and is gone', async () => {
    const { links, host, ada } = await roomWithPeople(server);
    await host.deleteRoom();
    await until(ada, () => ada.status === 'closed');
    expect(ada.error.code).toBe('room-deleted');
    await server.restart();
    await expect(joinRoom(links.host)).rejects.toMatchObject(refusal('no-room'));
  });

  test('a long log is cut at snapshots, and the room still loads whole', async () => {
    const links = await createRoom(server.origin, { rows: 64, cols: 64, name: '迷宫' });
    const drawers = await Promise.all([0, 1, 2].map(() => enter(links.play)));
    await Promise.all(
      drawers.flatMap((room, k) =>
        Array.from({ length: 2000 }, (_, i) => room.paint([[(i * 7 + k) % 64, i % 61]], i % 10)),
      ),
    );
    await drawers[0].synced();
    const store = await openStore(server.database, { exclusive: false });
    onTestFinished(() => store.db.close());
    const left = () => store.db.run(['SELECT seq FROM entries WHERE room = $1 ORDER BY seq', drawers[0].id]);
    await expect.poll(async () => (await left())[0].seq).toBeGreaterThan(1000);
    await server.restart();
    const later = await enter(links.watch);
    expect([same(later.maze, drawers[0].maze), later.settings.name]).toEqual([true, '迷宫']);
  });
});

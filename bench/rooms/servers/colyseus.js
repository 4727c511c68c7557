// Colyseus, at any patch rate. It solves at most once a patch, sends its path one character a step, and stores nothing.
import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { Encoder, schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { LiveSolver, Maze } from '../../../dist/node/index.js';
import { peers } from '../../solver/peers.js';
import { CURSOR, EDIT, placeOf } from './colyseus-layout.js';

Encoder.BUFFER_SIZE = 4 * 1024 * 1024;
const Cursor = schema({ row: 'uint16', col: 'uint16' });
const Block = schema({ cells: ['uint8'] });
const State = schema({ blocks: [Block], path: 'string', cursors: { map: Cursor }, patchMs: 'number' });

function ourSolver(maze) {
  const solver = new LiveSolver(maze);
  const changed = [];
  return {
    set: (cell) => changed.push(maze.indexOf(cell)),
    solve: () => solver.solve(changed.splice(0)).path ?? [],
  };
}

function peerSolver(maze, name) {
  const loaded = peers.find((peer) => peer.name === name).load(maze);
  const indexOf = (node) => {
    const [a, b] = node.data ?? (Array.isArray(node) ? node : [node.x, node.y]);
    return a * maze.cols + b;
  };
  return {
    set: loaded.set,
    solve() {
      loaded.reset?.();
      return (loaded.solve(maze.start, maze.goals[0]) ?? []).map(indexOf);
    },
  };
}

class MazeRoom extends Room {
  dirty = true;

  onCreate({ side, cells, solver, patchMs }) {
    this.maze = new Maze(side, side, { cells: Uint8Array.from(cells) });
    this.solver = solver === 'ratrace' ? ourSolver(this.maze) : peerSolver(this.maze, solver);
    this.state = new State();
    for (const [index, value] of this.maze.cells.entries()) {
      const [block] = placeOf(...this.maze.cellAt(index), side);
      if (block === this.state.blocks.length) this.state.blocks.push(new Block());
      this.state.blocks[block].cells.push(value);
    }
    this.onMessage(EDIT, (_client, [row, col, value]) => {
      this.maze.set(row, col, value);
      this.solver.set([row, col], value);
      const [block, index] = placeOf(row, col, side);
      this.state.blocks[block].cells[index] = value;
      this.dirty = true;
      if (this.state.patchMs === 0) this.broadcastPatch();
    });
    this.onMessage(CURSOR, ({ sessionId }, [row, col]) => {
      if (!this.state.cursors.has(sessionId)) this.state.cursors.set(sessionId, new Cursor());
      Object.assign(this.state.cursors.get(sessionId), { row, col });
    });
    this.onMessage('patchMs', (_client, ms) => this.tune(ms));
    this.tune(patchMs);
  }

  /** With 0, each edit is sent at once, and cursors go along with the edits. */
  tune(ms) {
    this.state.patchMs = ms;
    this.patchRate = ms || 1000;
  }

  onBeforePatch() {
    if (!this.dirty) return;
    this.dirty = false;
    const path = this.solver.solve();
    if (path === this.path) return;
    this.path = path;
    let steps = '';
    for (let i = 1; i < path.length; i++) {
      const move = path[i] - path[i - 1];
      steps += move === 1 ? 'R' : move === -1 ? 'L' : move > 0 ? 'D' : 'U';
    }
    this.state.path = steps;
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http, pingInterval: 0 }), greet: false });
server.define('maze', MazeRoom);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${http.address().port}`);

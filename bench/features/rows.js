export function row(name, ours, [target = '', met = null] = []) {
  return { suite: 'features', case: name, target, ours, unit: 'ms', met, detail: met === null };
}

export async function timed(action) {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

/** Resolves with the room as soon as it is as `isSo` wants. */
export function until(room, isSo) {
  return new Promise((resolve) => {
    const look = () => {
      if (!isSo(room)) return;
      stop();
      resolve(room);
    };
    const stop = room.on('change', look);
    look();
  });
}

export const inPhase = (room, phase) => until(room, ({ race }) => race?.phase === phase);

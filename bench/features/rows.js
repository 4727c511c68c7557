export function row(name, ours, [target = '', met = null] = []) {
  return { suite: 'features', case: name, target, ours, unit: 'ms', met, detail: met === null };
}

export async function timed(action) {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

/** Makes a suite's rows. `target` is `[text, met]`, and a row without one is a detail. A ratio above 1 is our lead. */
export const rowsOf = (suite) => (name, unit, ours, peer, peerName, target) => {
  const [text = '', met = null] = target ?? [];
  const ratio = peer === undefined ? undefined : unit === 'rooms' ? ours / peer : peer / ours;
  return { suite, case: name, target: text, ours, peer, peerName, ratio, unit, met, detail: !target };
};

/** On a terminal only. It redraws at each percent, and clears itself at the end. */
export function showProgress(done: number, total: number, doing = ''): void {
  if (!process.stderr.isTTY || Math.floor((100 * done) / total) === Math.floor((100 * (done - 1)) / total)) return;
  const bar = '█'.repeat((30 * done) / total).padEnd(30, '░');
  process.stderr.write(done === total ? '\r\x1b[K' : `\r${bar} ${done}/${total} ${doing}\x1b[K`);
}

// What a shared radio and other people's traffic add to a packet's journey. Each kind gives the milliseconds for one
// packet, from its way, `up` or `down`, the time, and a random source.
const exponential = (mean, random) => -mean * Math.log(1 - random());
const phase = (now, period) => (now % period) / period;

/** The kinds that the pacer was tuned on. */
export const usualNoises = {
  jitter: (_way, _now, random) => exponential(20, random),
  loss: (_way, _now, random) => (random() < 0.02 ? 200 : 0),
  /** Someone else's download fills the queue, loses a packet, and begins again. */
  download: (way, now) => (way === 'down' ? 40 + 120 * phase(now, 3000) : 0),
};

/** The kinds that it was not tuned on. */
export const otherNoises = {
  /** The access point leaves its channel for 120 ms in every 2 s. */
  scan: (_way, now) => Math.max(0, 120 - (now % 2000)),
  /** Someone's video fetches for 1.5 s in every 4. */
  video: (way, now) => (way === 'down' && phase(now, 4000) < 0.375 ? 100 : 0),
  /** Someone's backup keeps the uplink's queue swinging between 20 and 220 ms. */
  upload: (way, now) => (way === 'up' ? 120 + 100 * Math.sin(2 * Math.PI * phase(now, 5000)) : 0),
  /** Most packets wait a few milliseconds, and a few wait up to 300. */
  spikes: (_way, _now, random) => Math.min(300, 4 / (1 - random()) ** 0.7 - 4),
};

export const noises = { ...usualNoises, ...otherNoises };

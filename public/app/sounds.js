// Every sound, as a few struck or blown notes and bursts of noise. Nothing is recorded.

/**
 * One voice. It reaches `level` after `attack` seconds, and has died away after `length`.
 * @typedef {object} Voice
 * @property {"sine" | "triangle" | "sawtooth" | "noise"} wave
 * @property {number} pitch In hertz. Of noise, the middle of its band.
 * @property {number} start
 * @property {number} length
 * @property {number} level
 * @property {number} [attack]
 * @property {number} [hold] How long it stays at its level.
 * @property {number} [glide] The factor by which its pitch has changed at the end.
 */

/** @typedef {(start: number, pitch: number, level?: number) => Voice[]} Instrument */

/** @param {number} semitones Above the A of 440 Hz. */
const note = (semitones) => 440 * 2 ** (semitones / 12);

/** Wood on wood. Its click and overtone carry it on a phone, which has no bass. @type {Instrument} */
const knock = (start, pitch, level = 1) => [
  { wave: "sine", pitch, start, length: 0.12, level: 0.2 * level, glide: 0.8 },
  { wave: "sine", pitch: pitch * 2.7, start, length: 0.06, level: 0.1 * level },
  { wave: "noise", pitch: pitch * 5, start, length: 0.035, level: 0.22 * level },
];

/** @type {Instrument} */
const clink = (start, pitch, level = 1) =>
  [1, 1.51, 2.32].map((ratio) => ({ wave: "sine", pitch: pitch * ratio, start, length: 0.24 / ratio, level: (0.06 * level) / ratio }));

/** @type {Instrument} */
const bell = (start, pitch, level = 1) =>
  [1, 2, 3.01].map((ratio) => ({ wave: "sine", pitch: pitch * ratio, start, length: 0.8 / ratio, level: (0.12 * level) / ratio ** 2 }));

/** @type {Instrument} */
const pluck = (start, pitch, level = 1) => [
  { wave: "triangle", pitch, start, length: 0.4, level: 0.16 * level },
  { wave: "sine", pitch: pitch * 4, start, length: 0.08, level: 0.03 * level },
];

/** @type {Instrument} */
const drum = (start, pitch, level = 1) => [
  { wave: "triangle", pitch: pitch * 1.5, start, length: 0.35, level: 0.22 * level, glide: 0.55 },
  { wave: "noise", pitch: pitch * 5, start, length: 0.08, level: 0.25 * level },
];

/** Card over card, or water. @type {(start: number, pitch: number, length: number, glide: number) => Voice[]} */
const swish = (start, pitch, length, glide) => [{ wave: "noise", pitch, start, length, level: 0.2, attack: length / 3, glide }];

/** A reed. @type {(start: number, pitch: number, length: number, level?: number) => Voice[]} */
const pipe = (start, pitch, length, level = 1) => [
  { wave: "triangle", pitch, start, length: length + 0.15, level: 0.075 * level, attack: 0.02, hold: length * 0.8 },
  { wave: "sawtooth", pitch, start, length: length + 0.15, level: 0.014 * level, attack: 0.02, hold: length * 0.8 },
];

/**
 * @param {[semitones: number, seconds: number][]} notes
 * @param {(start: number, pitch: number, length: number) => Voice[]} play
 */
function melody(notes, play) {
  let end = 0;
  return notes.flatMap(([semitones, seconds]) => play((end += seconds) - seconds, note(semitones), seconds));
}

/**
 * The table crates name these. Each is its voices, and what the hand feels, in milliseconds on and off.
 * @type {Record<string, { voices: Voice[][], buzz?: number[], isTuned?: boolean }>}
 */
export const SOUNDS = {
  tile: { voices: [knock(0, 210), knock(0.045, 260, 0.3)], buzz: [12] },
  cube: { voices: [knock(0, 520, 0.5)] },
  worker: { voices: [knock(0, 340, 0.8)], buzz: [8] },
  steps: { voices: [knock(0, 300, 0.4), knock(0.13, 270, 0.4)] },
  coins: { voices: [clink(0, 2300), clink(0.07, 2750, 0.8), clink(0.16, 2500, 0.6)] },
  die: { voices: [0, 0.11, 0.2, 0.27, 0.32].map((start, bounce) => knock(start, 620 + (bounce % 2) * 130, 0.6 - bounce * 0.09)) },
  barrel: {
    voices: [knock(0, 150), [0.1, 0.19, 0.27].map((start) => ({ wave: "sine", pitch: 260 + start * 500, start, length: 0.09, level: 0.12, glide: 1.7 }))],
  },
  card: { voices: [swish(0, 2400, 0.14, 1.6)] },
  flip: { voices: [swish(0, 1800, 0.1, 2), knock(0.1, 430, 0.5), knock(0.17, 480, 0.4)] },
  axe: { voices: [knock(0, 390, 0.8), knock(0.2, 370, 0.8), swish(0.3, 1400, 0.35, 0.4)] },
  statue: { voices: [swish(0, 320, 0.45, 1.5), drum(0.42, 95), bell(0.46, note(-12), 0.7)], buzz: [25] },
  boat: { voices: [knock(0, 190, 0.7), swish(0.06, 900, 0.55, 2.2)] },
  disaster: { voices: [drum(0, 110), drum(0.17, 100, 0.8), drum(0.34, 85)] },
  loss: { voices: [pluck(0, note(-9), 0.8), pluck(0.16, note(-12), 0.8)], isTuned: true },
  birth: { voices: [pluck(0, note(7), 0.7), pluck(0.1, note(12), 0.7)], isTuned: true },
  points: { voices: [pluck(0, note(12), 0.7)], isTuned: true },
  tally: { voices: [knock(0, 700, 0.3), pluck(0, note(7), 0.6)], isTuned: true },
  scoring: { voices: [0, 4, 7, 12].map((semitones, place) => bell(place * 0.11, note(semitones), 0.8)), isTuned: true },
  turn: { voices: [bell(0, note(7), 0.8), bell(0.14, note(12), 0.8)], buzz: [15, 70, 15], isTuned: true },
  "glen-more-tune": {
    voices: [
      pipe(0, note(-24), 3, 0.45),
      pipe(0, note(-12), 3, 0.3),
      melody([[0, 0.12], [4, 0.36], [7, 0.36], [9, 0.12], [7, 0.12], [4, 0.36], [2, 0.24], [4, 0.24], [7, 0.12], [10, 0.24], [12, 0.8]], pipe),
    ],
    buzz: [20, 90, 20, 90, 40],
    isTuned: true,
  },
  "moai-tune": {
    voices: [
      ...[0, 0.6, 0.9, 1.2, 1.8, 2.4].map((start) => drum(start, 110, 0.32)),
      melody([[3, 0.3], [7, 0.15], [10, 0.3], [7, 0.15], [12, 0.3], [10, 0.3], [7, 0.3], [5, 0.3], [10, 0.3]], (start, pitch) => pluck(start, pitch)),
      ...[3, 10, 15].map((semitones) => bell(2.4, note(semitones), 0.6)),
    ],
    buzz: [20, 90, 20, 90, 40],
    isTuned: true,
  },
};

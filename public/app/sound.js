// Plays the sounds of sounds.js. It is fetched when the first one is due, and never before a tap.
import { SOUNDS } from "./sounds.js";

/** In seconds, between the sounds of one call. */
const STAGGER = 0.14;
/** A sound that could not start within so many milliseconds no longer belongs to what is on screen. */
const LATEST_MS = 400;
/** So that hurried moves do not pile one sound upon itself. */
const REPEAT_MS = 110;
/** A context whose clock has not moved for so many milliseconds is dead, whatever its state says. */
const STALLED_MS = 500;
const SILENCE = 0.0001;

/** @type {AudioContext | undefined} */
let speaker;
/** @type {GainNode | undefined} */
let master;
/** @type {AudioBuffer | undefined} */
let noise;
/** The context's clock, and when it was first seen at that time. */
let clock = { time: 0, since: 0 };
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/**
 * @param {BaseAudioContext} context
 * @param {import("./sounds.js").Voice["wave"]} wave
 * @returns {{ source: AudioScheduledSourceNode, output: AudioNode, frequency: AudioParam }}
 */
function sourceOf(context, wave) {
  if (wave !== "noise") {
    const source = new OscillatorNode(context, { type: wave });
    return { source, output: source, frequency: source.frequency };
  }
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    noise.getChannelData(0).forEach((_, place, samples) => (samples[place] = Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const output = source.connect(new BiquadFilterNode(context, { type: "bandpass", Q: 1.2 }));
  return { source, output, frequency: /** @type {BiquadFilterNode} */ (output).frequency };
}

/**
 * Schedules sounds one after another, each a little different every time. An offline context will do.
 * @param {AudioNode} destination
 * @param {string[]} names
 */
export function schedule(destination, names) {
  const { context } = destination;
  for (const [place, name] of names.entries()) {
    const { voices, isTuned } = SOUNDS[name];
    const detune = 1 + (Math.random() - 0.5) * (isTuned ? 0.008 : 0.12);
    const force = 1 - Math.random() * 0.2;
    for (const { wave, pitch, start, length, level, attack = 0.003, hold = 0, glide = 1 } of voices.flat()) {
      const at = context.currentTime + 0.01 + place * STAGGER + start;
      const { source, output, frequency } = sourceOf(context, wave);
      const envelope = new GainNode(context, { gain: 0 });
      frequency.setValueAtTime(pitch * detune, at).exponentialRampToValueAtTime(pitch * detune * glide, at + length);
      envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(level * force, at + attack);
      envelope.gain.setValueAtTime(level * force, at + attack + hold).exponentialRampToValueAtTime(level / 100, at + length);
      envelope.gain.linearRampToValueAtTime(SILENCE, at + length + 0.01);
      output.connect(envelope).connect(destination);
      source.start(at);
      source.stop(at + length + 0.01);
    }
  }
}

/**
 * Also of what is sounding now.
 * @param {number} volume From 0 to 1.
 */
export function setVolume(volume) {
  // Squared, as the ear hears ratios.
  if (master) master.gain.value = volume ** 2;
}

/**
 * @param {string[]} names
 * @param {number} volume
 * @param {boolean} vibrates
 */
export async function play(names, volume, vibrates) {
  // A page that is out of sight only calls its player back. One in sight paints first.
  if (!document.hidden) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  else if (!names.includes("turn")) return;
  const asked = performance.now();
  const due = names.filter((name) => asked - (lastPlayed.get(name) ?? -Infinity) > REPEAT_MS);
  for (const name of due) lastPlayed.set(name, asked);
  const buzz = due.map((name) => SOUNDS[name].buzz).find(Boolean);
  if (vibrates && buzz && "vibrate" in navigator) navigator.vibrate(buzz);
  if (volume === 0) return;
  const context = speaker ?? replaceSpeaker();
  setVolume(volume);
  await context.resume().catch(() => undefined);
  if (master && context.state === "running" && performance.now() - asked < LATEST_MS) schedule(master, due);
}

function replaceSpeaker() {
  speaker?.close().catch(() => undefined);
  speaker = new AudioContext();
  (master = new GainNode(speaker)).connect(speaker.destination);
  clock = { time: speaker.currentTime, since: performance.now() };
  return speaker;
}

/** @param {AudioContext} context */
function hasStalled({ currentTime }) {
  if (currentTime !== clock.time) clock = { time: currentTime, since: performance.now() };
  return performance.now() - clock.since > STALLED_MS;
}

// So that the first tap after a locked screen can already tell.
document.addEventListener("visibilitychange", () => speaker && hasStalled(speaker));

// Safari starts a context only during a tap. After a call or a locked screen, one may never start again.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => {
    if (!speaker) return;
    const isDead = hasStalled(speaker) || !["running", "suspended"].includes(speaker.state);
    const context = isDead ? replaceSpeaker() : speaker;
    if (context.state !== "running") context.resume().catch(() => undefined);
  }, true);
}

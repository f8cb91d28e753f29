// Short sounds, made as they are played.

import { recall, remember } from "./storage.js";

const SILENCE = 0.001;
let context = null;

// A browser lets a page make sounds only once it has been touched.
addEventListener("click", () => {
  if (!isMuted()) (context ??= new AudioContext()).resume();
}, { capture: true });

export function isMuted() {
  return recall("muted") === "yes";
}

export function setMuted(muted) {
  remember("muted", muted ? "yes" : "no");
}

function sound(source, last, { at = 0, lasts, loud }) {
  const start = context.currentTime + at;
  const fading = new GainNode(context);
  fading.gain.setValueAtTime(loud, start).exponentialRampToValueAtTime(SILENCE, start + lasts);
  last.connect(fading).connect(context.destination);
  source.start(start);
  source.stop(start + lasts);
}

function tone(frequency, shape) {
  const source = new OscillatorNode(context, { frequency, type: "triangle" });
  sound(source, source, shape);
}

function noise(type, frequency, shape) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * shape.lasts), sampleRate });
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1), 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  sound(source, source.connect(new BiquadFilterNode(context, { type, frequency })), shape);
}

const chime = (...notes) => notes.forEach((note, place) => tone(note, { at: place * 0.11, lasts: 0.3, loud: 0.18 }));

const SOUNDS = {
  order: () => chime(660, 990),
  back: () => chime(440, 660, 880),
  dice: () => [0, 0.05, 0.12, 0.16, 0.25, 0.36].forEach((at) =>
    noise("bandpass", 1800 + 1600 * Math.random(), { at, lasts: 0.04, loud: 0.7 })),
  hit: () => noise("lowpass", 500, { lasts: 0.35, loud: 0.8 }),
  blast() {
    noise("lowpass", 900, { lasts: 1.4, loud: 1 });
    noise("highpass", 4500, { at: 0.08, lasts: 0.5, loud: 0.35 });
    [4200, 5600, 3700, 6300].forEach((note, place) => tone(note, { at: 0.2 + place * 0.09, lasts: 0.15, loud: 0.05 }));
  },
};

export function play(name) {
  if (context?.state === "running" && !isMuted()) SOUNDS[name]();
}

import { stored } from "../storage";

export const soundOn = stored("sound", true);
let audio: AudioContext | undefined;

// Safari lets a page start sound only during a tap, and suspends it again in the background.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (!soundOn.peek() || audio?.state === "running") return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

function tone(hertz: number, delay: number, seconds: number, volume: number): void {
  if (!soundOn.peek() || !audio) return;
  const start = audio.currentTime + delay;
  const [wave, gain] = [new OscillatorNode(audio, { type: "triangle", frequency: hertz }), new GainNode(audio)];
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  wave.connect(gain).connect(audio.destination);
  wave.start(start);
  wave.stop(start + seconds);
}

export function clack(delay = 0): void {
  tone(1900, delay, 0.025, 0.12);
  tone(620, delay, 0.05, 0.16);
}

export function chime(): void {
  tone(660, 0.3, 0.25, 0.08);
  tone(880, 0.42, 0.4, 0.08);
}

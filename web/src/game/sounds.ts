import { stored } from "../storage";

export const soundOn = stored("sound", true);
let audio: AudioContext | undefined;

function tone(hertz: number, delay: number, seconds: number, volume: number): void {
  // Browsers refuse sound until the person has touched the page.
  if (!soundOn.peek() || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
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

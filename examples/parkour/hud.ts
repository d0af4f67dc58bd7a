// What is written over the game is plain HTML, in index.html.

export function show(id: 'time' | 'progress' | 'best' | 'message', text: string): void {
  document.getElementById(id)!.textContent = text;
}

export function showHelp(isShown: boolean): void {
  document.getElementById('help')!.hidden = !isShown;
}

let audio: AudioContext | undefined;

/** Plays notes one after another. Each is given in semitones above the A at 440 Hz. */
export function chime(...notes: number[]): void {
  audio ??= new AudioContext();
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * 0.08;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0.12 });
    volume.gain.setTargetAtTime(0, start, 0.1);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}

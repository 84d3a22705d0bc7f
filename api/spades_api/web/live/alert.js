// Telling someone who is not looking at their phone that they have been called.

const NOTES_HZ = [784, 988, 1319, 784, 988, 1319];
const NOTE_SECONDS = 0.22;
const BUZZES_MS = [400, 150, 400, 150, 400];

export class Alert {
  /** @type {AudioContext | undefined} */
  #audio;
  #unseen = false;

  /** @param {() => void} onChange Runs when `audible` or `unseen` may have changed. */
  constructor(onChange) {
    // A browser lets a page make a sound only after it has been touched.
    for (const type of ["click", "keydown"]) {
      addEventListener(type, () => {
        if (!this.#audio && window.AudioContext) {
          this.#audio = new AudioContext();
          this.#audio.onstatechange = onChange;
        }
        this.#audio?.resume();
        if (!this.#unseen) return;
        this.#unseen = false;
        onChange();
      });
    }
  }

  get audible() {
    return this.#audio?.state === "running";
  }

  /** Whether it has gone off since the page was last touched. */
  get unseen() {
    return this.#unseen;
  }

  raise() {
    this.#unseen = true;
    if (this.#audio) navigator.vibrate?.(BUZZES_MS);
    if (this.audible) this.chime();
  }

  withdraw() {
    this.#unseen = false;
  }

  chime() {
    const audio = this.#audio;
    if (!audio) return;
    for (const [index, frequency] of NOTES_HZ.entries()) {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const [note, volume] = [new OscillatorNode(audio, { frequency, type: "triangle" }), new GainNode(audio)];
      volume.gain.setValueAtTime(0.6, start);
      volume.gain.exponentialRampToValueAtTime(0.01, start + NOTE_SECONDS);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + NOTE_SECONDS);
    }
  }
}

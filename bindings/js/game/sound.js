// Shots and blasts, made from noise.

export class Sound {
  isOn = true;
  /** @type {{ context: AudioContext, noise: AudioBuffer } | undefined} */
  #audio;

  /** A browser allows this only after a click or a touch. */
  start() {
    if (this.#audio) return;
    const context = new AudioContext();
    const noise = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
    this.#audio = { context, noise };
  }

  /**
   * @param {number} volume
   * @param {number} pitch The highest that it starts with, in Hz.
   * @param {number} seconds
   */
  bang(volume, pitch, seconds) {
    if (!this.isOn || !this.#audio || volume <= 0) return;
    const { context, noise } = this.#audio;
    const [source, filter] = [new AudioBufferSourceNode(context, { buffer: noise }), new BiquadFilterNode(context)];
    const [gain, now] = [new GainNode(context), context.currentTime];
    filter.frequency.setValueAtTime(pitch, now).exponentialRampToValueAtTime(60, now + seconds);
    gain.gain.setValueAtTime(volume, now).exponentialRampToValueAtTime(0.001, now + seconds);
    source.connect(filter).connect(gain).connect(context.destination);
    source.start(now, 0.4 * Math.random(), seconds);
  }
}

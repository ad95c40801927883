// Plays a frame's cues and music through Web Audio. Until a gesture allows sound, or without it, it is silent.
const FADE_SECONDS = 0.3;
const RETRY_MS = 10000;
const PADDING_SECONDS = 0.06; // Where a loop may safely start, if the decoder has kept the MP3's padding.

export class Sounds {
  #downloads;
  #context = null;
  #effects = new Map();
  #packs = new Set();
  #tune = null;

  constructor(downloads) {
    this.#downloads = downloads;
    for (const type of ["keydown", "pointerup", "touchend", "padpress"]) addEventListener(type, () => this.#unlock(), true);
    document.addEventListener("visibilitychange", () => {
      this.#context?.[document.hidden ? "suspend" : "resume"]().catch(() => {});
    });
  }

  // Fetches a pack's sounds. The promise is for its effects; its music follows behind.
  async loadPack(pack) {
    const { sizes, music } = this.#downloads.contents;
    const files = Object.keys(sizes).filter((file) => file.startsWith(`${pack}/sound/`));
    await Promise.all(files.filter((file) => !(file in music)).map((file) => this.#downloads.get(file)));
    for (const file of files) if (file in music) this.#downloads.get(file).catch(() => {});
    this.#packs.add(pack);
    for (const file of files) if (!(file in music)) this.#effect(file);
  }

  // A browser may allow sound at once, to a page that was reached by a click.
  tryToStart() {
    this.#unlock();
  }

  get isAllowed() {
    return this.#context?.state === "running";
  }

  play(frame) {
    if (this.#context?.state !== "running") return;
    for (const [file, pan, volume] of frame.cues) this.#playEffect(file, pan, volume * frame.effects_volume);
    if (frame.music !== (this.#tune?.file ?? null)) this.#changeTune(frame.music);
    if (this.#tune && this.#tune.volume !== frame.music_volume) {
      this.#tune.volume = frame.music_volume;
      this.#tune.gain.gain.setTargetAtTime(frame.music_volume, this.#context.currentTime, FADE_SECONDS / 3);
    }
  }

  #unlock() {
    try {
      if (!this.#context) {
        this.#context = new AudioContext();
        for (const pack of ["shell", ...this.#packs]) this.loadPack(pack).catch(() => {});
      }
      if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    } catch {
      // There is no audio here.
    }
  }

  async #decode(file) {
    return this.#context.decodeAudioData(await (await this.#downloads.get(file)).arrayBuffer());
  }

  // Gives nothing if it cannot be had just now.
  #effect(file) {
    if (this.#context && !this.#effects.has(file)) {
      const forget = () => void setTimeout(() => this.#effects.delete(file), RETRY_MS);
      this.#effects.set(file, this.#decode(file).catch(forget));
    }
    return this.#effects.get(file);
  }

  async #playEffect(file, pan, volume) {
    const context = this.#context;
    const asked = context.currentTime;
    const buffer = await this.#effect(file);
    if (!buffer || context.currentTime > asked + FADE_SECONDS) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source
      .connect(new StereoPannerNode(context, { pan }))
      .connect(new GainNode(context, { gain: volume }))
      .connect(context.destination);
    source.start();
  }

  async #changeTune(file) {
    const context = this.#context;
    this.#tune?.gain.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 4);
    this.#tune?.source?.stop(context.currentTime + FADE_SECONDS);
    const tune = (this.#tune = file && { file, gain: new GainNode(context, { gain: 0 }) });
    if (!tune) return;
    try {
      const buffer = await this.#decode(file);
      if (this.#tune !== tune) return;
      const seconds = this.#downloads.contents.music[file];
      const loopStart = buffer.duration > seconds + 0.01 ? Math.min(PADDING_SECONDS, buffer.duration - seconds) : 0;
      tune.source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd: loopStart + seconds });
      tune.source.connect(tune.gain).connect(context.destination);
      tune.source.onended = () => tune.gain.disconnect();
      tune.source.start(context.currentTime + FADE_SECONDS / 2, loopStart);
    } catch {
      setTimeout(() => this.#tune === tune && (this.#tune = null), RETRY_MS);
    }
  }
}

// Fetches this release's files, each once, and reports progress.
const STALL_MS = 30000;

async function fetchChunks(path, onBytes) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL_MS);
  try {
    const response = await fetch(new URL(path, import.meta.url), { signal: stalled.signal });
    if (!response.ok) throw Object.assign(new Error(`${path}: ${response.status}`), { status: response.status });
    const reader = response.body.getReader();
    const chunks = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL_MS);
      chunks.push(next.value);
      onBytes(next.value.length);
    }
    return chunks;
  } finally {
    clearTimeout(timer);
  }
}

export class Downloads {
  #files = new Map();
  #expected = 0;
  #received = 0;
  #pending = 0;

  static async open(onProgress) {
    const contents = JSON.parse(await new Blob(await fetchChunks("contents.json", () => {})).text());
    return Object.assign(new Downloads(), { contents, onProgress });
  }

  // A failure is forgotten, so that asking again tries again.
  get(path) {
    if (!this.#files.has(path)) {
      this.#files.set(path, this.#fetch(path));
      this.#files.get(path).catch(() => this.#files.delete(path));
    }
    return this.#files.get(path);
  }

  // For a file that is needed once, and was gzipped by the build.
  async unpack(path) {
    return (await this.#fetch(path)).stream().pipeThrough(new DecompressionStream("gzip"));
  }

  async #fetch(path) {
    if (this.#pending++ === 0) this.#expected = this.#received = 0;
    this.#expected += this.contents.sizes[path];
    try {
      const count = (bytes) => this.onProgress((this.#received += bytes) / this.#expected);
      const blob = new Blob(await fetchChunks(path, count));
      if (blob.size !== this.contents.sizes[path]) throw new Error(`${path} did not arrive whole`);
      return blob;
    } finally {
      this.#pending--;
    }
  }
}

// Named bytes, held in memory and written behind to IndexedDB. Tabs tell each other what they write.
const [DATABASE, TABLE] = ["recess", "files"];
const OPEN_MS = 8000;

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openDatabase() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  const late = new Promise((_, reject) => setTimeout(reject, OPEN_MS, new Error("IndexedDB did not answer")));
  return Promise.race([done(request), late]);
}

// Python's bytes arrive as a view that is gone once the call returns.
export function copyOf(bytes) {
  const buffer = bytes.getBuffer("u8");
  try {
    return buffer.data.slice();
  } finally {
    buffer.release();
  }
}

export class Store {
  #database = null;
  #channel = null;
  #files = new Map();
  #unsaved = new Map();
  #due = false;
  #failure;

  static async open() {
    const store = new Store();
    try {
      await store.#load();
    } catch (error) {
      console.warn("Progress will last only until this page closes:", error);
      store.#failure = "blocked";
    }
    return store;
  }

  async #load() {
    const heard = new Set();
    this.#channel = new BroadcastChannel(DATABASE);
    this.#channel.onmessage = ({ data: [name, data] }) => {
      heard.add(name);
      this.#hold(name, data);
    };
    const database = await openDatabase();
    const table = database.transaction(TABLE).objectStore(TABLE);
    const [names, contents] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
    names.forEach((name, index) => heard.has(name) || this.#hold(name, contents[index]));
    this.#use(database);
  }

  #use(database) {
    this.#database = database;
    // The browser closes the connection when the site's data is cleared. What is in memory is saved again.
    database.onversionchange = database.onclose = () => {
      database.close();
      this.#database = null;
      for (const [name, data] of this.#files) this.#unsaved.set(name, data);
    };
  }

  names(folder) {
    const prefix = `${folder}/`;
    const inside = [...this.#files.keys()].filter((name) => name.startsWith(prefix));
    return [...new Set(inside.map((name) => name.slice(prefix.length).split("/")[0]))];
  }

  read(name) {
    return this.#files.get(name);
  }

  write(name, bytes) {
    const data = bytes && copyOf(bytes);
    this.#hold(name, data);
    this.#channel?.postMessage([name, data]);
    this.#unsaved.set(name, data);
    if (!this.#due) queueMicrotask(() => this.flush());
    this.#due = true;
  }

  takeFailure() {
    const failure = this.#failure;
    this.#failure = undefined;
    return failure;
  }

  #hold(name, data) {
    if (data) this.#files.set(name, data);
    else this.#files.delete(name);
  }

  // All that is waiting goes in one transaction, so it lands whole or not at all, and is tried again with the next.
  async flush() {
    this.#due = false;
    try {
      if (!this.#database) this.#use(await openDatabase());
    } catch {
      this.#failure = "blocked";
      return;
    }
    const batch = [...this.#unsaved];
    let transaction;
    try {
      transaction = this.#database.transaction(TABLE, "readwrite");
      const table = transaction.objectStore(TABLE);
      for (const [name, data] of batch) data ? table.put(data, name) : table.delete(name);
      transaction.commit();
    } catch (error) {
      transaction?.abort();
      this.#failure = error.name;
      return;
    }
    transaction.onabort = () => (this.#failure = transaction.error?.name ?? "AbortError");
    transaction.oncomplete = () => {
      for (const [name, data] of batch) if (this.#unsaved.get(name) === data) this.#unsaved.delete(name);
    };
  }
}

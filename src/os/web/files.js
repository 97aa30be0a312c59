// The page's files: those in memory, which come from the user or go to him as downloads, and
// Hedgehop's own, which the browser stores.

const files = (() => {
  const STORED = "/hedgehop/";
  // More than the window opens, so that it can tell that a file is too large.
  const MOST_BYTES = (128 << 20) + 1;
  const DOWNLOAD_MILLISECONDS = 60000;

  /** @type {Map<string, {bytes: Uint8Array, stamp: number}>} */
  const inMemory = new Map();
  let lastStamp = 0;

  /** @type {Map<string, () => void>} How to release each lock that this page holds. */
  const locks = new Map();
  /** @type {Map<string, Promise<unknown>>} Settles once the browser has the lock back. */
  const lockEnds = new Map();

  /** @type {(path: string) => string} */
  const nameOf = (path) => path.replace(/^\//, "");

  /**
   * Any use of the storage throws where the browser refuses it.
   * @template T
   * @param {(storage: Storage) => T} use
   * @returns {T | null}
   */
  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  /**
   * The storage holds text, so each byte is kept as a character.
   * @type {(path: string, bytes: Uint8Array) => boolean}
   */
  function store(path, bytes) {
    const text = new TextDecoder("utf-16le").decode(Uint16Array.from(bytes));
    return withStorage((storage) => storage.setItem(path, text)) !== null;
  }

  /** @type {(name: string, bytes: Uint8Array) => void} */
  function download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
  }

  return {
    /** @type {(file: File) => Promise<void>} */
    async receive(file) {
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
      inMemory.set(file.name, { bytes, stamp: ++lastStamp });
    },

    /** @type {(path: string) => Uint8Array | null} */
    read(path) {
      if (!path.startsWith(STORED)) return inMemory.get(nameOf(path))?.bytes ?? null;
      const text = withStorage((storage) => storage.getItem(path));
      return text === null ? null : Uint8Array.from(text, (character) => character.charCodeAt(0));
    },

    /** @type {(path: string, bytes: Uint8Array) => boolean} */
    write(path, bytes) {
      if (path.startsWith(STORED)) return store(path, bytes);
      inMemory.set(nameOf(path), { bytes, stamp: ++lastStamp });
      download(nameOf(path), bytes);
      return true;
    },

    /** @type {(path: string) => void} */
    remove(path) {
      if (path.startsWith(STORED)) withStorage((storage) => storage.removeItem(path));
      else inMemory.delete(nameOf(path));
    },

    /** @type {(path: string) => number} */
    stamp(path) {
      if (path.startsWith(STORED)) return Number(withStorage((storage) => path in storage));
      return inMemory.get(nameOf(path))?.stamp ?? 0;
    },

    /** @type {() => string[]} */
    listStored: () => (withStorage(Object.keys) ?? []).sort().reverse(),

    /** @type {() => boolean} */
    canStore() {
      const works = store(STORED + "trial", new Uint8Array(1));
      this.remove(STORED + "trial");
      return works;
    },

    /**
     * A page that came by plain HTTP has no Web Locks, and can keep out only itself.
     * @type {(name: string) => Promise<boolean>}
     */
    async takeLock(name) {
      if (locks.has(name)) return false;
      await lockEnds.get(name);
      return new Promise((answer) => {
        /** @type {(granted: unknown) => Promise<void> | void} */
        const hold = (granted) => {
          answer(Boolean(granted));
          if (granted) return new Promise((release) => locks.set(name, release));
        };
        const ask = async () => navigator.locks.request(name, { ifAvailable: true }, hold);
        lockEnds.set(name, ask().catch(() => hold(true)));
      });
    },

    /** @type {(name: string) => void} */
    releaseLock(name) {
      locks.get(name)?.();
      locks.delete(name);
    },
  };
})();

// What the scripts here take from Emscripten, for the type checker.

type Pointer = number;

declare const HEAPU8: Uint8Array;
declare function UTF8ToString(text: Pointer): string;
declare const Asyncify: { handleSleep<T>(start: (wake: (result: T) => void) => void): T };
declare const LibraryManager: { library: object };
declare function mergeInto(library: object, functions: object): void;
declare function createProgram(settings: object): Promise<unknown>;

// Emscripten makes it of $Handover in imports.js.
declare const Handover: { bytes: Uint8Array | null; leave(result: Uint8Array | string | null): number };

// Newer than the TypeScript of Debian 12.
declare const DecompressionStream: new (format: "gzip") => TransformStream<Uint8Array, Uint8Array>;

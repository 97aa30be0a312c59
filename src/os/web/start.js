// Unpacks the program and runs it, or says why it cannot.

/** @type {(text: string) => void} */
function showMessage(text) {
  const message = /** @type {HTMLElement} */ (document.getElementById("message"));
  message.textContent = text;
  message.hidden = false;
}

/** @type {() => Promise<ArrayBuffer>} */
function unpackProgram() {
  const text = atob(document.getElementById("program")?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** @type {() => Promise<void>} */
async function start() {
  const program = await WebAssembly.compile(await unpackProgram());
  addEventListener("error", (event) => {
    showMessage(`Hedgehop has stopped (${event.message}). Reload the page to restore unsaved work.`);
  });
  page.start();
  await createProgram({
    /** @type {(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) => object} */
    instantiateWasm(imports, take) {
      WebAssembly.instantiate(program, imports).then(take, refuse);
      return {};
    },
  });
}

/** @type {(cause: unknown) => void} */
function refuse(cause) {
  showMessage(`Hedgehop cannot start (${cause}). It needs a browser from 2023 or later, with WebAssembly on.`);
}

start().catch(refuse);

// The functions that C declares in browser.h and os/page.h, as an Emscripten library. They only
// convert arguments and results, for page.js and files.js.

mergeInto(LibraryManager.library, {
  $Handover: {
    /** @type {Uint8Array | null} */
    bytes: null,

    /**
     * Leaves a result for js_take(), and returns its size.
     * @param {Uint8Array | string | null} result
     * @returns {number}
     */
    leave: function (result) {
      Handover.bytes = typeof result === "string" ? new TextEncoder().encode(result) : result;
      return Handover.bytes ? Handover.bytes.length : -1;
    },
  },

  js_take__deps: ["$Handover"],
  /** @type {(room: Pointer) => void} */
  js_take: function (room) {
    HEAPU8.set(/** @type {Uint8Array} */ (Handover.bytes), room);
    Handover.bytes = null;
  },

  /** @type {() => number} */
  js_next_event: function () { return Handover.leave(page.nextEvent()); },
  /** @type {(seconds: number) => void} */
  js_ask_for_frame: function (seconds) { page.askForFrame(seconds); },
  /** @type {(briefly: number) => boolean} */
  js_sleep: function (briefly) {
    return Asyncify.handleSleep((wake) => page.sleep(Boolean(briefly), wake));
  },
  /** @type {() => void} */
  page_claim_event: function () { page.claimEvent(); },
  /** @type {(json: Pointer) => void} */
  page_reply: function (json) { page.reply(UTF8ToString(json)); },

  /** @type {(pixels: Pointer, width: number, height: number) => void} */
  page_show: function (pixels, width, height) {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height);
    page.show(new ImageData(bytes, width, height));
  },
  /** @type {(title: Pointer) => void} */
  page_set_title: function (title) { page.setTitle(UTF8ToString(title)); },
  /** @type {(name: Pointer) => void} */
  page_set_cursor: function (name) { page.setCursor(UTF8ToString(name)); },
  /** @type {(shown: number) => void} */
  page_show_keyboard: function (shown) { page.showKeyboard(Boolean(shown)); },
  /** @type {(full: number) => void} */
  page_set_full_screen: function (full) { page.setFullScreen(Boolean(full)); },
  /** @type {() => void} */
  page_show_licences: function () { page.showLicences(); },
  /** @type {(fragment: Pointer) => number} */
  js_set_link: function (fragment) { return Handover.leave(page.setLink(UTF8ToString(fragment))); },

  /** @type {(text: Pointer) => boolean} */
  page_copy: function (text) { return page.copy(UTF8ToString(text)); },
  /** @type {() => number} */
  js_paste: function () {
    return Asyncify.handleSleep((wake) => page.paste((text) => wake(Handover.leave(text))));
  },
  /** @type {() => void} */
  page_choose_file: function () { page.chooseFile(); },
  /** @type {() => number} */
  js_chosen_file: function () { return Handover.leave(page.chosenFile()); },

  /** @type {(path: Pointer) => number} */
  js_read_file: function (path) { return Handover.leave(files.read(UTF8ToString(path))); },
  /** @type {(path: Pointer, bytes: Pointer, size: number) => boolean} */
  js_write_file: function (path, bytes, size) {
    return files.write(UTF8ToString(path), HEAPU8.slice(bytes, bytes + size));
  },
  /** @type {(path: Pointer) => void} */
  js_remove_file: function (path) { files.remove(UTF8ToString(path)); },
  /** @type {(path: Pointer) => number} */
  js_file_stamp: function (path) { return files.stamp(UTF8ToString(path)); },
  /** @type {() => number} */
  js_list_stored: function () {
    return Handover.leave(files.listStored().map((path) => path + "\0").join(""));
  },
  /** @type {(name: Pointer) => boolean} */
  js_take_lock: function (name) {
    return Asyncify.handleSleep((wake) => files.takeLock(UTF8ToString(name)).then(wake));
  },
  /** @type {(name: Pointer) => void} */
  js_release_lock: function (name) { files.releaseLock(UTF8ToString(name)); },
});

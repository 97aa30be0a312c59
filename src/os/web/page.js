// Passes the browser's events to the program, and shows what it draws. See os/page.h.

/**
 * Has the fields of struct page_event. `source` is the browser's own event, and `clipboard` the
 * text that came with a paste.
 * @typedef {{fields: Record<string, string | number | boolean>, source?: Event, clipboard?: string}} PageEvent
 */

const page = (() => {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("window"));
  // An unseen field has the focus, for the sake of accents, pasting and touch keyboards.
  const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("keyboard"));
  const chooser = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));
  const licences = /** @type {HTMLDialogElement} */ (document.getElementById("licences"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

  /** @type {PageEvent[]} */
  const queue = [];
  /** @type {PageEvent | undefined} */
  let inHand;
  /** @type {((hasEvent: boolean) => void) | null} Set while the program sleeps. */
  let sleeper = null;
  /** @type {string | null} */
  let chosen = null;
  /** @type {unknown} */
  let lastReply = null;
  let wantsFullScreen = false;
  let frameTimer = 0;
  let frameRequest = 0;

  /** @type {(hasEvent: boolean) => void} */
  function wake(hasEvent) {
    const resume = sleeper;
    sleeper = null;
    resume?.(hasEvent);
  }

  /**
   * The program runs at once, so what it does counts as the answer to a click or a key.
   * @param {PageEvent["fields"]} fields
   * @param {Event} [source]
   * @param {string} [clipboard]
   * @returns {void}
   */
  function post(fields, source, clipboard) {
    queue.push({ fields, source, clipboard });
    wake(true);
  }

  // Unlike a timer, a message comes with no least delay, in a hidden tab too.
  const turns = new MessageChannel();
  let turnIsPosted = false;
  turns.port1.onmessage = () => {
    turnIsPosted = false;
    wake(false);
  };

  /** @type {() => void} */
  function requestFrame() {
    frameRequest ||= requestAnimationFrame(() => {
      frameRequest = 0;
      post({ type: "frame" });
    });
  }

  /** @type {() => void} */
  function postSize() {
    const { width, height } = canvas.getBoundingClientRect();
    post({ type: "resize", x: width, y: height, ratio: devicePixelRatio });
  }

  /** @type {() => void} */
  function followRatio() {
    postSize();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
  }

  /**
   * Command counts as Ctrl. AltGr, which Windows reports as Ctrl and Alt, counts as neither.
   * @type {(event: MouseEvent | KeyboardEvent) => {ctrl: boolean, shift: boolean, alt: boolean}}
   */
  function modifiersOf(event) {
    const plain = !(event.ctrlKey && event.getModifierState("AltGraph"));
    return { ctrl: plain && (event.ctrlKey || event.metaKey), shift: event.shiftKey, alt: plain && event.altKey };
  }

  /** @type {(type: string, event: MouseEvent, finger?: number) => void} */
  function postPointer(type, event, finger = 0) {
    const { clientX: x, clientY: y, button, detail: count } = event;
    post({ type, x, y, button, count, finger, ...modifiersOf(event) });
  }

  /** @type {() => void} */
  function listenToPointers() {
    // Mouse events count clicks and tell of every button, which pointer events do not.
    canvas.onmousedown = (event) => {
      event.preventDefault();
      field.focus();
      postPointer("pointerdown", event);
    };
    addEventListener("mousemove", (event) => licences.open || postPointer("pointermove", event));
    addEventListener("mouseup", (event) => postPointer("pointerup", event));
    canvas.onmouseleave = (event) => postPointer("pointerleave", event);
    canvas.oncontextmenu = (event) => event.preventDefault();

    /** @type {(type: string) => (event: PointerEvent) => void} */
    const touch = (type) => (event) => {
      if (event.pointerType !== "touch") return;
      if (type === "pointerdown") field.focus();
      postPointer(type, event, event.pointerId + 1);
    };
    canvas.onpointerdown = touch("pointerdown");
    canvas.onpointermove = touch("pointermove");
    canvas.onpointerup = touch("pointerup");
    canvas.onpointercancel = touch("pointerleave");
    // Or the browser would follow a tap with a click of the mouse.
    canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      const { deltaX: x, deltaY: y } = event;
      post({ type: "wheel", x, y, ...modifiersOf(event) });
    }, { passive: false });
  }

  /**
   * @param {PageEvent["fields"]} key
   * @param {string} [clipboard]
   * @returns {void}
   */
  function postKey(key, clipboard) {
    post({ type: "keydown", ...key }, undefined, clipboard);
    post({ type: "keyup", text: key.text });
  }

  /** @type {() => void} */
  function listenToKeys() {
    field.onkeydown = field.onkeyup = (event) => {
      const { type, key: text, code, repeat } = event;
      const modifiers = modifiersOf(event);
      // Only the paste event that follows may read the clipboard unasked.
      const pastes = modifiers.ctrl && (/^v$/i.test(text) || (code === "KeyV" && text > "~"));
      if (!pastes && !event.isComposing) post({ type, text, code, count: Number(repeat), ...modifiers }, event);
    };
    const takeTyped = () => {
      const text = field.value;
      field.value = "";
      if (text) post({ type: "type", text });
    };
    field.oninput = (event) => /** @type {InputEvent} */ (event).isComposing || takeTyped();
    field.addEventListener("compositionend", takeTyped);
    field.addEventListener("beforeinput", (event) => {
      if (/^history|LineBreak/.test(event.inputType)) event.preventDefault();
    });
    field.onpaste = (event) => {
      event.preventDefault();
      const data = /** @type {DataTransfer} */ (event.clipboardData);
      if (data.files.length > 0 && !data.getData("text/plain")) return drop(data);
      postKey({ text: "v", ctrl: true }, data.getData("text/plain"));
    };
    document.onfullscreenchange = () => {
      if (wantsFullScreen && !document.fullscreenElement) postKey({ text: "Escape" });
    };
    addEventListener("blur", () => post({ type: "blur" }));
    addEventListener("focus", () => field.focus());
    licences.onclose = () => field.focus();
  }

  /** @type {(file: File) => Promise<boolean>} */
  async function receive(file) {
    try {
      await files.receive(file);
      return true;
    } catch {
      post({ type: "warning", text: `The browser cannot read ${file.name}` });
      return false;
    }
  }

  /** @type {(data: DataTransfer) => Promise<void>} */
  async function drop(data) {
    const dropped = [...data.files];
    const text = data.getData("text/plain");
    for (const file of dropped) if (!(await receive(file))) return;
    post({ type: "dropbegin" });
    for (const file of dropped) post({ type: "dropfile", text: file.name });
    if (dropped.length === 0) post({ type: "droptext", text });
    post({ type: "dropend" });
  }

  /** @type {() => void} */
  function listenToFiles() {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer) drop(event.dataTransfer);
    });
    const answer = async () => {
      const file = chooser.files?.[0];
      chosen = file && (await receive(file)) ? file.name : "";
      post({ type: "choice" });
    };
    chooser.onchange = answer;
    chooser.addEventListener("cancel", answer);
  }

  /** @type {() => void} */
  const postLink = () => post({ type: "link", text: location.hash.slice(1) });

  return {
    /**
     * Called once, before the program runs.
     * @type {() => void}
     */
    start() {
      followRatio();
      new ResizeObserver(postSize).observe(canvas);
      postLink();
      addEventListener("hashchange", postLink);
      addEventListener("beforeunload", (event) => post({ type: "leave" }, event));
      document.addEventListener("visibilitychange", () => document.hidden && post({ type: "leave" }));
      listenToPointers();
      listenToKeys();
      listenToFiles();
      field.focus();
      if (!files.canStore()) {
        const text = "This browser refuses the page any storage, so settings and unsaved work will not outlast it";
        post({ type: "warning", text });
      }
    },

    /**
     * For tests: the text on show, and where the widget of this name is. Null while the program
     * is not listening.
     * @type {(name?: string) => unknown}
     */
    inspect(name = "") {
      lastReply = null;
      if (sleeper) post({ type: "inspect", text: name });
      return lastReply;
    },

    /** @type {(json: string) => void} */
    reply(json) {
      lastReply = JSON.parse(json);
    },

    /** @type {() => string | null} */
    nextEvent() {
      inHand = queue.shift();
      return inHand ? JSON.stringify(inHand.fields) : null;
    },

    /** @type {() => void} */
    claimEvent: () => inHand?.source?.preventDefault(),

    /** @type {(seconds: number) => void} */
    askForFrame(seconds) {
      clearTimeout(frameTimer);
      if (seconds <= 0) requestFrame();
      else if (seconds < Infinity) frameTimer = setTimeout(requestFrame, 1000 * seconds);
    },

    /** @type {(briefly: boolean, resume: (hasEvent: boolean) => void) => void} */
    sleep(briefly, resume) {
      if (queue.length > 0) return resume(true);
      sleeper = resume;
      if (briefly && !turnIsPosted) turns.port2.postMessage(null);
      turnIsPosted ||= briefly;
    },

    /** @type {(image: ImageData) => void} */
    show(image) {
      if (canvas.width !== image.width) canvas.width = image.width;
      if (canvas.height !== image.height) canvas.height = image.height;
      context.putImageData(image, 0, 0);
      document.getElementById("message")?.toggleAttribute("hidden", true);
    },

    /** @type {(title: string) => void} */
    setTitle(title) {
      if (document.title !== title) document.title = title;
    },

    /** @type {(name: string) => void} */
    setCursor(name) {
      canvas.style.cursor = name;
    },

    /** @type {(shown: boolean) => void} */
    showKeyboard(shown) {
      field.inputMode = shown ? "text" : "none";
    },

    /** @type {(full: boolean) => void} */
    setFullScreen(full) {
      if (full === wantsFullScreen) return;
      wantsFullScreen = full;
      const change = async () => (full ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      // Where the browser refuses, the presentation stays in its tab.
      change().catch(() => {});
    },

    /** @type {() => void} */
    showLicences: () => licences.showModal(),

    /** @type {(fragment: string) => string} */
    setLink(fragment) {
      const address = location.href.split("#")[0] + (fragment && "#" + fragment);
      try {
        if (address !== location.href) history.replaceState(null, "", address);
      } catch {
        // A page in a sandboxed frame has no address of its own to change.
      }
      return address;
    },

    /**
     * navigator.clipboard would not do: a page that came by plain HTTP does not have it.
     * @type {(text: string) => boolean}
     */
    copy(text) {
      // The field holds a stand-in, since laying out a long text there takes seconds.
      field.value = " ";
      field.select();
      field.oncopy = (event) => {
        event.preventDefault();
        event.clipboardData?.setData("text/plain", text);
      };
      const copied = document.execCommand("copy");
      field.oncopy = null;
      field.value = "";
      return copied;
    },

    /** @type {(take: (text: string) => void) => void} */
    paste(take) {
      if (inHand?.clipboard !== undefined) return take(inHand.clipboard);
      const read = async () => navigator.clipboard.readText();
      read().then(take, () => {
        post({ type: "warning", text: "The browser keeps the clipboard from buttons. Press Ctrl+V." });
        take("");
      });
    },

    /** @type {() => void} */
    chooseFile() {
      chosen = null;
      chooser.value = "";
      chooser.click();
    },

    /** @type {() => string | null} */
    chosenFile: () => chosen,
  };
})();

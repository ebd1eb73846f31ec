// Loads the game and fits it to the window. Once it runs, the Go code in
// scene/internal/page works the rest of the page.
"use strict";

const loading = document.getElementById("loading");
const progress = document.getElementById("progress");
const note = document.getElementById("loading-note");
const retry = document.getElementById("loading-retry");
const usualNote = note.textContent;
let stall; // the timer that tells of a stalled download

// A Trouble is an error in words for the player, which no error of the browser's own is.
class Trouble extends Error {
  constructor(message, { lasting = false } = {}) {
    super(message);
    this.lasting = lasting; // trying again would not help
  }
}

const troubles = {
  unreachable: new Trouble("Latchkey could not be downloaded. Check your connection."),
  damaged: new Trouble("Latchkey could not be loaded: latchkey.wasm is damaged, or only part of it arrived."),
  damagedPage: new Trouble("Latchkey could not be loaded: this file is damaged or cut short. Get a new copy.", { lasting: true }),
  noServer: new Trouble("Latchkey could not be loaded: this copy needs a web server, and one made with --single does not.", { lasting: true }),
  noMemory: new Trouble("Latchkey could not be loaded: the browser is short of memory. Close some other tabs."),
  unknown: new Trouble("Latchkey could not be started in this browser."),
  stopped: new Trouble("Latchkey has stopped. Try again to go on from the last autosave."),
};

function fail(error) {
  if (!(error instanceof Trouble)) {
    console.error(error);
    error = troubles.unknown;
  }
  clearTimeout(stall);
  note.textContent = error.message;
  retry.hidden = error.lasting;
  progress.hidden = true;
  loading.hidden = false;
}

// expectMore offers to try again if nothing more arrives for a while. The download goes on meanwhile.
function expectMore() {
  const patience = 15_000;
  stopExpecting();
  stall = setTimeout(() => {
    note.textContent = "The download has stalled. You can wait, or try again.";
    retry.hidden = false;
  }, patience);
}

function stopExpecting() {
  clearTimeout(stall);
  if (retry.hidden) return;
  note.textContent = usualNote;
  retry.hidden = true;
}

function missingFeature() {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) return "WebGL 2";
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return "";
}

async function unpack(base64) {
  const packed = await fetch("data:;base64," + base64).catch(() => { throw troubles.damagedPage; });
  return packed.body.pipeThrough(new DecompressionStream("gzip"));
}

async function download(url) {
  if (location.protocol === "file:") throw troubles.noServer;
  expectMore();
  // A reload alone would take a bad copy from the cache again.
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const response = await fetch(url, { cache: reloaded ? "no-cache" : "default" }).catch(() => { throw troubles.unreachable; });
  if (!response.ok) throw new Trouble(`Latchkey could not be loaded: the server answered ${response.status} for latchkey.wasm.`);
  return response.body;
}

// The bar counts unpacked bytes, so it is right whether or not the host compresses.
function countedForProgress(stream) {
  return stream.pipeThrough(new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      if (!progress.hidden) expectMore();
      next.enqueue(chunk);
    },
    flush() {
      if (!progress.hidden) stopExpecting();
    },
  }));
}

// instantiate makes the game from its bytes, which are beside the page or inside it.
async function instantiate(imports) {
  const source = document.getElementById("wasm");
  source.remove();
  const url = source.dataset.url;
  const stream = await (url ? download(url) : unpack(source.content.textContent));
  // The type is set here since not every host knows it.
  const wasm = new Response(countedForProgress(stream), { headers: { "Content-Type": "application/wasm" } });
  try {
    return (await WebAssembly.instantiateStreaming(wasm, imports)).instance;
  } catch (error) {
    console.error(error);
    if (error instanceof RangeError || /memory$/i.test(error.message ?? error)) throw troubles.noMemory;
    throw url ? troubles.damaged : troubles.damagedPage;
  }
}

// A phone's keyboard covers the window without resizing it. The game keeps to what is left.
function fitVisibleArea() {
  if (visualViewport.scale > 1.01) return; // zoomed in, which is the reader's own affair
  document.documentElement.style.setProperty("--visible-top", visualViewport.offsetTop + "px");
  document.documentElement.style.setProperty("--visible-height", visualViewport.height + "px");
}

// A browser may refuse, and an iPhone has no such function. Either way the game must hear how things stand.
async function fillScreen() {
  try {
    await document.documentElement.requestFullscreen();
  } catch {
    document.dispatchEvent(new Event("fullscreenchange"));
  }
}

// The engine sizes its canvas by the pixel ratio that it started with, which zoom or another monitor changes.
function sizeByPixelRatio(canvas) {
  for (const [side, room] of [["width", "clientWidth"], ["height", "clientHeight"]]) {
    Object.defineProperty(canvas, side, {
      get: () => Number(canvas.getAttribute(side)),
      set: () => canvas.setAttribute(side, Math.round(document.body[room] * devicePixelRatio)),
    });
  }
  let ratio;
  requestAnimationFrame(function follow() {
    if (ratio !== devicePixelRatio) dispatchEvent(new Event("resize"));
    ratio = devicePixelRatio;
    requestAnimationFrame(follow);
  });
}

// tameEngine undoes what Ebitengine does on the assumption that it has the page to itself.
function tameEngine() {
  const canvas = document.querySelector("body > canvas");
  canvas.blur();
  canvas.inert = true;
  canvas.requestFullscreen = fillScreen;
  sizeByPixelRatio(canvas);
  document.querySelector("meta[name=viewport] ~ meta[name=viewport]")?.remove();
}

// The sound library loads its worklet from a blob: URL, which a page on disk may not do.
function allowSoundFromDisk() {
  if (location.protocol !== "file:" || !window.AudioWorklet) return;
  const addModule = AudioWorklet.prototype.addModule;
  AudioWorklet.prototype.addModule = async function (url) {
    const script = await (await fetch(url)).text();
    return addModule.call(this, "data:text/javascript," + encodeURIComponent(script));
  };
}

async function start() {
  const missing = missingFeature();
  if (missing) throw new Trouble(`Latchkey needs ${missing}, which this browser lacks or has switched off.`, { lasting: true });
  allowSoundFromDisk();
  visualViewport.addEventListener("resize", fitVisibleArea);
  visualViewport.addEventListener("scroll", fitVisibleArea);
  addEventListener("latchkey-started", tameEngine);
  addEventListener("latchkey-drawn", () => { loading.hidden = true; });

  const go = new Go();
  const instance = await instantiate(go.importObject);
  await go.run(instance).catch(console.error);
  throw troubles.stopped;
}

retry.addEventListener("click", () => location.reload());
start().catch(fail);

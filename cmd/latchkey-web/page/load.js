// Loads the game and fits it to the window. Once it runs, the Go code in
// scene/internal/page works the rest of the page.
"use strict";

const loading = document.getElementById("loading");
const progress = document.getElementById("progress");

function fail(message) {
  document.getElementById("loading-note").textContent = message;
  progress.hidden = true;
  loading.hidden = false;
}

function missingFeature() {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) return "WebGL 2";
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return "";
}

// wasmStream gives the game's bytes, from beside the page or from inside it.
async function wasmStream() {
  const source = document.getElementById("wasm");
  source.remove();
  if (!source.dataset.url) {
    const packed = await fetch("data:;base64," + source.content.textContent);
    return packed.body.pipeThrough(new DecompressionStream("gzip"));
  }
  if (location.protocol === "file:") {
    throw new Error("this copy needs a web server, and one made with --single does not");
  }
  const response = await fetch(source.dataset.url);
  if (!response.ok) throw new Error(`the server answered ${response.status} for latchkey.wasm`);
  return response.body;
}

// The bar counts unpacked bytes, so it is right whether or not the host compresses.
function countedForProgress(stream) {
  return stream.pipeThrough(new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  }));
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

// tameEngine undoes what Ebitengine does on the assumption that it has the page to itself.
function tameEngine() {
  const canvas = document.querySelector("body > canvas");
  canvas.blur();
  canvas.inert = true;
  canvas.requestFullscreen = fillScreen;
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
  if (missing) {
    fail(`Latchkey needs ${missing}, which this browser lacks or has switched off.`);
    return;
  }
  allowSoundFromDisk();
  visualViewport.addEventListener("resize", fitVisibleArea);
  visualViewport.addEventListener("scroll", fitVisibleArea);
  addEventListener("latchkey-started", tameEngine);
  addEventListener("latchkey-drawn", () => { loading.hidden = true; });

  // The type is set here since not every host knows it.
  const wasm = new Response(countedForProgress(await wasmStream()), { headers: { "Content-Type": "application/wasm" } });
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(wasm, go.importObject);
  await go.run(instance);
  fail("Latchkey has stopped. Reload the page to go on from the last autosave.");
}

start().catch((error) => fail(`Latchkey could not be loaded: ${error.message}.`));

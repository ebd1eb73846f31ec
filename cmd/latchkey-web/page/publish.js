// Lets the page write itself out as one file. It runs before anything has changed the document.
"use strict";

const pristinePage = document.documentElement.cloneNode(true);

async function packedWasm(url) {
  const response = await fetch(url);
  const wasm = await response.arrayBuffer();
  if (!WebAssembly.validate(wasm)) throw new Error("the game did not arrive whole");
  const packed = await new Response(new Blob([wasm]).stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const reader = new FileReader();
  reader.readAsDataURL(packed);
  await new Promise((resolve) => { reader.onloadend = resolve; });
  return reader.result.split(",")[1];
}

// pageWithHouse returns the HTML of a page that has the game inside it, and opens on a house.
async function pageWithHouse(title, house) {
  const page = pristinePage.cloneNode(true);
  const wasm = page.querySelector("#wasm");
  if (wasm.dataset.url) {
    wasm.content.textContent = await packedWasm(wasm.dataset.url);
    wasm.dataset.url = "";
  }
  page.querySelector("title").textContent = title;
  page.querySelector("body").dataset.house = house;
  page.querySelector("body").dataset.shelf = ""; // a class's other houses stay behind
  return "<!doctype html>\n" + page.outerHTML;
}


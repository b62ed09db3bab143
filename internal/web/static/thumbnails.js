// Thumbnails are made when they come into view, a few at a time, and not at all
// once the gallery is left: they must never keep a preview waiting.

import { h } from "./dom.js";
import { say } from "./words.js";

const atOnce = 3;

/** Returns a function that makes a thumbnail, given one that finds its address. */
export function thumbnails(signal) {
  const addresses = new Map();
  const waiting = [];
  const loading = new Set();

  async function next() {
    if (signal.aborted || loading.size >= atOnce || waiting.length === 0) return;
    const image = waiting.shift();
    loading.add(image);
    const address = await addresses.get(image)();
    if (address && !signal.aborted) {
      image.src = address;
      await new Promise((done) => (image.onload = image.onerror = done));
    }
    image.parentElement.classList.add(image.naturalWidth ? "loaded" : "failed");
    loading.delete(image);
    next();
  }

  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      observer.unobserve(target);
      waiting.push(target.firstChild);
      next();
    }
  }, { rootMargin: "200px" });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    for (const image of loading) image.removeAttribute("src");
  });

  return (findAddress) => {
    const image = h("img", { alt: "" });
    const frame = h("div.thumbnail", {}, image, h("div.waiting", { "aria-hidden": "true" }, say("working")));
    addresses.set(image, findAddress);
    observer.observe(frame);
    return frame;
  };
}

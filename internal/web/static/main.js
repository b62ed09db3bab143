// Starts the page, and shows the view that the address names.

import { fill, h, press } from "./dom.js";
import { gallery } from "./gallery.js";
import { documentView } from "./project.js";
import { ask } from "./server.js";
import { studio } from "./studio.js";
import { language, setLanguage } from "./words.js";

const main = document.querySelector("main");
const languages = [...document.querySelectorAll("#languages button")];
let catalogue;
/** Ends all that the present view has started. */
let leaving = new AbortController();
let galleryScroll = 0;

function view(signal) {
  const [, first, second] = location.hash.split("/").map(decodeURIComponent);
  const puzzle = catalogue.puzzles.find(({ name }) => name === first);
  const template = puzzle?.templates.find(({ name }) => name === second);
  if (template) return studio(catalogue, puzzle, template, signal);
  if (first === "config" && second && catalogue.config) return documentView(catalogue, second, signal);
  return gallery(catalogue, signal);
}

function show() {
  const inGallery = () => main.querySelector(".gallery") !== null;
  if (inGallery()) galleryScroll = scrollY;
  leaving.abort();
  leaving = new AbortController();
  fill(main, view(leaving.signal));
  document.title = inGallery() ? "Puzzlepress" : `${main.querySelector("h1").textContent} · Puzzlepress`;
  press(languages, (button) => button.lang === language);
  scrollTo(0, inGallery() ? galleryScroll : 0);
}

async function start() {
  const wanted = [localStorage.language, ...navigator.languages].map((tag) => tag?.slice(0, 2));
  await setLanguage(wanted.find((tag) => languages.some((button) => button.lang === tag)) ?? "en");
  catalogue = await ask("catalogue");
  for (const button of languages) {
    button.addEventListener("click", () => setLanguage((localStorage.language = button.lang)).then(show));
  }
  addEventListener("hashchange", () => {
    // The link that was followed is gone, so the keyboard goes on from its like, or from the heading.
    const wasTab = document.activeElement.closest(".tabs") !== null;
    show();
    ((wasTab && main.querySelector(".tabs [aria-current]")) || main.querySelector("h1")).focus({ preventScroll: true });
  });
  // A file that is dropped in the wrong place would replace the page.
  for (const type of ["dragover", "drop"]) {
    addEventListener(type, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  }
  show();
}

start().catch((error) => fill(main, h("p.problem.error", {}, error.message)));

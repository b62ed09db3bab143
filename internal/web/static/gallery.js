// The first view: every puzzle with its templates, and the config's documents.

import { h, symbol } from "./dom.js";
import { carryToForm, onDrop } from "./drop.js";
import { projectShelf } from "./project.js";
import { thumbnails } from "./thumbnails.js";
import { aboutPuzzle, aboutTemplate, language, say, templatesOf } from "./words.js";

export function gallery(catalogue, signal) {
  onDrop(signal, (files) => carryToForm(catalogue, files));
  const thumbnail = thumbnails(signal);
  const card = (puzzle, template) => {
    const { label, help } = aboutTemplate(puzzle, template);
    const name = `${puzzle.name}/${template.name}`;
    return h("li", {}, h("a.card", { href: `#/${name}` },
      thumbnail(() => `thumbnails/${name}/${language}`), h("b", {}, label), h("span", {}, help)));
  };
  const shelf = (puzzle) => {
    const about = aboutPuzzle(puzzle);
    return h("section.shelf", {},
      h("header", {}, symbol(about.symbol), h("div", {}, h("h2", {}, about.label), h("p", {}, about.help))),
      h("ul.cards", {}, templatesOf(puzzle).map((template) => card(puzzle, template))));
  };
  return h("div.gallery", {},
    h("div.welcome", {},
      h("div", {}, h("h1", { tabindex: -1 }, say("welcome")), h("p", {}, say("welcome.help"))),
      h("div.parade", {}, ["rocket", "ladybird", "ice-cream", "whale", "cactus"].map(symbol))),
    catalogue.config && projectShelf(catalogue, thumbnail, signal),
    h("div.shelves", {}, catalogue.puzzles.map(shelf)));
}

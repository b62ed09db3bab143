// The view of one template: its form beside its preview.

import { h, icon, symbol } from "./dom.js";
import { carryToForm, onDrop, takeCarried } from "./drop.js";
import { Form } from "./form.js";
import { askForPreview } from "./server.js";
import { backLink, Viewer } from "./viewer.js";
import { aboutPuzzle, aboutTemplate, say, templatesOf } from "./words.js";

export function studio(catalogue, puzzle, template, signal) {
  const form = new Form(puzzle, template, { maxUpload: catalogue.maxUpload, changed: update });
  const reseed = template.fields.some(({ id }) => id === "seed") && h("button.button", { type: "button", id: "reseed", onclick: () => form.reseed() },
    icon("dice"), say(template.printable ? "reshuffle" : "reseed"));
  const viewer = new Viewer(signal, { puzzle, tool: reseed, place: (problems) => form.showProblems(problems) });

  function update(delay = 0) {
    viewer.update(async (superseded) => {
      await Promise.all([form.uploaded(), new Promise((wake) => setTimeout(wake, delay))]);
      const awaited = form.awaited();
      if (awaited) return { awaited };
      const body = JSON.stringify({ puzzle: puzzle.name, template: template.name, entries: form.entries() });
      return askForPreview("editions", { method: "POST", body, signal: superseded });
    });
  }
  update();
  const carried = takeCarried();
  if (carried.length > 0) form.add(carried, null);
  onDrop(signal, (files, target) => form.add(files, target) || carryToForm(catalogue, files));

  const about = aboutPuzzle(puzzle);
  const tab = (other) => h("li", {},
    h("a", { href: `#/${puzzle.name}/${other.name}`, "aria-current": other === template && "page" }, aboutTemplate(puzzle, other).label));
  return h("div.studio", {},
    h("div.panel", {}, backLink(),
      h("header", {}, symbol(about.symbol), h("h1", { tabindex: -1 }, about.label)),
      h("nav", { "aria-label": say("templates") }, h("ul.tabs", {}, templatesOf(puzzle).map(tab))),
      form.element,
      h("footer", {},
        h("button.quiet", { type: "button", id: "reset", onclick: () => form.reset() }, say("reset")),
        viewer.configLink),
      h("button.button.jump", { type: "button", onclick: () => viewer.element.scrollIntoView() }, icon("down"), say("preview"))),
    viewer.element);
}

// The documents of the config that the program was started with.

import { fill, h, symbol } from "./dom.js";
import { showProblems } from "./problems.js";
import { ask, askForPreview, asProblem } from "./server.js";
import { backLink, pageAddress, Viewer } from "./viewer.js";
import { say } from "./words.js";

const interval = 200;

/** Calls changed with the documents and the config's problems, at first and whenever they differ. */
async function follow(signal, changed) {
  let documents = [];
  let told;
  while (!signal.aborted) {
    if (!document.hidden || !told) {
      const state = await ask("documents", { signal }).catch((error) => ({ documents, problems: [asProblem(error)] }));
      documents = state.documents;
      if (JSON.stringify(state) !== told && !signal.aborted) changed(documents, state.problems ?? []);
      told = JSON.stringify(state);
    }
    await new Promise((wake) => setTimeout(wake, interval));
  }
}

const link = (id) => `#/config/${encodeURIComponent(id)}`;
const preview = (id, signal) => askForPreview(`documents/${encodeURIComponent(id)}`, { signal });
const fileName = (catalogue) => catalogue.config.split(/[/\\]/).pop();

export function projectShelf(catalogue, thumbnail, signal) {
  const list = h("ul.cards");
  const trouble = h("div.problems", { role: "alert" });
  let cards = new Map();
  const card = (id) => {
    const note = h("span.trouble");
    const firstPage = async () => {
      const { edition, problems = [] } = await preview(id, signal);
      fill(note, problems.length > 0 && say(problems.every(({ warning }) => warning) ? "has_warnings" : "has_errors"));
      return edition && pageAddress(edition, "sheet", 0);
    };
    return h("li", {}, h("a.card", { href: link(id) }, thumbnail(firstPage), h("b", {}, id), note));
  };
  follow(signal, (documents, problems) => {
    cards = new Map(documents.map(({ id, stamp }) => [`${stamp} ${id}`, cards.get(`${stamp} ${id}`) ?? card(id)]));
    fill(list, [...cards.values()]);
    showProblems(trouble, problems);
  });
  return h("section.shelf.own", {},
    h("header", {}, symbol("book"), h("div", {}, h("h2", {}, say("project")), h("p", {}, say("project.help", fileName(catalogue))))),
    trouble, list);
}

export function documentView(catalogue, id, signal) {
  const viewer = new Viewer(signal);
  const list = h("ul.documents.tabs");
  let names;
  follow(signal, (documents, problems) => {
    const ids = documents.map((other) => other.id);
    if (ids.join("/") !== names) {
      fill(list, ids.map((other) => h("li", {}, h("a", { href: link(other), "aria-current": other === id && "page" }, other))));
    }
    names = ids.join("/");
    // An unchanged document comes from the server's shelf, so there is no harm in asking.
    viewer.update(async (superseded) => {
      const result = problems.length > 0 && !ids.includes(id) ? {} : await preview(id, superseded);
      return { ...result, problems: [...problems, ...(result.problems ?? [])] };
    });
  });
  return h("div.studio", {},
    h("div.panel", {}, backLink(),
      h("header", {}, symbol("book"), h("h1", { tabindex: -1 }, id)),
      h("p.help", {}, say("project.help", fileName(catalogue))),
      h("nav", { "aria-label": say("project") }, list)),
    viewer.element);
}

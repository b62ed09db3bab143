// The preview: the pages, the switch between sheet and key, and the downloads.

import { fill, h, icon, press, symbol } from "./dom.js";
import { isError, showProblems } from "./problems.js";
import { count, say } from "./words.js";

export const pageAddress = (edition, side, index) => `editions/${edition.id}/pages/${side}/${index}`;

export const backLink = () => h("a.back", { href: "#/" }, icon("back"), say("back"));

/** The last good edition and the address of its view, which is made anew when the language changes. */
let last = {};

export class Viewer {
  #address = location.hash;
  #edition = last.address === this.#address ? last.edition : undefined;
  #side = "sheet";
  #failed = false;
  /** The last request, how to cancel it, and until it is answered, its promise. */
  #request;
  #cancel = new AbortController();
  #pending;
  #place;
  #puzzle;

  #sides = ["sheet", "key"].map((side) => h("button", { type: "button", value: side, onclick: () => this.#turnTo(side) }, say(side)));
  #switch = h("div.switch", { role: "group", "aria-label": say("show"), hidden: true }, this.#sides);
  #status = h("span.status", { role: "status" }, say("working"));
  #links = Object.fromEntries(["answers", "key", "sheet", "all"].map((role) => [
    role, this.#link(role === "sheet" || role === "all" ? "a.button.primary" : "a.button", role),
  ]));
  #problems = h("div.problems", { role: "alert" });
  #stale = h("p.stale", { hidden: true });
  #pages = h("div.pages");
  #awaited = h("p", { role: "status" });
  #placeholder = h("div.placeholder", {}, symbol("snail"), this.#awaited);
  #note = h("p.note");
  configLink = this.#link("a.quiet", "config");

  /** place, if given, shows the problems that concern fields, and returns links to those that have errors. */
  constructor(signal, { puzzle, tool, place } = {}) {
    this.#puzzle = puzzle;
    this.#place = place;
    this.configLink.title = say("download.config.help");
    this.#links.answers.title = say("download.answers.help");
    this.element = h("section.viewer", { "aria-label": say("preview"), "aria-busy": "true" },
      h("div.toolbar", {}, h("div.tools", {}, this.#switch, tool, this.#status), h("div.downloads", {}, Object.values(this.#links))),
      h("div.notices", {}, this.#problems, this.#stale),
      h("div.desk", { tabindex: 0, role: "group", "aria-label": say("pages.all") }, this.#placeholder, this.#pages, this.#note));
    signal.addEventListener("abort", () => this.#cancel.abort());
    // Work in another tab may have pushed this edition off the server's shelf.
    addEventListener("focus", () => this.#request && !this.#pending && this.update(this.#request), { signal });
  }

  /** Shows the preview that request returns, unless another update has begun by then. */
  update(request) {
    this.#cancel.abort();
    const { signal } = (this.#cancel = new AbortController());
    this.element.setAttribute("aria-busy", "true");
    this.#request = request;
    this.#pending = request(signal).then((preview) => {
      if (signal.aborted) return;
      this.#pending = null;
      this.#show(preview);
      this.element.setAttribute("aria-busy", "false");
    });
  }

  /** awaited asks for something without which there is nothing to show. */
  #show({ edition, problems = [], awaited }) {
    this.#edition = awaited ? undefined : edition ?? this.#edition;
    last = { address: this.#address, edition: this.#edition };
    this.#failed = Boolean(awaited) || problems.some(isError);
    fill(this.#awaited, awaited);
    const fields = this.#place?.(problems.filter(({ field }) => field)) ?? [];
    showProblems(this.#problems, problems.filter(({ field }) => !field), this.#puzzle);
    fill(this.#stale, fields.length > 0 && [say("check"), " ", fields.map((link) => [link, " "])], this.#edition && h("span", {}, say("stale")));
    this.#stale.hidden = !this.#failed || !this.#stale.hasChildNodes();
    this.element.classList.toggle("failed", this.#failed);
    this.#placeholder.hidden = Boolean(this.#edition);
    if (!this.#edition) return this.#clear();
    this.#offerDownloads();
    this.#switch.hidden = this.#edition.key.count === 0;
    this.#turnTo(this.#switch.hidden ? "sheet" : this.#side);
  }

  #clear() {
    for (const part of [this.#status, this.#pages, this.#note]) fill(part);
    for (const part of [this.#switch, this.configLink, ...Object.values(this.#links)]) part.hidden = true;
  }

  #turnTo(side) {
    if (side !== this.#side) this.#pages.parentElement.scrollTop = 0;
    this.#side = side;
    press(this.#sides, (button) => button.value === side);
    const { count: total, sizes } = this.#edition[side];
    // An image that is given a new address keeps its picture until the new one is there, so nothing flickers.
    const images = [...this.#pages.children];
    for (const spare of images.slice(sizes.length)) spare.remove();
    sizes.forEach(([width, height], i) => {
      const image = images[i] ?? this.#pages.appendChild(h("img", { loading: "lazy" }));
      Object.assign(image, { width: 4 * width, height: 4 * height, alt: say("page", i + 1, total) });
      const address = pageAddress(this.#edition, side, i);
      if (image.getAttribute("src") !== address || (image.complete && !image.naturalWidth)) image.src = address;
    });
    fill(this.#status, count("pages", total));
    fill(this.#note, total > sizes.length && `${say("more", sizes.length)} `, say("printing"));
  }

  #offerDownloads() {
    const { id, files } = this.#edition;
    const many = files.filter(({ role }) => role === "sheet").length > 1;
    const offer = (link, path) => {
      link.hidden = !path;
      link.href = `editions/${id}/${path}`;
      link.setAttribute("aria-disabled", this.#failed);
    };
    for (const role of ["sheet", "key", "answers"]) {
      const file = !many && files.find((file) => file.role === role);
      offer(this.#links[role], file && `files/${file.name.split("/").map(encodeURIComponent).join("/")}`);
    }
    offer(this.#links.all, many && "files.zip");
    offer(this.configLink, "config.zip");
  }

  #link(selector, role) {
    // What is downloaded always matches the form, even straight after a keystroke.
    const onclick = async (event) => {
      if (!this.#pending && !this.#failed) return;
      event.preventDefault();
      while (this.#pending && !this.#cancel.signal.aborted) await this.#pending;
      if (!this.#pending && !this.#failed && !link.hidden) link.click();
    };
    const link = h(selector, { id: `download-${role}`, download: true, hidden: true, onclick }, icon("download"), say(`download.${role}`));
    return link;
  }
}

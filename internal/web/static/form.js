// A template's form: its sections, which fields apply, and their problems.

import { control } from "./controls.js";
import { fill, h } from "./dom.js";
import { entryOf, remember } from "./memory.js";
import { isError, showProblems } from "./problems.js";
import { source } from "./source.js";
import { aboutField, say } from "./words.js";

const relatedTo = ({ source }) => [...(source?.forOwn ?? []), ...(source?.forFiles ?? [])];

export class Form {
  #puzzle;
  #template;
  #options;
  /** For each field: the field, its entry, element and region for problems, and its control. */
  #rows;
  #uploads;
  element = h("form", { novalidate: true, autocomplete: "off", onsubmit: (event) => event.preventDefault() });

  /** changed is told how many milliseconds to wait for more typing. */
  constructor(puzzle, template, { maxUpload, changed }) {
    this.#puzzle = puzzle;
    this.#template = template;
    this.#options = {
      maxUpload,
      changed: (delay) => {
        remember();
        this.#adjust();
        changed(delay);
      },
      waitFor: (upload) => (this.#uploads = Promise.all([this.#uploads, upload])),
    };
    this.#build();
  }

  #build() {
    this.#rows = this.#template.fields.map((field) => this.#row(field));
    const related = this.#rows.flatMap(({ field }) => relatedTo(field));
    // What others depend on comes first.
    const rank = ({ field }) => ({ level: 0, fonts: 3, split: 3 })[field.id] ?? (field.source?.several ? 1 : 2);
    const rowsIn = (section) => this.#rows
      .filter(({ field }) => field.section === section && !related.includes(field.name))
      .sort((a, b) => rank(a) - rank(b))
      .flatMap((row) => [row, ...this.#rows.filter(({ field }) => relatedTo(row.field).includes(field.name))]);
    const fold = (section) => {
      const rows = rowsIn(section);
      const open = rows.some(({ field, control }) => field.id !== "seed" && control.isSet());
      return rows.length > 0 && h("details", { id: `section-${section}`, open }, h("summary", {}, say(`section.${section}`)), rows.map((row) => row.element));
    };
    const folded = this.#template.printable ? ["rare", "printing", "class"] : ["class", "printing", "rare"];
    fill(this.element, rowsIn("usual").map((row) => row.element), folded.map(fold));
    this.#adjust();
  }

  #row(field) {
    const entry = entryOf(field, this.#puzzle, this.#template);
    const about = aboutField(field);
    const id = `field-${field.id.replace(".", "-")}`;
    const problems = h("div.problems", { id: `${id}-problems`, "aria-live": "polite" });
    const made = (field.source ? source : control)({ field, entry, about, id, describedBy: `${id}-help ${id}-problems`, ...this.#options });
    const element = h("div.field", { "data-field": field.id }, made.element, problems, h("p.help", { id: `${id}-help` }, about.help));
    return { field, entry, element, problems, control: made, label: about.label };
  }

  #find(id) {
    return this.#rows.find(({ field }) => field.id === id);
  }

  /** Hides the fields that others make pointless. */
  #adjust() {
    const level = this.#find("level");
    const hasClass = ["pupils", "variants"].some((id) => this.#find(id)?.control.isSet());
    for (const row of this.#rows) {
      row.element.hidden = (row.field.id === "split" && !hasClass) || this.#rows.some(({ field, control }) =>
        (field.replaces === row.field.id && control.isSet()) || (relatedTo(field).includes(row.field.name) && !control.needs(row.field.name)));
      row.control.setLevel?.(level && Number(level.entry.value || level.field.default));
    }
  }

  entries() {
    return Object.fromEntries(this.#rows.filter((row) => !row.element.hidden).map(({ field, control }) => [field.id, control.read()]));
  }

  /** Returns a request for what has been chosen but not yet given, if there is such a thing. */
  awaited() {
    return this.#rows.map(({ control }) => control.awaited?.()).find(Boolean);
  }

  /** Settles when all files that have been chosen are with the server. */
  uploaded() {
    return this.#uploads;
  }

  /** Shows each problem beside its field, and returns a link to every field that has an error. */
  showProblems(problems) {
    return this.#rows.flatMap((row) => {
      const own = problems.filter(({ field }) => field === row.field.id);
      const wrong = own.some(isError);
      showProblems(row.problems, own, this.#puzzle);
      row.control.input().setAttribute("aria-invalid", wrong);
      if (own.length > 0) row.element.closest("details")?.setAttribute("open", "");
      const visit = () => {
        row.element.closest("details")?.setAttribute("open", "");
        row.control.input().focus({ preventScroll: true });
        row.element.scrollIntoView({ block: "center" });
      };
      return wrong ? [h("button.quiet", { type: "button", onclick: visit }, row.label)] : [];
    });
  }

  reseed() {
    const seed = this.#find("seed");
    seed.control.input().value = seed.entry.value = `s${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
    this.#options.changed();
  }

  reset() {
    for (const { entry } of this.#rows) {
      for (const key of Object.keys(entry)) delete entry[key];
    }
    this.#build();
    this.#options.changed();
  }

  /** Gives files to the field that holds the target, or else to the first that takes them. Returns whether there is one. */
  add(files, target) {
    const sources = this.#rows.filter(({ field }) => field.source);
    const row = sources.find(({ element }) => element.contains(target)) ?? sources.find(({ control }) => files.some(control.takes)) ?? sources[0];
    row?.element.closest("details")?.setAttribute("open", "");
    row?.control.add(files);
    row?.element.scrollIntoView({ block: "nearest" });
    return Boolean(row);
  }
}

// The controls for plain values. Each has an element, and the functions input
// (the element to focus), read (what the server gets) and isSet.

import { h } from "./dom.js";
import { language, localised, say } from "./words.js";

/** How long to wait for the next keystroke, in milliseconds. */
export const typing = 70;

export function control(setup) {
  const { field } = setup;
  const numbers = field.kind === "whole number" ? field.max - field.min + 1 : NaN;
  if (field.kind === "true or false") return checkbox(setup);
  if (field.kind === "choice") return choice(setup, field.choices);
  if (numbers <= 26) return choice(setup, Array.from({ length: numbers }, (_, i) => String(Number(field.min) + i)));
  return textbox(setup);
}

function checkbox({ field, entry, about, id, describedBy, changed }) {
  const onchange = () => {
    entry.value = String(box.checked) === (field.default ?? "false") ? "" : String(box.checked);
    changed();
  };
  const box = h("input", { id, type: "checkbox", checked: (entry.value || field.default) === "true", "aria-describedby": describedBy, onchange });
  return { element: h("label.tick", {}, box, about.label), input: () => box, read: () => ({ value: entry.value }), isSet: () => Boolean(entry.value) };
}

/** Makes a group of radio buttons from pairs of value and label. */
export function chips({ about, id, describedBy }, options, chosen, choose) {
  const chip = ([value, label]) => h("label", {},
    h("input", { type: "radio", name: id, value, checked: value === chosen, onchange: () => choose(value) }), h("span", {}, label));
  return h("fieldset", { id, "aria-describedby": describedBy }, h("legend", {}, about.label), h("div.chips", {}, options.map(chip)));
}

/** Says what a field that is left empty stands for. */
const blankOf = ({ field, about }, level) => (field.drawn?.includes(level) ? say("drawn") : about.blank ?? localised(field.default ?? ""));

function choice(setup, values) {
  const { field, entry, about, id, describedBy, changed } = setup;
  // A document is in the page's language until the user says otherwise.
  const usual = field.id === "language" ? language : field.default;
  const hasBlank = Boolean(field.drawn || about.blank || !field.default);
  const current = () => entry.value || (hasBlank ? "" : usual);
  const choose = (value) => {
    entry.value = !hasBlank && value === usual ? "" : value;
    changed();
  };
  const read = () => ({ value: entry.value || (usual === field.default ? "" : usual) });
  const isSet = () => Boolean(entry.value);
  const options = values.map((value) => [value, about.choices[value] ?? value]);
  if (!hasBlank && options.length <= 6) {
    const element = chips(setup, options, current(), choose);
    return { element, read, isSet, input: () => element.querySelector(":checked") };
  }
  const blank = hasBlank && h("option", { value: "" });
  const select = h("select", { id, "aria-describedby": describedBy, onchange: () => choose(select.value) },
    blank, options.map(([value, label]) => h("option", { value, selected: value === current() }, label)));
  const setLevel = (level) => blank && (blank.textContent = blankOf(setup, level));
  return { element: h("div.pair", {}, h("label", { for: id }, about.label), select), read, isSet, setLevel, input: () => select };
}

function textbox(setup) {
  const { field, entry, about, id, describedBy, changed } = setup;
  const isNumber = ["whole number", "length", "number"].includes(field.kind);
  const unit = field.kind === "length" && (field.default ?? field.min ?? "1 mm").split(" ")[1];
  const completed = (text = "") => (unit && /^\s*-?[\d.,]+\s*$/.test(text) ? `${text.trim()} ${unit}` : text);
  const oninput = () => {
    entry.value = box.value;
    changed(typing);
  };
  const box = h("input", {
    id, type: "text", value: entry.value, spellcheck: "false", "aria-describedby": describedBy, oninput,
    inputmode: field.kind === "whole number" && "numeric",
    title: field.min && field.max && say("range", localised(field.min), localised(field.max)),
    onchange: () => (box.value = entry.value = completed(box.value)),
  });
  return {
    element: h(isNumber ? "div.pair" : "div.stack", {}, h("label", { for: id }, about.label), box),
    input: () => box,
    read: () => ({ value: completed(entry.value) }),
    isSet: () => Boolean(entry.value?.trim()),
    setLevel: (level) => (box.placeholder = blankOf(setup, level)),
  };
}

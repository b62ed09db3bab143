// Puts the program's errors and warnings in the page's language and the form's words.
//
// A message is recognised by its Go format, since many are put together from
// pieces before they get here. docs/browser.md describes the catalogues.

import { aboutField, language, localised, messages, say } from "./words.js";

const verb = /%[\d.]*([a-zA-Z])/;
const number = String.raw`-?\d+(?:\.\d+)?`;
const patterns = { d: number, f: number, g: number, q: String.raw`"(?:[^"\\]|\\.)*"` };

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

function compile([format, wording]) {
  // Text and verbs take turns.
  const parts = format.replaceAll("¦", "").split(verb);
  const [texts, verbs] = [0, 1].map((turn) => parts.filter((_, i) => i % 2 === turn));
  const source = parts.map((part, i) => (i % 2 ? `(${patterns[part] ?? ".*?"})` : part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")));
  const weight = texts.join("").length + verbs.filter((letter) => letter in patterns).length;
  return { pattern: new RegExp(`^${source.join("")}$`, "s"), verbs, wording, weight };
}

const compiled = {};

/** The format that says most comes first. */
const entries = () => (compiled[language] ??= Object.values(messages).flatMap(Object.entries).map(compile).sort((a, b) => b.weight - a.weight));

/** Returns a message in the page's words, or undefined if the catalogue does not have it. */
export function reworded(message, puzzle) {
  const fields = puzzle?.templates.flatMap((template) => template.fields) ?? [];
  const quoted = (text) => text && say("quoted", text);
  const inner = (text) => reworded(text, puzzle) ?? text;
  const styles = {
    field: (name) => quoted(fields.filter((field) => field.name === name).map(aboutField)[0]?.label) ?? reworded(name, puzzle),
    choice: (name) => quoted(fields.map((field) => aboutField(field).choices[name]).find(Boolean)),
    message: inner,
    sentence: (text) => capitalised(inner(text)),
    names: (text) => text.replaceAll(" and ", ", "),
    number: localised,
  };
  const plain = (text, letter) => {
    if (letter === "q") return say("quoted", text.slice(1, -1).replace(/\\(["\\])/g, "$1"));
    return letter in patterns ? localised(text) : text;
  };
  for (const { pattern, verbs, wording } of entries()) {
    const found = pattern.exec(message);
    if (!found) continue;
    let complete = true;
    const text = wording.replace(/\{(?:(\d)(?::(\w+))?|(\w+))\}/g, (_, i, style, name) => {
      const value = name ? styles.field(name) : (styles[style] ?? plain)(found[i], verbs[i - 1]);
      // What is no field's name belongs to another message of the same shape.
      complete &&= value !== undefined;
      return value;
    });
    if (complete) return text;
  }
}

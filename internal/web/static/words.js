// The translations. A puzzle, template or field that has none shows the program's own English.

let words = {};
export let messages = {};
export let language = "en";

export async function setLanguage(tag) {
  [words, messages] = await Promise.all(["words", "messages"].map(async (folder) => (await fetch(`${folder}/${tag}.json`)).json()));
  document.documentElement.lang = language = tag;
}

/** Returns a text of the page itself, with the values in place of {0}, {1} and so on. */
export const say = (key, ...values) => words.page[key].replace(/\{(\d)\}/g, (_, i) => values[i]);

export const count = (key, n) => say(n === 1 ? `${key}.one` : key, n);

const readable = (name) => name[0].toUpperCase() + name.slice(1).replace(/[_-]/g, " ");

export const aboutPuzzle = (puzzle) => ({ label: readable(puzzle.name), help: puzzle.summary, symbol: "star", ...words.puzzles[puzzle.name] });

export const aboutTemplate = (puzzle, template) => ({
  label: template.title,
  ...words.templates[template.name],
  ...words.templates[`${puzzle.name}/${template.name}`],
});

export const aboutField = (field) => ({ label: readable(field.name), help: field.help, choices: {}, ...words.fields[field.id] });

/** Returns a puzzle's templates in the order in which the translations list them. */
export function templatesOf(puzzle) {
  const keys = Object.keys(words.templates);
  const rank = ({ name }) => {
    const index = keys.findIndex((key) => key === name || key === `${puzzle.name}/${name}`);
    return index < 0 ? keys.length : index;
  };
  return [...puzzle.templates].sort((a, b) => rank(a) - rank(b));
}

/** Writes a number or a length as the language does. */
export const localised = (text) => (language === "de" ? text.replace(/(\d)\.(\d)/g, "$1,$2") : text);

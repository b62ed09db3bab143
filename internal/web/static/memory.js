// What has been typed, for as long as the tab is open.

const entries = JSON.parse(sessionStorage.entries ?? "{}");

/** A class list goes from worksheet to worksheet, but must not turn one deck into thirty. */
function keyOf(field, puzzle, template) {
  const shared = field.id !== field.name || ["language", "paper", "level"].includes(field.id) || (field.section === "class" && !template.printable);
  return shared ? field.id : `${puzzle.name}/${template.name}/${field.id}`;
}

/** Returns the object that holds a field's value, and for a source its mode, pasted text and files. */
export const entryOf = (field, puzzle, template) => (entries[keyOf(field, puzzle, template)] ??= {});

export function remember() {
  try {
    sessionStorage.entries = JSON.stringify(entries);
  } catch {
    // Too long a text is only lost on reloading.
  }
}

// Files that are dropped on the page.

import { templatesOf } from "./words.js";

/** Files on their way to the form that is about to open. */
let carried = [];

/** Calls receive with the files that are dropped anywhere, and the element under the pointer. */
export function onDrop(signal, receive) {
  addEventListener("drop", async ({ dataTransfer, target }) => {
    if (dataTransfer.types.includes("Files")) receive(await droppedFiles(dataTransfer), target);
  }, { signal });
}

/** Opens the first form that takes a heap of pictures, which finds the files with takeCarried. */
export function carryToForm(catalogue, files) {
  for (const puzzle of catalogue.puzzles) {
    const template = templatesOf(puzzle).find(({ fields }) => fields.some(({ source }) => source?.pictures && source.several));
    if (template) {
      carried = files;
      location.hash = `#/${puzzle.name}/${template.name}`;
      return;
    }
  }
}

export const takeCarried = () => carried.splice(0);

/** Returns the dropped files, and those that lie directly in a dropped folder. */
async function droppedFiles(transfer) {
  const items = [...transfer.items].filter(({ kind }) => kind === "file").map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const files = [];
  for (const [entry, file] of items) {
    if (!entry?.isDirectory) {
      files.push(file);
      continue;
    }
    const reader = entry.createReader();
    const nextBatch = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      const inside = batch.filter(({ isFile }) => isFile).map((child) => new Promise((resolve) => child.file(resolve, () => resolve(null))));
      files.push(...(await Promise.all(inside)));
    }
  }
  return files.filter(Boolean);
}

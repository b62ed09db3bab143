// The control for the user's own material: a built-in choice, files, or pasted text.

import { chips, typing } from "./controls.js";
import { fill, h, symbol } from "./dom.js";
import { showProblems } from "./problems.js";
import { ask, asProblem, PageError } from "./server.js";
import { say } from "./words.js";

// The program cannot read all of these, but it can say what to do with them.
const extensions = {
  pictures: ".png .jpg .jpeg .jpe .jfif .webp .gif .bmp .tif .tiff .svg .heic .heif .avif".split(" "),
  tables: ".csv .tsv .txt .xlsx .xlsm .xls .ods .numbers".split(" "),
  fonts: [".ttf", ".otf"],
};

// The two modes that are no built-in choice.
const FILES = ":files";
const PASTED = ":pasted";

/** The uploads that the browser has failed to show. */
const unshowable = new Set();

const endsIn = (name, endings) => endings.some((ending) => name.toLowerCase().endsWith(ending));

const isHidden = ({ name }) => name.startsWith(".") || ["thumbs.db", "desktop.ini"].includes(name.toLowerCase());

export function source(setup) {
  const { field, entry, about, id, describedBy, changed, waitFor, maxUpload } = setup;
  const kinds = Object.keys(extensions).filter((kind) => field.source[kind]);
  const accepted = kinds.flatMap((kind) => extensions[kind]);
  const takes = ({ name }) => endsIn(name, accepted);
  const usual = field.default ?? "";
  const mode = () => entry.mode ?? usual;
  const files = () => entry.files ?? [];

  const choices = (field.source.choices ?? []).map((name) => [name, about.choices[name] ?? name]);
  const modes = [
    !usual && ["", about.blank ?? say("none")],
    ...(usual ? choices : []),
    [FILES, about.files ?? say("files")],
    field.source.tables && [PASTED, about.pasted ?? say("pasted")],
    ...(usual ? [] : choices),
  ].filter(Boolean);
  const group = chips(setup, modes, mode(), (chosen) => {
    entry.mode = chosen;
    refresh();
    changed();
  });

  const onchange = () => {
    add([...picker.files]);
    picker.value = "";
  };
  const picker = h("input", { id: `${id}-files`, type: "file", multiple: field.source.several, accept: accepted.join(), "aria-describedby": describedBy, onchange });
  const hover = (on) => () => zone.classList.toggle("over", on);
  const zone = h("label.zone", { ondragover: hover(true), ondragleave: hover(false), ondrop: hover(false) }, picker,
    symbol(field.source.pictures ? "flower" : "pencil"), h("span", {}, say(`drop.${kinds[0]}${field.source.several ? "" : ".one"}`)));
  const list = h("ul.files");
  const tally = h("span", { role: "status" });
  const clear = h("button.quiet", { type: "button", onclick: () => keep([]) }, say("remove.all"));
  const refused = h("div.problems", { "aria-live": "polite" });
  const uploader = h("div.uploader", {}, zone, list, h("p.tally", {}, tally, clear), refused);

  const oninput = () => {
    entry.pasted = text.value;
    changed(3 * typing);
  };
  const text = h("textarea", {
    id: `${id}-pasted`, rows: 7, spellcheck: "false", placeholder: about.example, "aria-label": about.pasted ?? about.label, "aria-describedby": describedBy, oninput,
  }, entry.pasted);
  const paster = h("div.paster", {}, text, h("p.help", {}, about.pasting));

  function keep(kept) {
    entry.files = kept;
    showProblems(refused, []);
    refresh();
    picker.focus();
    changed();
  }

  function item(file) {
    const remove = h("button", { type: "button", "aria-label": say("remove", file.name), onclick: () => keep(files().filter((other) => other !== file)) }, "×");
    if (!endsIn(file.name, extensions.pictures) || unshowable.has(file.id)) return h("li.named", {}, h("span", {}, file.name), remove);
    const onerror = () => unshowable.add(file.id) && refresh();
    const src = `uploads/${file.id}/${encodeURIComponent(file.name)}`;
    return h("li", { title: file.name }, h("img", { src, alt: file.name, loading: "lazy", decoding: "async", onerror }), remove);
  }

  function refresh() {
    uploader.hidden = mode() !== FILES;
    paster.hidden = mode() !== PASTED;
    for (const radio of group.querySelectorAll("input")) radio.checked = radio.value === mode();
    fill(list, files().map(item));
    fill(tally, files().length > 1 && say("file_count", files().length));
    clear.hidden = files().length < 2;
  }

  async function send(file) {
    if (!takes(file)) throw new PageError(say("wrong_kind"));
    if (file.size > maxUpload) throw new PageError(say("too_large", maxUpload / 2 ** 20));
    const upload = { id: await ask("uploads", { method: "POST", body: file }), name: file.name };
    const others = field.source.several ? files().filter((other) => other.id !== upload.id || other.name !== upload.name) : [];
    entry.files = [...others, upload];
  }

  async function sendAll(chosen) {
    const problems = [];
    const queue = chosen.entries();
    const work = async () => {
      for (const [i, file] of queue) {
        if (chosen.length > 1) fill(tally, say("uploading", i + 1, chosen.length));
        await send(file).catch((error) => problems.push({ ...asProblem(error), file: file.name, warning: true }));
      }
    };
    // The server reduces photos as they come, on as many processors as it is given files.
    await Promise.all([work(), work(), work(), work()]);
    entry.files = files().sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    showProblems(refused, problems);
    refresh();
    changed();
  }

  function add(chosen) {
    entry.mode = FILES;
    refresh();
    waitFor(sendAll(chosen.filter((file) => !isHidden(file))));
    changed();
  }

  function read() {
    if (mode() === FILES) return { files: files() };
    if (mode() === PASTED) return { pasted: entry.pasted };
    return { value: mode() === usual ? "" : mode() };
  }

  /** Says what is still to come, where an empty field would bring back the built-in pictures. */
  function awaited() {
    if (mode() === FILES && files().length === 0) return about.awaits_files;
    if (mode() === PASTED && !entry.pasted?.trim()) return about.awaits_pasted;
  }

  refresh();
  return {
    element: h("div", {}, group, uploader, paster),
    input: () => ({ [FILES]: picker, [PASTED]: text })[mode()] ?? group.querySelector(":checked"),
    isSet: () => mode() !== usual,
    needs: (name) => mode() === FILES || (mode() === PASTED && field.source.forOwn?.includes(name)),
    read, add, takes, awaited,
  };
}

import { fill, h } from "./dom.js";
import { capitalised, reworded } from "./messages.js";
import { language, say } from "./words.js";

const ended = (text) => (/[.?!]$/.test(text) ? text : `${text}.`);

/** A message may begin with a file's name, which must stay as it is. */
const sentence = (text) => ended(/^\p{Ll}+[ ,]/u.test(text) ? capitalised(text) : text);

function describe(problem, puzzle) {
  const kind = problem.warning ? "warning" : "error";
  if (problem.report) return h(`pre.problem.${kind}`, { lang: "en", tabindex: 0 }, problem.report);
  const part = (selector, message) => {
    const own = problem.worded ? message : reworded(message, puzzle);
    return h(selector, { lang: own ? language : "en" }, sentence(own ?? message));
  };
  const place = [problem.file, problem.line && say("line", problem.line)].filter(Boolean).join(", ");
  return h(`p.problem.${kind}`, {}, place && h("b", {}, `${place}: `), part("span", problem.cause), problem.advice && [" ", part("span.advice", problem.advice)]);
}

/** Fills a live region, but only with news, so that a screen reader does not repeat itself. */
export function showProblems(region, problems, puzzle) {
  const text = JSON.stringify(problems);
  if (text !== (region.shown ?? "[]")) fill(region, problems.map((problem) => describe(problem, puzzle)));
  region.shown = text;
}

export const isError = (problem) => !problem.warning;

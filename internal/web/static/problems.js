import { fill, h } from "./dom.js";
import { say } from "./words.js";

const ended = (text) => (/[.?!]$/.test(text) ? text : `${text}.`);
const sentence = (text) => ended(text[0].toUpperCase() + text.slice(1));

function describe(problem) {
  const kind = problem.warning ? "warning" : "error";
  if (problem.report) return h(`pre.problem.${kind}`, { lang: "en", tabindex: 0 }, problem.report);
  const place = [problem.file, problem.line && say("line", problem.line)].filter(Boolean).join(", ");
  // A message may begin with a file's name, which must stay as it is.
  const cause = /^[a-z]+ /.test(problem.cause) ? sentence(problem.cause) : ended(problem.cause);
  return h(`p.problem.${kind}`, {}, place && h("b", {}, `${place}: `), h("span", { lang: "en" }, cause),
    problem.advice && h("span.advice", { lang: "en" }, ` ${sentence(problem.advice)}`));
}

/** Fills a live region, but only with news, so that a screen reader does not repeat itself. */
export function showProblems(region, problems) {
  const text = JSON.stringify(problems);
  if (text !== (region.shown ?? "[]")) fill(region, problems.map(describe));
  region.shown = text;
}

export const isError = (problem) => !problem.warning;

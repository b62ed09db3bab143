import { say } from "./words.js";

/** An error that the page has put in words, as opposed to the server, which speaks English. */
export class PageError extends Error {}

export const asProblem = (error) => ({ cause: error.message, worded: error instanceof PageError });

/** Returns the server's answer, or throws an error whose message can be shown. */
export async function ask(path, options = {}) {
  let response;
  try {
    response = await fetch(path, options);
  } catch (error) {
    throw error.name === "AbortError" ? error : new PageError(say("gone"));
  }
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.json();
}

/** Returns a preview, with any failure as one of its problems. */
export const askForPreview = (path, options) => ask(path, options).catch((error) => ({ problems: [asProblem(error)] }));

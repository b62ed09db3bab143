import { say } from "./words.js";

/** Returns the server's answer, or throws an error whose message can be shown. */
export async function ask(path, options = {}) {
  let response;
  try {
    response = await fetch(path, options);
  } catch (error) {
    throw error.name === "AbortError" ? error : new Error(say("gone"));
  }
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.json();
}

/** Returns a preview, with any failure as one of its problems. */
export const askForPreview = (path, options) => ask(path, options).catch((error) => ({ problems: [{ cause: error.message }] }));

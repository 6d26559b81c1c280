// Talking to the server. Every answer has `ok` and `problems`, even when the server has gone.

const UNREACHABLE = {
  severity: "error",
  message: "The program has stopped. Run “dilemma-deck serve” again and reload this page.",
  subject: "",
  path: [],
};

/** `body` is a File, an object to send as JSON, or nothing for a GET. */
export async function ask(route, body, read = (response) => response.json()) {
  const json = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const request = body && { method: "POST", ...(body instanceof Blob ? { body } : json) };
  try {
    const response = await fetch(`/api/${route}`, request);
    return { ok: response.ok, ...(await (response.ok ? read(response) : response.json())) };
  } catch {
    return { ok: false, problems: [{ ...UNREACHABLE, report: UNREACHABLE.message }] };
  }
}

/**
 * Keeps `view` in step with edits. The result takes the request that is wanted now. One is in
 * flight at a time, and an answer is shown only if nothing newer has been wanted since.
 */
export function follower(view, show, pause = 0) {
  let wanted = null;
  let running = false;

  async function run() {
    running = true;
    view.ariaBusy = "true";
    let asked, answer;
    do {
      asked = wanted;
      if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
      if (asked === wanted) answer = await ask(...JSON.parse(asked));
    } while (asked !== wanted);
    running = false;
    view.ariaBusy = null;
    show(answer);
  }

  return (route, body) => {
    const request = JSON.stringify([route, body]);
    if (request === wanted) return;
    wanted = request;
    if (!running) run();
  };
}

// Asking the program. Every answer has `ok` and `problems`, even when the program has gone.

import { attachmentsFor } from "./attachments.js";
import { redraw } from "./dom.js";
import { send } from "./transport.js";
import { language, say } from "./words.js";

/** Whether the last request went unanswered. watching.js keeps trying. */
export let isLost = false;

export async function ask(route, body = {}) {
  const files = await attachmentsFor(body);
  const answer = await send(route, { language, ...body, files }).catch(() => ({
    ok: false,
    lost: true,
    problems: [{ severity: "error", message: say("no-answer"), subject: "", path: [] }],
  }));
  if (isLost !== Boolean(answer.lost)) {
    isLost = !isLost;
    redraw();
  }
  return answer;
}

/** Why a request was refused, in one sentence. */
export function reasonOf({ problems }) {
  const { subject, message } = problems.find(({ severity }) => severity === "error");
  return subject ? say("problem-in", { subject, message }) : message;
}

/** The same, for where the errors themselves are on show already. */
export function countOfErrors({ lost, problems }) {
  const count = problems.filter(({ severity }) => severity === "error").length;
  return lost ? say("no-answer") : say("things-to-mend", { count });
}

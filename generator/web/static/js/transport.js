// How a request reaches the program: here, over HTTP to `dilemma-deck serve`.

/** Resolves with what `generator.web.api.dispatch` answers, and rejects if it cannot be reached. */
export async function send(route, body) {
  const response = await fetch(`api/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  return response.json();
}

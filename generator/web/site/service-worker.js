// Keeps one whole release for use offline. The site's builder puts RELEASE above this: the hash of
// every file, and the names of those without which the page cannot start.
// Decks are in localStorage and IndexedDB, which nothing here touches.

const { scope } = registration;
const CACHE = `dilemma-deck ${scope}`;

/** Releases share the cache, so a file that has not changed is not fetched again. */
const keyOf = (name) => new URL(`${name}?${encodeURIComponent(RELEASE.hashes[name])}`, scope).href;

async function kept(name) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(keyOf(name), { ignoreVary: true });
  if (found) return found;
  // Some hosts redirect index.html. The hash refuses a file of any other release.
  const url = new URL(name === "index.html" ? "" : name, scope);
  const integrity = RELEASE.hashes[name];
  const response = await fetch(url, { integrity }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  await cache.put(keyOf(name), response.clone());
  return response;
}

/** The first screen's pictures in other languages are large, and the engine can draw them. */
const isOfUse = (name) =>
  !name.startsWith("answers/") || name.startsWith(`answers/${navigator.language.slice(0, 2)}/`);

async function keepRelease() {
  const isSparing = navigator.connection?.saveData;
  const names = isSparing ? [...RELEASE.essential] : Object.keys(RELEASE.hashes).filter(isOfUse);
  const keepSome = async () => {
    while (names.length) await (await kept(names.pop())).body?.cancel();
  };
  await Promise.all(Array.from({ length: 4 }, keepSome));
}

async function forgetOtherReleases() {
  const cache = await caches.open(CACHE);
  const current = new Set(Object.keys(RELEASE.hashes).map(keyOf));
  for (const { url } of await cache.keys()) if (!current.has(url)) await cache.delete(url);
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("message", () => skipWaiting());
addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([clients.claim(), forgetOtherReleases()])),
);
addEventListener("fetch", (event) => {
  const name = event.request.url.split(/[?#]/)[0].replace(scope, "") || "index.html";
  if (Object.hasOwn(RELEASE.hashes, name))
    event.respondWith(kept(name).catch(() => fetch(event.request)));
});

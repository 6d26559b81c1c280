// The difference between two JSON values, as the least that turns one into the other.

const isContainer = (value) => typeof value === "object" && value !== null;

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * A list of changes. Each has a `path`, and either the `value` to put there (none, to delete it)
 * or, for a list, the `items` to put in place of `count` others.
 */
export function difference(from, to, path = []) {
  if (!isContainer(from) || !isContainer(to) || Array.isArray(from) !== Array.isArray(to))
    return from === to ? [] : [{ path, value: to }];
  if (Array.isArray(from) && from.length !== to.length) return [splice(from, to, path)];
  const keys = new Set([...Object.keys(from), ...Object.keys(to)]);
  return [...keys].flatMap((key) => difference(from[key], to[key], [...path, key]));
}

function splice(from, to, path) {
  const shorter = Math.min(from.length, to.length);
  let start = 0;
  let end = 0;
  while (start < shorter && same(from[start], to[start])) start++;
  while (start + end < shorter && same(from.at(-1 - end), to.at(-1 - end))) end++;
  const items = to.slice(start, to.length - end);
  return { path: [...path, start], count: from.length - start - end, items };
}

/** Changes `target`, and returns the patch that changes it back. */
export function apply(target, patch) {
  return patch.map(({ path, value, count, items }) => {
    const parent = path.slice(0, -1).reduce((outer, key) => outer[key], target);
    const key = path.at(-1);
    if (items) return { path, count: items.length, items: parent.splice(key, count, ...items) };
    const back = { path, value: parent[key] };
    if (value === undefined) delete parent[key];
    else parent[key] = value;
    return back;
  });
}

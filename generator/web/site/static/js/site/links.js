// A deck's file as the fragment of a link, which a browser never sends to the host: the file is
// gzipped, which also shows when a link is cut short, and written in the base 64 for URLs.

import { base64, bytesOf } from "../base64.js";

export const PREFIX = "#deck=";

const STEP = 1024; // bytes unpacked at a time, which can give at most about a megabyte

/** `content` is in base 64. */
export async function fragmentOf(content) {
  const packed = new Blob([bytesOf(content)]).stream().pipeThrough(new CompressionStream("gzip"));
  const text = await base64(await new Response(packed).blob());
  return PREFIX + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The file in base 64, of which at most `most` bytes are unpacked. Rejects if it is damaged. */
export async function contentOf(fragment, most) {
  const packed = bytesOf(fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"));
  let at = 0;
  const pull = (stream) =>
    at < packed.length ? stream.enqueue(packed.slice(at, (at += STEP))) : stream.close();
  const reader = new ReadableStream({ pull }).pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts = [];
  for (let size = 0, part; size < most && !(part = await reader.read()).done; ) {
    parts.push(part.value);
    size += part.value.length;
  }
  await reader.cancel();
  return base64(new Blob(parts).slice(0, most));
}

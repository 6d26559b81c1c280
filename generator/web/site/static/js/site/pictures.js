// Does Pillow's work for generator/browser.py. Python cannot wait for a promise, so `decoded` only
// notes a picture that is new to it. The worker then calls `decodeNew`, and asks Python again.

import { scaled } from "../photos.js";

const LONGEST_SIDE = 2000; // pixels
const JPEG_QUALITY = 0.9;
const KEPT_BYTES = 50e6;
const PNG = 0x89; // its first byte

const noted = new Map(); // files, by digest
let current = new Map(); // what this request has used: null for a damaged picture
let earlier = new Map();

export function decoded(digest, content) {
  if (earlier.has(digest)) current.set(digest, earlier.get(digest));
  if (!current.has(digest)) noted.set(digest, content.toJs());
  return current.get(digest);
}

/** Resolves with whether there were any. */
export async function decodeNew() {
  const files = [...noted];
  noted.clear();
  for (const [digest, bytes] of files) current.set(digest, await decode(bytes).catch(() => null));
  return files.length > 0;
}

/** Keeps the latest pictures for the requests to come. */
export function endRequest() {
  const all = [...new Map([...current, ...earlier])];
  let room = KEPT_BYTES;
  earlier = new Map(all.filter(([, picture]) => (room -= picture?.samples.length ?? 0) > 0));
  current = new Map();
}

async function decode(bytes) {
  const { canvas, fullWidth, fullHeight } = await scaled(new Blob([bytes]), LONGEST_SIDE);
  const { width, height } = canvas;
  const pixels = canvas.getContext("2d").getImageData(0, 0, width, height);
  const { colors, opacity } = channels(pixels.data);
  const alpha = opacity.some((level) => level < 255) ? await deflated(opacity) : null;
  const sizes = { fullWidth, fullHeight, width, height };
  if (alpha || bytes[0] === PNG)
    return { ...sizes, samples: await deflated(colors), filter: "FlateDecode", alpha };
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
  return { ...sizes, samples: await bytesOf(jpeg), filter: "DCTDecode", alpha };
}

function channels(rgba) {
  const opacity = new Uint8Array(rgba.length / 4);
  const colors = new Uint8Array(3 * opacity.length);
  for (let pixel = 0; pixel < opacity.length; pixel++) {
    for (let color = 0; color < 3; color++) colors[3 * pixel + color] = rgba[4 * pixel + color];
    opacity[pixel] = rgba[4 * pixel + 3];
  }
  return { colors, opacity };
}

const bytesOf = async (body) => new Uint8Array(await new Response(body).arrayBuffer());

const deflated = (bytes) =>
  bytesOf(new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate")));

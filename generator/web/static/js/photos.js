// Decodes, turns and scales any picture that the browser can read.

import { base64 } from "./base64.js";

const LONGEST_SIDE = 1400; // pixels: enough to fill a tarot card at 300 dpi
const JPEG_QUALITY = 0.88;

/** An upright JPEG in sRGB, on white, no larger than is useful. */
export async function preparedPhoto(file) {
  const { canvas } = await scaled(file, LONGEST_SIDE, "white");
  return base64(await canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY }));
}

/** A canvas with the picture on it, and the size that the picture had. */
export async function scaled(file, longestSide, ground = "transparent") {
  const picture = await createImageBitmap(file);
  const [fullWidth, fullHeight] = [picture.width, picture.height];
  const scale = Math.min(1, longestSide / Math.max(fullWidth, fullHeight));
  const [width, height] = [fullWidth, fullHeight].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  Object.assign(pen, { fillStyle: ground, imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  return { canvas, fullWidth, fullHeight };
}

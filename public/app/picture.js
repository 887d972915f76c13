// Draws a game's result as a picture, and hands it on. It is fetched when one is asked for.

/**
 * @typedef {object} Result As src/games/victory.rs writes it.
 * @property {string} scenery
 * @property {string} verdict
 * @property {string} caption
 * @property {{ emblem: string, name: string, points: number }[]} ranks
 * @property {{ face: string, area: number[], label: string }[]} pieces
 * @property {{ place: number, area: number[] }[]} portraits
 * @property {string} portraits_file
 * @property {number[]} size Of all the pieces, in their own units.
 */

const [WIDTH, HEIGHT] = [1200, 630];
/** Where the winner's pieces stand, at its foot. */
const STAGE = { left: 50, bottom: 596, width: 690, height: 440 };
const LIST = { left: 790, bottom: 590, width: 370, row: 58 };
const LARGEST_SCALE = 1.5;
const [INK, PAPER] = ["#2d2a24", "#fffaf0"];
const [DISPLAY, TEXT] = ["700 60px Alegreya, serif", "600 30px Signika, sans-serif"];

/** @param {string} url */
async function loaded(url) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

/** @param {string} face As faces.js has named it. */
function imageOf(face) {
  const sample = document.body.appendChild(document.createElement("i"));
  sample.dataset.face = face;
  const url = /data:[^"]+/.exec(getComputedStyle(sample).backgroundImage)?.[0] ?? "";
  sample.remove();
  return loaded(url);
}

/**
 * @param {CanvasRenderingContext2D} canvas
 * @param {Result} result
 */
async function drawPieces(canvas, { pieces, portraits, portraits_file, size: [width, height] }) {
  const scale = Math.min(STAGE.width / width, STAGE.height / height, LARGEST_SCALE);
  const [left, top] = [STAGE.left + (STAGE.width - width * scale) / 2, STAGE.bottom - height * scale];
  for (const { face, area, label } of pieces) {
    const [x, y, wide, high] = area.map((units) => units * scale);
    canvas.drawImage(await imageOf(face), left + x, top + y, wide, high);
    canvas.fillText(label, left + x + wide / 2, top + y + high + 18);
  }
  for (const { place, area } of portraits) {
    const [x, y, side] = area.map((units) => units * scale);
    const all = await loaded(portraits_file);
    canvas.save();
    canvas.beginPath();
    canvas.arc(left + x + side / 2, top + y + side / 2, side / 2, 0, 2 * Math.PI);
    canvas.clip();
    canvas.drawImage(all, left + x - place * side, top + y, (side * all.width) / all.height, side);
    canvas.restore();
  }
  canvas.beginPath();
}

/**
 * @param {CanvasRenderingContext2D} canvas
 * @param {Result["ranks"]} ranks
 */
async function drawRanks(canvas, ranks) {
  const top = LIST.bottom - ranks.length * LIST.row;
  // A thick, round-jointed outline rounds the corners: Safari 15 has no roundRect.
  Object.assign(canvas, { fillStyle: PAPER, strokeStyle: PAPER, lineWidth: 24, lineJoin: "round" });
  canvas.rect(LIST.left, top, LIST.width, ranks.length * LIST.row);
  canvas.fill();
  canvas.stroke();
  canvas.fillStyle = INK;
  for (const [place, { emblem, name, points }] of ranks.entries()) {
    const middle = top + (place + 0.5) * LIST.row;
    canvas.drawImage(await imageOf(emblem), LIST.left + 4, middle - 18, 36, 36);
    canvas.textAlign = "left";
    canvas.fillText(name, LIST.left + 52, middle, LIST.width - 130);
    canvas.textAlign = "right";
    canvas.fillText(String(points).replace("-", "−"), LIST.left + LIST.width - 8, middle);
  }
}

/**
 * @param {string} json
 * @param {string} name
 * @returns {Promise<File>}
 */
export async function drawPicture(json, name) {
  /** @type {Result} */
  const result = JSON.parse(json);
  const { scenery, verdict, caption, ranks } = result;
  const element = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const canvas = /** @type {CanvasRenderingContext2D} */ (element.getContext("2d"));
  await Promise.allSettled([DISPLAY, TEXT].map((font) => document.fonts.load(font)));
  canvas.drawImage(await loaded(scenery), 0, 0, WIDTH, HEIGHT);
  Object.assign(canvas, { fillStyle: INK, font: DISPLAY, textAlign: "center", textBaseline: "middle" });
  canvas.fillText(verdict, WIDTH / 2, 60, WIDTH - 80);
  canvas.font = TEXT;
  canvas.fillText(caption, WIDTH / 2, 116, WIDTH - 80);
  await drawPieces(canvas, result);
  await drawRanks(canvas, ranks);
  /** @type {Blob | null} */
  const png = await new Promise((done) => element.toBlob(done));
  if (!png) throw new Error("the browser made no picture");
  return new File([png], name, { type: "image/png" });
}

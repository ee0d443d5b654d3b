// The pictures of players and landmarks. Each is a line drawing in a square of 24 units.

import { colour } from "./colours.js";

/** @import {Point, Step, Tile} from "../engine/api.js" */

const BEETLE = "M8 11a4 4 0 0 1 8 0v5a4 4 0 0 1-8 0z M8 12H4 M16 12h4 M8 16l-3 3 M16 16l3 3 M10 7 8 4 M14 7l2-3";

/** By a player's name, a tile's name, or else a tile's paint. */
const DRAWINGS = new Map(
  Object.entries({
    walker: "M12 5a1.2 1.2 0 1 0 2.4 0 1.2 1.2 0 0 0-2.4 0 M12.5 9 11 14l3 3v4 M11 14l-3 7 M7 12l5.5-3 2.5 3h3",
    reindeer:
      "M8.5 12h7l-1.5 8h-4z M9.5 12 7 8V3.5 M7 8 3.5 6 M14.5 12 17 8V3.5 M17 8l3.5-2 M8.5 13.5H5.5 M15.5 13.5h3",
    elf: "M5 14 13 4l5 3h-3l4 7z M8 14v2a4 4 0 0 0 8 0v-2",
    robot: "M6 9h12v10H6z M12 9V4.5 M9.7 13v1.5 M14.3 13v1.5 M3 12.5v3 M21 12.5v3",
    crucible: "M5 10h14l-2 7H7z M9.5 6.5l1-3 M14 6.5l1-3 M9 20.5h.1 M15 20.5h.1",
    racer: "M3 15.5v-3l4-1 3-4h5l3 4 3 1v3z M7.5 18.5h1 M15.5 18.5h1",
    start: "M4 12l8-8 8 8 M6.5 10v10h11V10",
    goal: "M7 21V4h12l-3 4 3 4H7",
    mouth: "M3 20h18 M5 20v-7a7 8 0 0 1 14 0v7 M10 20v-4a2 2 0 0 1 4 0v4",
    target: "M5 12a7 7 0 1 0 14 0 7 7 0 0 0-14 0 M12 2v5 M12 17v5 M2 12h5 M17 12h5 M12 12h.1",
    vault: "M4 5h16v14H4z M9 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0 M7 19v2 M17 19v2",
    key: "M8 7a4 4 0 1 0 8 0 4 4 0 0 0-8 0 M12 11v10h4 M12 17h3",
    door: "M6 21V3h12v18z M14.5 12.5h.1",
    "locked door": "M6 11h12v9H6z M8.5 11V8a3.5 3.5 0 0 1 7 0v3 M12 15v1",
    lift: "M7 10l5-6 5 6z M7 14l5 6 5-6z",
    generator: "M14 3 6 14h6l-2 7 8-11h-6z",
    microchip: "M7 7h10v10H7z M10 3v4 M14 3v4 M10 17v4 M14 17v4 M3 10h4 M3 14h4 M17 10h4 M17 14h4",
    ...Object.fromEntries([..."ABCD"].map((kind) => [`amphipod ${kind}`, BEETLE])),
  }).map(([name, path]) => [name, new Path2D(path)]),
);

/** Tiles whose glyph tells nothing that their picture does not. */
const UNLETTERED = ["locked door", "lift", "robot"];

/** @type {Record<string, Point | undefined>} */
export const POINTERS = { "^": [0, -1], v: [0, 1], "<": [-1, 0], ">": [1, 0] };

/** @param {CanvasRenderingContext2D} pen @param {Path2D} drawing @param {Point} centre @param {number} side */
function trace(pen, drawing, [x, y], side) {
  pen.save();
  pen.translate(x - side / 2, y - side / 2);
  pen.scale(side / 24, side / 24);
  Object.assign(pen, {
    lineWidth: side < 24 ? 2.6 : 2,
    lineCap: "round",
    lineJoin: "round",
    strokeStyle: colour("floor"),
  });
  pen.stroke(drawing);
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {string} text @param {Point} centre @param {number} size */
function letter(pen, text, [x, y], size) {
  Object.assign(pen, {
    font: `700 ${Math.round(size)}px system-ui, sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  pen.fillStyle = colour("floor");
  pen.fillText(text, x, y + 1);
}

/**
 * A bold tile, with as much of its picture and its letter as there is room for.
 * @param {CanvasRenderingContext2D} pen @param {Tile} tile @param {Point} centre @param {number} side
 */
export function drawLandmark(pen, { name, paint, glyph }, [x, y], side) {
  pen.fillStyle = colour(paint);
  pen.beginPath();
  pen.roundRect(x - side / 2, y - side / 2, side, side, side / 6);
  pen.fill();
  const drawing = DRAWINGS.get(name) ?? DRAWINGS.get(paint);
  const hasLetter = !UNLETTERED.includes(name) && /[a-z0-9]/i.test(glyph);
  if (side < 9) return;
  if (drawing && !hasLetter) return trace(pen, drawing, [x, y], side * 0.8);
  if (!drawing || side < 26) return letter(pen, glyph, [x, y], side * 0.72);
  trace(pen, drawing, [x - side * 0.17, y - side * 0.12], side * 0.62);
  letter(pen, glyph, [x + side * 0.26, y + side * 0.2], side * 0.44);
}

/** @param {CanvasRenderingContext2D} pen @param {Point} centre @param {number} radius @param {number} tint */
function disc(pen, centre, radius, tint) {
  pen.beginPath();
  pen.arc(...centre, radius, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: colour(`tint${tint}`), strokeStyle: colour("floor"), lineWidth: 1.5 });
  pen.fill();
  if (radius >= 5) pen.stroke();
}

/**
 * The mark where a route changes its pose.
 * @param {CanvasRenderingContext2D} pen @param {Step["pose"]} pose @param {Point} centre @param {number} radius
 */
export function drawPose(pen, { tint, glyph }, centre, radius) {
  disc(pen, centre, radius, tint);
  if (radius >= 6) letter(pen, glyph, centre, radius * 1.25);
}

/**
 * @param {CanvasRenderingContext2D} pen @param {string} player @param {Step["pose"]} pose @param {Point} centre
 * @param {number} radius
 */
export function drawPlayer(pen, player, pose, [x, y], radius) {
  const [pointer, drawing] = [POINTERS[pose.glyph], DRAWINGS.get(player)];
  if (pointer) {
    pen.fillStyle = colour("ink");
    pen.fill(
      addArrow(new Path2D(), [x + pointer[0] * radius * 1.25, y + pointer[1] * radius * 1.25], pointer, radius * 0.45),
    );
  }
  disc(pen, [x, y], radius, pose.tint);
  if (drawing && radius >= 7) trace(pen, drawing, [x, y], radius * 1.55);
  if (!pointer && pose.glyph !== "@" && radius >= 10)
    drawPose(pen, pose, [x + radius * 0.85, y + radius * 0.85], Math.max(6, radius * 0.42));
}

/** @param {Path2D} path @param {Point} centre @param {Point} way @param {number} size */
export function addArrow(path, [x, y], [dx, dy], size) {
  const [backX, backY] = [x - dx * size * 0.7, y - dy * size * 0.7];
  path.moveTo(x + dx * size, y + dy * size);
  path.lineTo(backX - dy * size, backY + dx * size);
  path.lineTo(backX + dy * size, backY - dx * size);
  return path;
}

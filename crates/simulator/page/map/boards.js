// Boards with some cells changed.

/** @import {Board, Point} from "../engine/api.js" */

/** @param {Board} board @param {[Point, string][]} changes Each cell and its new glyph. @returns {Board} */
export function changed(board, changes) {
  const glyphs = changes.length > 0 ? board.glyphs.slice() : board.glyphs;
  for (const [[x, y], glyph] of changes) if (x < board.width) glyphs[y * board.width + x] = glyph.charCodeAt(0);
  return { ...board, glyphs };
}

/** The board with floor at these cells, which are still to be built up. @param {Board} board @param {Point[]} cells */
export function without(board, cells) {
  const floor = board.legend.find(({ paint }) => paint === "floor")?.glyph ?? ".";
  return changed(
    board,
    cells.map((at) => [at, floor]),
  );
}

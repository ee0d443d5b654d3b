// Written from crates/game/src/wire.rs by `UPDATE=1 cargo test -p game`.

export type Fault = { line: number, column: number, excerpt: string, caret: number, };

export type Round = { board: Board, trail: Trail, choices: Array<Choice>, 
/**
 * Keys that make no move, each with its reason.
 */
refusals: Array<[string, string]>, 
/**
 * Other moves that cannot be made, each with its reason.
 */
barred: Array<[string, string]>, facts: Array<[string, string]>, won: boolean, style: Style, };

export type Board = { width: number, height: number, legend: Array<Tile>, 
/**
 * The cells in reading order. A recording sends them after its header instead.
 */
glyphs: string | null, };

export type Tile = { glyph: string, name: string, paint: string, 
/**
 * How light it is from 0 to 1, if its paint is `shaded`.
 */
shade: number | null, };

export type Choice = { label: string, key: string | null, to: [number, number], cost: number, };

export type Style = { methods: Array<Method>, unit: string, help: string, no_route: string, 
/**
 * On an endless map, the size of the part from the start to the goal.
 */
core: [number, number] | null, fleeting: boolean, field: string | null, brush: Brush | null, };

export type Method = { id: string, title: string, };

export type Brush = { wall: string, floor: string, };

export type Trail = { steps: Array<Step>, marked: Array<[number, number]>, };

export type Step = { choice: number, label: string, at: [number, number], cost: number, pose: Pose, jump: boolean, path: Array<[number, number]> | null, };

export type Pose = { name: string, glyph: string, tint: number, };

export type Header = { board: Board, frames: Array<Frame>, 
/**
 * How many 32-bit numbers follow.
 */
numbers: number, trail: Trail | null, halt: string | null, };

export type Frame = { settled: number, frontier: number, cost: number, };

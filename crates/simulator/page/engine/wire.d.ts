// Written from crates/simulator/src/wire.rs by `UPDATE=1 cargo test -p simulator`.

export type Listing = { 
/**
 * The name of its crate.
 */
name: string, 
/**
 * Its date, as it prints.
 */
date: string, 
/**
 * Its title.
 */
title: string, 
/**
 * The inputs that can be asked for. The puzzle may have an `example`. Whoever stores a `sample`, an
 * `own` input or examples from `stored-1` on adds those.
 */
sources: Array<string>, 
/**
 * Whether it can generate inputs.
 */
has_generator: boolean, 
/**
 * Its place on the front page. Those with 0 come last.
 */
lesson: number, 
/**
 * What happens in it.
 */
summary: string, 
/**
 * The idea that can be learnt from it.
 */
teaches: string, 
/**
 * What each part asks for.
 */
asks: [string, string], 
/**
 * Each parameter's name and value.
 */
parameters: Array<[string, number]>, 
/**
 * The parameters that the examples on its page change.
 */
page_parameters: Array<[string, number]>, };

export type Solved = { 
/**
 * One for each part that was asked for.
 */
parts: Array<Solution>, 
/**
 * How long parsing and solving took. WebAssembly has no clock, so there the page times it.
 */
micros: number | null, };

export type Solution = { 
/**
 * The answer, or why there is none.
 */
answer: { Ok : string } | { Err : Failure }, 
/**
 * Whether a solver other than the rules engine gave it.
 */
is_tuned: boolean, 
/**
 * Whether it is a picture whose letters cannot be read.
 */
is_picture: boolean, };

export type Failure = { 
/**
 * What went wrong, in words for the user.
 */
error: string, 
/**
 * What a command needs in order to act on it.
 */
kind: FailureKind, };

export type FailureKind = { "Input": BadInput } | "NoAnswer" | { "Budget": string } | { "Parameter": Array<[string, number]> } | "Memory" | "Unsolved" | "Panic" | "Crash" | "Stopped" | "Other";

export type BadInput = { 
/**
 * The line, counted from 1.
 */
line: number, 
/**
 * The column, counted from 1 in characters.
 */
column: number, 
/**
 * What is wrong.
 */
cause: string, 
/**
 * The line around the fault, short and free of control characters.
 */
excerpt: string, 
/**
 * How many characters of `excerpt` come before the fault.
 */
caret: number, };

export type Opening = { scenes: Array<Scene>, 
/**
 * The parts whose scenes are too large, each with the reason.
 */
undrawn: Array<[number, string]>, 
/**
 * The parts that may have a film. That of `frames` has no part.
 */
films: Array<number | null>, };

export type Scene = { part: number, board: Board, style: Style, 
/**
 * Cells that are floor at first, in the order in which they are filled.
 */
build_up: Array<[number, number]>, 
/**
 * The input's rows, if they lie on the board and can be painted.
 */
rows: Array<string> | null, };

export type Round = { board: Board, 
/**
 * The map after the next move, if it has weather.
 */
forecast: Board | null, trail: Trail, choices: Array<Choice>, 
/**
 * Where a piece stands, where two moves in a row take it, and those moves.
 */
double_moves: Array<[[number, number], [number, number], [number, number]]>, 
/**
 * Where else the player may start.
 */
other_starts: Array<[number, number]>, 
/**
 * Keys that make no move, each with its reason.
 */
refusals: Array<[string, string]>, 
/**
 * Other moves that cannot be made, each with its reason.
 */
barred: Array<[string, string]>, 
/**
 * Cells that can be clicked to no avail, each with its reason.
 */
barred_cells: Array<[[number, number], string]>, labels: Array<[[number, number], string]>, remark: string | null, facts: Array<[string, string]>, won: boolean, };

export type Choice = { label: string, key: string | null, from: [number, number], to: [number, number], 
/**
 * The pieces that it takes along.
 */
carried: Array<[number, number]>, cost: number, };

export type Board = { width: number, height: number, legend: Array<Tile>, 
/**
 * The cells in reading order. A recording sends them after its header instead.
 */
glyphs: string | null, };

export type Tile = { glyph: string, name: string, paint: string, 
/**
 * Red, green and blue, if it has a colour of its own.
 */
colour: [number, number, number] | null, 
/**
 * How light it is from 0 to 1, if its paint is `shaded`.
 */
shade: number | null, };

export type Style = { methods: Array<Method>, 
/**
 * The id of the method that gives hints and the best route.
 */
answered_by: string | null, 
/**
 * Whether the part's answer is known to be the least cost of a route.
 */
asks_for_cost: boolean, player: string, unit: string, singular_unit: string, help: string, no_route: string, 
/**
 * On an endless map, the size of the part from the start to the goal.
 */
core: [number, number] | null, has_map: boolean, fleeting: boolean, storyboard: boolean, field: string | null, 
/**
 * What can be painted. The first is the bare ground.
 */
palette: Array<Tile>, };

export type Method = { id: string, title: string, explanation: string, seeks_longest: boolean, };

export type Trail = { steps: Array<Step>, marked: Array<[number, number]>, };

export type Step = { choice: number, label: string, at: [number, number], cost: number, pose: { name: string, glyph: string, tint: number }, jump: boolean, path: Array<[number, number]> | null, 
/**
 * The place and glyph of each piece. Only a recording, or a game without a map, has these and the facts.
 */
pieces: Array<[[number, number], string]> | null, facts: Array<[string, string]> | null, };

export type Header = { board: Board, 
/**
 * The glyphs that the board's pieces hide.
 */
hidden: Array<[[number, number], string]>, frames: Array<Frame>, 
/**
 * The cost at which each of the maps that follow is drawn.
 */
maps: Array<number>, 
/**
 * How many 32-bit numbers follow.
 */
numbers: number, poses: Poses | null, 
/**
 * The least estimate of any start.
 */
estimate: number, 
/**
 * Whether the moves that were tried differ in cost.
 */
is_uneven: boolean, trail: Trail | null, halt: string | null, };

export type Frame = { settled: number, waiting: number, 
/**
 * The place and the cost of the state that was settled last.
 */
last: [number, number] | null, cost: number, 
/**
 * For each cell in which states wait: how far its number is past that of the cell before, and then
 * how many they are.
 */
frontier: Array<number>, 
/**
 * The place, the first fact, the cost and the estimate of the states that are next.
 */
queue: Array<[[number, number], string | null, number, number]>, };

export type Poses = { names: Array<string>, 
/**
 * A digit in base 36 for each cell, which is a place in the names.
 */
cells: string, };

export type FilmHeader = { part: number | null, 
/**
 * The cells that all panels take. A long, thin map has several.
 */
size: [number, number], 
/**
 * Of each panel: the puzzle's own place of its first cell, its corner and its size.
 */
panels: Array<[[number, number], [number, number], [number, number]]>, floor: [number, number, number], frames: Array<FilmFrame>, 
/**
 * Those that have a character or a name.
 */
looks: Array<FilmLook>, 
/**
 * How it was cut or thinned, and why it stops early.
 */
notes: Array<string>, };

export type FilmFrame = { number: number, caption: string, patches: number, 
/**
 * How many of the last patches are lone.
 */
lone: number, };

export type FilmLook = { name: string | null, colour: [number, number, number], 
/**
 * A letter, and its colour.
 */
letter: [string, [number, number, number]] | null, 
/**
 * The ways of a shape's strokes, and their width.
 */
shape: [Array<[number, number]>, number] | null, };

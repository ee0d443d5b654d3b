//! The jobs that draw routes, searches and films for the commands.

use itertools::Itertools;
use protocol::{DrawnRoute, FailureKind, Output, Rendered};
use sleigh::scene::Style;
use sleigh::{Entry, Error, Part, Solver};
use worker::{Reply, json};

use crate::page::{method_named, stage_of};
use crate::picture::{self, Encoded, Replay};
use crate::{Board, Film, Game, Limits, Source, Trail, recorder};

/// The routes behind the answers. A part that has no drawn rules is left out.
pub fn routes(solver: &dyn Solver, parts: &[Part]) -> Reply {
    let mut found = Vec::new();
    for &part in parts {
        let route = match solver.by_rules(part) {
            Err(Error::Unsolved) => None,
            by_rules => by_rules?.route,
        };
        if let Some(route) = route {
            let trail = Game::trail_of(&route);
            let board = Board::under_route(&*route.stage, &trail)?;
            found.push(Drawn { part, trail, board, style: route.stage.style() });
        }
    }
    let is_repeated = matches!(&found[..], [one, two] if two.begins_with(one));
    let route = |(index, drawn): (usize, Drawn)| drawn.in_words(is_repeated && index == 0);
    json(&found.into_iter().enumerate().map(route).collect_vec())
}

/// What a picture shows and how it is played, followed by that picture.
pub fn render(
    puzzle: &Entry,
    solver: &dyn Solver,
    part: Option<Part>,
    method: Option<&str>,
    output: Output,
) -> Reply {
    let sources = match (part, method) {
        (_, Some(_)) => &[][..],
        (Some(part), None) => &[Source::Part(part)],
        (None, None) => &Source::ALL,
    };
    let film = Film::first_of(puzzle, solver, sources, Limits::keeping(picture::frames_in(output)));
    if let Ok(Some(film)) = film {
        let part = film.source.part();
        let byline =
            part.map_or(puzzle.date.to_string(), |part| format!("{}, {part}", puzzle.date));
        let picture = picture::film((puzzle.title, &byline), &film, output);
        return reply(Rendered::Film { part, notes: film.notes, failure: film.failure }, picture);
    }
    let no_picture = || Ok(Default::default());
    let Some(stage) = stage_of(solver, part).filter(|stage| stage.style().has_map) else {
        return film.and_then(|_| reply(Rendered::NoScene, no_picture()));
    };
    let Some(method) = method_named(&*stage, method) else {
        let known = stage.searches().methods.iter().map(|one| one.id()).join(", ");
        return reply(Rendered::OtherMethods(known), no_picture());
    };

    let recording = recorder::record(&*stage, method, Board::MAX_CELLS)?;
    let picture =
        Replay::new(&*stage, &recording, output).picture((puzzle.title, &puzzle.date.to_string()));
    let rendered = match (recording.trail, recording.halt) {
        (Some(_), _) => Rendered::Route,
        (None, Some(halt)) => Rendered::Halted(halt.into()),
        (None, None) => Rendered::NoRoute(recording.no_route.into()),
    };
    reply(rendered, picture)
}

fn reply(rendered: Rendered, picture: Encoded) -> Reply {
    let (bytes, timing) = picture.map_err(|error| FailureKind::Other.saying(error))?;
    Ok([json(&(rendered, timing))?, bytes].concat())
}

struct Drawn {
    part: Part,
    trail: Trail,
    board: Board,
    style: Style,
}

impl Drawn {
    /// Whether this route begins with all of `other`: the same map, moves, costs and poses.
    fn begins_with(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|drawn| {
            drawn
                .trail
                .steps
                .iter()
                .map(|step| (step.at, step.label.clone(), step.cost, step.pose))
                .collect_vec()
        });
        self.style.has_map && self.board.glyphs == other.board.glyphs && own.starts_with(&others)
    }

    fn in_words(self, is_repeated: bool) -> DrawnRoute {
        let Self { part, trail, board, style } = self;
        let draw = || {
            if !style.has_map {
                picture::list(&trail)
            } else if style.storyboard {
                picture::storyboard(&board, &trail)
            } else {
                format!("{}\n{}", picture::moves(&trail), picture::map(&board, &trail))
            }
        };
        DrawnRoute {
            part,
            moves: trail.steps[1..].iter().map(|step| step.label.clone()).collect(),
            cost: style.counted(trail.cost()),
            drawing: (!is_repeated).then(draw),
        }
    }
}

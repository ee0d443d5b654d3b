//! The jobs that draw routes and searches for the commands.

use itertools::Itertools;
use protocol::{DrawnRoute, FailureKind, Rendered};
use sleigh::scene::Style;
use sleigh::{Error, Part, Solver};
use worker::{Reply, json};

use crate::page::{method_named, stage_of};
use crate::picture::{self, Film};
use crate::{Board, Game, Trail, recorder};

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
            let board = Board::under(&*route.stage, Some(&trail))?;
            found.push(Drawn { part, trail, board, style: route.stage.style() });
        }
    }
    let is_repeated = matches!(&found[..], [one, two] if two.begins_with(one));
    let route = |(index, drawn): (usize, Drawn)| drawn.in_words(is_repeated && index == 0);
    json(&found.into_iter().enumerate().map(route).collect_vec())
}

/// What a picture of a search shows, followed by that picture.
pub fn render(
    title: &str,
    solver: &dyn Solver,
    part: Option<Part>,
    method: Option<&str>,
    is_animated: bool,
) -> Reply {
    let Some(stage) = stage_of(solver, part) else { return json(&Rendered::NoScene) };
    let Some(method) = method_named(&*stage, method) else {
        let known = stage.searches().methods.iter().map(|one| one.id()).join(", ");
        return json(&Rendered::OtherMethods(known));
    };

    let recording = recorder::record(&*stage, method, Board::MAX_CELLS)?;
    let encode = if is_animated { picture::gif } else { picture::png };
    let picture = encode(&Film::new(title, &stage.style(), &recording));
    let rendered = match (recording.trail, recording.halt) {
        (Some(_), _) => Rendered::Route,
        (None, Some(halt)) => Rendered::Halted(halt.into()),
        (None, None) => Rendered::NoRoute(recording.no_route.into()),
    };
    Ok([json(&rendered)?, picture.map_err(|error| FailureKind::Other.saying(error))?].concat())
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
        self.board.glyphs == other.board.glyphs && own.starts_with(&others)
    }

    fn in_words(self, is_repeated: bool) -> DrawnRoute {
        let Self { part, trail, board, style } = self;
        let draw = || {
            if style.storyboard {
                return picture::storyboard(&board, &trail);
            }
            format!("{}\n{}", picture::moves(&trail), picture::map(&board, &trail))
        };
        DrawnRoute {
            part,
            moves: trail.steps[1..].iter().map(|step| step.label.clone()).collect(),
            cost: style.counted(trail.cost()),
            drawing: (!is_repeated).then(draw),
        }
    }
}

//! Drawing routes and searches.

use itertools::Itertools;
use picture::Film;
use serde::{Deserialize, Serialize};
use sleigh::scene::Style;
use sleigh::stage::{Board, Trail};
use sleigh::{Entry, Error, Part, Result};

use super::Settings;
use crate::{Failure, Job};

/// Asks for the routes behind the answers. A part that has no drawn rules is left out.
#[derive(Serialize, Deserialize)]
pub struct Routes {
    /// The parameters to set.
    pub settings: Settings,
    /// The parts, each as its place in [`Part::BOTH`].
    pub parts: Vec<usize>,
}

/// The route of one part, as text.
#[derive(Serialize, Deserialize)]
pub struct Route {
    /// The part's number.
    pub part: u8,
    /// The name of each move.
    pub moves: Vec<String>,
    /// The cost, with its unit.
    pub cost: String,
    /// The moves in words, then the map. It is `None` if the next route shows all of this again.
    pub drawing: Option<String>,
}

impl Job for Routes {
    const NAME: &str = "routes";
    type Reply = Vec<Route>;

    fn run(self, puzzle: &Entry, text: &str, _: &mut Vec<u8>) -> Result<Vec<Route>> {
        let solver = puzzle.parse_with(text, &self.settings)?;
        let mut found = Vec::new();
        for part in self.parts.into_iter().map(|part| Part::BOTH[part]) {
            let worked = match solver.by_rules(part) {
                Err(Error::Unsolved) => continue,
                worked => worked?,
            };
            let Some(trail) = worked.trail else { continue };
            // A trail that a puzzle has put there by hand comes without its map.
            let of_stage = || {
                let stage = solver.stage_of(part)?;
                Some((stage.map(Some(&trail)), stage.presentation()))
            };
            let Some((board, style)) = worked.backdrop.or_else(of_stage) else { continue };
            found.push(Drawn { part, trail, board: board?, style });
        }
        let is_repeated = matches!(&found[..], [one, two] if two.begins_with(one));
        let route = |(index, drawn): (usize, Drawn)| drawn.in_words(is_repeated && index == 0);
        Ok(found.into_iter().enumerate().map(route).collect())
    }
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

    fn in_words(self, is_repeated: bool) -> Route {
        let Self { part, trail, board, style } = self;
        let draw = || match style.storyboard {
            true => picture::storyboard(&board, &trail),
            false => format!("{}\n{}", picture::moves(&trail), picture::map(&board, &trail)),
        };
        Route {
            part: part.number(),
            moves: trail.steps[1..].iter().map(|step| step.label.clone()).collect(),
            cost: style.counted(trail.cost()),
            drawing: (!is_repeated).then(draw),
        }
    }
}

/// Asks for a picture of a search, which comes as the job's bytes.
#[derive(Serialize, Deserialize)]
pub struct Render {
    /// The parameters to set.
    pub settings: Settings,
    /// The part, as its place in [`Part::BOTH`]. Without it, the puzzle's usual scene is drawn.
    pub part: Option<usize>,
    /// The search's name. Without it, the scene's first is drawn.
    pub method: Option<String>,
    /// Whether to make an animated GIF instead of a PNG.
    pub is_animated: bool,
}

/// What came of [`Render`].
#[derive(Serialize, Deserialize)]
pub enum Rendered {
    /// The picture shows a route.
    Route,
    /// The picture shows a search that found no route, for this reason.
    NoRoute(String),
    /// The picture shows a search that stopped early.
    Halted(Failure),
    /// There is no picture, because there is no scene.
    NoScene,
    /// There is no picture, because the scene has only these methods.
    OtherMethods(String),
}

impl Job for Render {
    const NAME: &str = "render";
    type Reply = Rendered;

    fn run(self, puzzle: &Entry, text: &str, bytes: &mut Vec<u8>) -> Result<Rendered> {
        let solver = puzzle.parse_with(text, &self.settings)?;
        let stage =
            self.part.map_or_else(|| solver.stage(), |part| solver.stage_of(Part::BOTH[part]));
        let Some(stage) = stage else { return Ok(Rendered::NoScene) };
        let style = stage.presentation();
        let mut methods = style.methods.iter();
        let Some(&method) =
            methods.find(|one| self.method.as_ref().is_none_or(|id| id == one.id()))
        else {
            return Ok(Rendered::OtherMethods(style.methods.iter().map(|one| one.id()).join(", ")));
        };

        let recording = recorder::record(stage.footage(method), method)?;
        let encode = if self.is_animated { picture::gif } else { picture::png };
        let film = Film::new(puzzle.title, &style, &recording);
        *bytes = encode(&film).map_err(|error| Error::Other(error.to_string()))?;
        Ok(match (recording.trail, recording.halt) {
            (Some(_), _) => Rendered::Route,
            (None, Some(halt)) => Rendered::Halted(halt.into()),
            (None, None) => Rendered::NoRoute(style.no_route.into()),
        })
    }
}

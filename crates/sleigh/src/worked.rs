//! An answer together with the route that gives it.

use scene::{Board, Scene, Style, Trail};
use search::{Problem, Route};

use crate::{Error, Result};

/// An answer worked out by the plain rules, with the route behind it if there is one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Worked {
    /// The answer.
    pub answer: String,
    /// The route, already replayed.
    pub trail: Option<Trail>,
    /// The map that the route lies on, unless it is too large to draw, and how to present it.
    /// They come from the route's own scene, because the other part may have a different one.
    #[doc(hidden)]
    pub backdrop: Option<(Result<Board>, Style)>,
}

impl Worked {
    /// An answer with no route.
    pub fn new(answer: impl ToString) -> Self {
        Self { answer: answer.to_string(), trail: None, backdrop: None }
    }

    /// Adds the route that gives the answer.
    ///
    /// # Errors
    /// If the route, replayed by the scene's rules, is illegal or does not cost what it claims.
    pub fn along<S: Scene>(self, scene: &S, route: &Route<S::State>) -> Result<Self> {
        replay(scene, route)?;
        Ok(self.drawn(scene, route))
    }

    /// Adds a route that has been replayed already.
    pub(crate) fn drawn<S: Scene>(self, scene: &S, route: &Route<S::State>) -> Self {
        let trail = Trail::along(scene, &Vec::from_iter(scene.starts()), route);
        let backdrop = Some((Board::under(scene, Some(&trail)), scene.style()));
        Self { trail: Some(trail), backdrop, ..self }
    }

    /// Marks these places on the route's map.
    #[must_use]
    pub fn marking(mut self, places: Vec<grid::Point>) -> Self {
        if let Some(trail) = &mut self.trail {
            trail.marked = places;
        }
        self
    }
}

/// Checks that `route` is legal, and costs what it claims.
pub(crate) fn replay<P: Problem>(problem: &P, route: &Route<P::State>) -> Result<()> {
    if route.replay(problem) == Some(route.cost) {
        Ok(())
    } else {
        Err(Error::Other("the route does not replay to its cost".into()))
    }
}

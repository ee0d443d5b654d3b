//! One run of the puzzle's code, whose frames go to a [`Selection`].

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sleigh::film::{Frame, RECORDER};
use sleigh::{Error, Frames, Part, Solver};

use super::Source;
use super::selection::{Selection, Verdict};

/// The selection of the part that is being filmed. It belongs to no thread, as a part may start others.
static FILMING: Mutex<Option<Selection>> = Mutex::new(None);

/// Whoever films a part holds this.
static TURN: Mutex<()> = Mutex::new(());

thread_local! {
    /// A `frame!` that is met while a picture is worked out was not counted, so it must not count now.
    static IS_DRAWING: Cell<bool> = const { Cell::new(false) };
}

pub fn shoot(solver: &dyn Solver, source: Source, mut selection: Selection) -> Selection {
    let outcome = match source {
        Source::Frames => worker::contain(|| {
            solver.frames().into_iter().for_each(|frames| read(frames, &mut selection));
            Ok(())
        }),
        Source::Part(part) => {
            let _turn = lock(&TURN);
            RECORDER.get_or_init(|| record);
            *lock(&FILMING) = Some(selection);
            let outcome = worker::contain(|| Ok(solve(solver, part)?));
            selection = lock(&FILMING).take().expect("it was put there");
            outcome
        }
    };
    selection.failure = outcome.err().filter(|_| !selection.is_over());
    selection
}

fn read(frames: Frames, selection: &mut Selection) {
    let mut last = None;
    for draw in frames {
        match selection.judge() {
            Verdict::Skip => last = Some(draw),
            Verdict::Keep(number) => {
                last = None;
                selection.keep(number, draw());
            }
            Verdict::Stop => return,
        }
    }
    if let Some(draw) = last {
        selection.keep(selection.count - 1, draw());
    }
}

/// A part that has no answer yet may still have a film.
fn solve(solver: &dyn Solver, part: Part) -> sleigh::Result<()> {
    let gave_no_frame = || lock(&FILMING).as_ref().is_some_and(|selection| selection.count == 0);
    match solver.part(part) {
        Err(Error::Unsolved) if gave_no_frame() => drop(solver.together()),
        Ok(_) | Err(Error::Unsolved | Error::NoAnswer(_)) => {}
        Err(error) => return Err(error),
    }
    Ok(())
}

/// What each `frame!` calls.
fn record(draw: &mut dyn FnMut() -> Frame) {
    if IS_DRAWING.get() || std::thread::panicking() {
        return;
    }
    let verdict = lock(&FILMING).as_mut().map(Selection::judge);
    match verdict {
        Some(Verdict::Keep(number)) => {
            IS_DRAWING.set(true);
            let _done = scopeguard::guard((), |()| IS_DRAWING.set(false));
            let frame = draw();
            if let Some(selection) = &mut *lock(&FILMING) {
                selection.keep(number, frame);
            }
        }
        Some(Verdict::Stop) => leave_the_part(),
        Some(Verdict::Skip) | None => {}
    }
}

/// Only unwinding can leave an endless loop, and WebAssembly cannot unwind.
fn leave_the_part() -> ! {
    if cfg!(target_family = "wasm") {
        let limit = lock(&FILMING).take().and_then(|selection| selection.stop).unwrap_or_default();
        crate::web::give_up(&format!("the film cannot be shown here, as {limit}"));
    }
    std::panic::resume_unwind(Box::new(()))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

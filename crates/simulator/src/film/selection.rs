//! Which of a film's frames are kept.
//!
//! Those whose numbers are multiples of a stride are kept, and so is the last. Whenever they no longer fit, the
//! stride doubles. So memory is bounded, however many frames there are.

use std::time::Duration;

use protocol::Failure;
use sleigh::film::{Frame, MAX_RUNS};

use super::{Limits, clock};

/// What is to happen to a frame.
pub enum Verdict {
    Skip,
    /// It is to be worked out, and has this number.
    Keep(usize),
    Stop,
}

/// The frames that have been kept in one run of the puzzle's code.
pub struct Selection {
    limits: Limits,
    /// Without a stride, no frame but the last is kept.
    stride: Option<usize>,
    /// Each frame from this one on may be the last, and is kept until the next comes.
    first_ending: usize,
    /// The run is stopped once it has given this many frames.
    cut_at: usize,
    deadline: Option<Duration>,
    /// The number of the frame at which the clock is read next.
    next_reading: usize,
    spaced: Vec<(usize, Frame)>,
    ending: Option<(usize, Frame)>,
    /// How many frames there have been.
    pub count: usize,
    /// The limit at which the run was stopped, if it was.
    pub stop: Option<String>,
    pub failure: Option<Failure>,
}

impl Selection {
    /// It must be told which frame is the last.
    pub fn of_unknown_length(limits: Limits) -> Self {
        Self {
            limits,
            stride: (limits.frames > 1).then_some(1),
            first_ending: usize::MAX,
            cut_at: usize::MAX,
            deadline: Some(clock::now() + limits.time),
            next_reading: 1,
            spaced: Vec::new(),
            ending: None,
            count: 0,
            stop: None,
            failure: None,
        }
    }

    pub fn only_counting(limits: Limits) -> Self {
        Self { stride: None, ..Self::of_unknown_length(limits) }
    }

    /// It expects `count` frames. The last `endings` of them are all worked out, and so is any that follows.
    pub fn of_length(count: usize, endings: usize, limits: Limits) -> Self {
        let stride = (limits.frames > 1).then(|| (count - 1).div_ceil(limits.frames - 1).max(1));
        Self {
            stride,
            first_ending: count - endings,
            deadline: None,
            ..Self::of_unknown_length(limits)
        }
    }

    pub fn of_first(count: usize, limits: Limits) -> Self {
        Self { cut_at: count, ..Self::of_length(count, 1, limits) }
    }

    /// Counts the next frame.
    pub fn judge(&mut self) -> Verdict {
        let number = self.count;
        // Reading the clock takes longer than some frames do, so it is read ever more rarely.
        if number == self.next_reading {
            self.next_reading = number.saturating_add(1 + number / 1024);
            if self.deadline.is_some_and(|end| clock::now() > end) {
                self.stop = Some(format!("it does not end within {:?}", self.limits.time));
            }
        }
        if self.is_over() {
            return Verdict::Stop;
        }
        self.count += 1;
        let is_kept = self.is_spaced(number) || number >= self.first_ending;
        if is_kept { Verdict::Keep(number) } else { Verdict::Skip }
    }

    /// Whether it wants no more frames.
    pub fn is_over(&self) -> bool {
        self.stop.is_some() || self.count == self.cut_at
    }

    fn is_spaced(&self, number: usize) -> bool {
        self.stride.is_some_and(|stride| number.is_multiple_of(stride))
    }

    pub fn keep(&mut self, number: usize, frame: Frame) {
        if frame.runs.len() > MAX_RUNS {
            self.count = number;
            self.stop = Some(format!("frame {number} has over {MAX_RUNS} runs of equal cells"));
        } else if self.is_spaced(number) {
            self.spaced.push((number, frame));
        } else if self.ending.as_ref().is_none_or(|(latest, _)| number > *latest) {
            self.ending = Some((number, frame));
        }
        while let Some(stride) = self.stride.filter(|_| self.is_too_full()) {
            self.stride = Some(2 * stride);
            // Frames from several threads may have come out of order.
            self.spaced.sort_by_key(|(number, _)| *number);
            let dropped = self.spaced.extract_if(.., |(number, _)| *number % (2 * stride) != 0);
            self.ending = dropped.chain(self.ending.take()).max_by_key(|(number, _)| *number);
        }
    }

    fn is_too_full(&self) -> bool {
        let runs: usize = self.spaced.iter().map(|(_, frame)| frame.runs.len()).sum();
        self.spaced.len() > 1 && (self.kept() > self.limits.frames || runs > self.limits.runs)
    }

    fn has_ending(&self) -> bool {
        let latest = self.spaced.iter().map(|(number, _)| number).max();
        self.ending.as_ref().map(|(number, _)| number) > latest
    }

    /// Whether it is an animation that leaves frames out.
    pub fn is_thinned(&self) -> bool {
        self.stride.is_some_and(|stride| stride > 1) && self.kept() < self.count
    }

    pub fn kept(&self) -> usize {
        self.spaced.len() + usize::from(self.has_ending())
    }

    /// The frames that were kept, in order, and the failure that ended them.
    pub fn end(mut self) -> (Vec<(usize, Frame)>, Option<Failure>) {
        if self.has_ending() {
            self.spaced.extend(self.ending);
        }
        self.spaced.sort_by_key(|(number, _)| *number);
        (self.spaced, self.failure)
    }
}

//! Colours, and short ways to get one.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use colorous::Gradient;

use crate::film::Number;

/// A colour. A grid of these is a picture for [`frame!`](crate::frame).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour(u32);

impl Colour {
    /// No light at all.
    pub const BLACK: Self = Self(0);
    /// All light.
    pub const WHITE: Self = Self(0xffffff);

    /// The colour with this much red, green and blue.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// The colour that the web writes with these digits, so that `0xff8800` is orange.
    pub const fn hex(digits: u32) -> Self {
        Self(digits & Self::WHITE.0)
    }

    /// A colour for a number, a name or any other `key`, which is the same in every run. Numbers that are
    /// close get colours that are far apart.
    ///
    /// ```
    /// use sleigh::Colour;
    ///
    /// assert_eq!(Colour::distinct(7u8), Colour::distinct(7usize));
    /// assert_ne!(Colour::distinct("oak"), Colour::distinct("ash"));
    /// ```
    pub fn distinct(key: impl Hash) -> Self {
        let mut number = AsNumber(0);
        key.hash(&mut number);
        // The multiples of an irrational number spread evenly round a circle.
        let turn = |step: u64| number.0.wrapping_mul(step) as f64 / u64::MAX as f64;
        let (by_golden_ratio, by_root_of_two) =
            (turn(0x9e3779b97f4a7c15), turn(0x6a09e667f3bcc908));
        let hue = Self::on(colorous::RAINBOW, by_golden_ratio, 0.0..=1.0);
        hue.mixed(Self::WHITE, by_root_of_two as f32 * 0.45)
    }

    /// The place of `value` on a colour `map` whose ends stand for those of `range`. A value outside the range gets
    /// the nearer end. The maps are in [`colorous`].
    ///
    /// ```
    /// use sleigh::prelude::*;
    ///
    /// assert_eq!(Colour::on(colorous::GREYS, 9, 0..=9), Colour::BLACK);
    /// ```
    pub fn on<N: Number>(map: Gradient, value: N, range: RangeInclusive<N>) -> Self {
        let [value, least, most] = [value, *range.start(), *range.end()].map(N::to_f64);
        let share = (value - least) / (most - least);
        let colour = map.eval_continuous(if share.is_nan() { 0.5 } else { share });
        Self::rgb(colour.r, colour.g, colour.b)
    }

    /// This colour with a `share` of `other`, from 0 to 1.
    #[must_use]
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |channel: usize| {
            let [own, other] = [self, other].map(|colour| f32::from(colour.channels()[channel]));
            (own + (other - own) * share + 0.5) as u8
        };
        Self::rgb(mix(0), mix(1), mix(2))
    }

    /// Its red, green and blue.
    #[inline]
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }
}

/// Turns a key into a number. Unlike a usual hash, it leaves an integer as it is.
struct AsNumber(u64);

impl Hasher for AsNumber {
    fn write(&mut self, bytes: &[u8]) {
        let scrambled = |number: u64| (number ^ number >> 32).wrapping_mul(0xd1342543de82ef95);
        let append = |number: u64, word: u64| scrambled(scrambled(number)).wrapping_add(word);
        let word =
            |bytes: &[u8]| bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        // The highest word comes first, so that an integer's width makes no difference.
        self.0 = append(self.0, bytes.chunks(4).rev().map(word).fold(0, append));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

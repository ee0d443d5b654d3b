//! What a puzzle's functions may return, and how each form becomes the one that the commands use.
//!
//! Rust does not let one trait cover both every type that prints and `Option`, as `Option` might
//! print some day. So [`Returned`] has a `Form` parameter. Only one form fits a type, and the compiler
//! finds it.

#![allow(missing_docs, reason = "this is public only for the code that `day!` writes")]

use std::marker::PhantomData;

use crate::answers::Kind;
use crate::film::Frame;
use crate::{Answer, Error, Frames, Result};

/// What the default of a function returns.
#[derive(Debug)]
pub enum Absent {}

impl Answer for Absent {
    const KIND: Kind = Kind::Absent;

    fn text(self) -> Result<String> {
        match self {}
    }
}

/// `Function` is a type with the function's name, which serves only for the compiler's message.
#[diagnostic::on_unimplemented(
    message = "`{Function}` cannot return `{Self}`",
    label = "this calls `{Function}`",
    note = "return something that prints, or `Rules`; either may be in an `Option` or a `Result`"
)]
pub trait Returned<Function, Form> {
    type Answer: Answer;

    fn answer(self) -> Result<Self::Answer>;
}

#[derive(Debug)]
pub struct Plain;
#[derive(Debug)]
pub struct Optional;
#[derive(Debug)]
pub struct Fallible<Form>(PhantomData<Form>);

#[diagnostic::do_not_recommend]
impl<Function, A: Answer> Returned<Function, Plain> for A {
    type Answer = A;

    fn answer(self) -> Result<A> {
        Ok(self)
    }
}

#[diagnostic::do_not_recommend]
impl<Function, A: Answer> Returned<Function, Optional> for Option<A> {
    type Answer = A;

    fn answer(self) -> Result<A> {
        self.ok_or(Error::Unsolved)
    }
}

#[diagnostic::do_not_recommend]
impl<Function, Form, R, E> Returned<Function, Fallible<Form>> for Result<R, E>
where
    R: Returned<Function, Form>,
    E: Into<Box<dyn std::error::Error>>,
{
    type Answer = R::Answer;

    fn answer(self) -> Result<R::Answer> {
        self.map_err(|error| Error::of_any(error.into()))?.answer()
    }
}

/// What `parse` returned. Its own method `input` exists only for a `Result` or an `Option`. For any
/// other type, the compiler goes on to that of [`PlainInput`].
#[derive(Debug)]
pub struct Parsed<T>(pub T);

impl<Input, E: Into<Box<dyn std::error::Error>>> Parsed<Result<Input, E>> {
    #[inline]
    pub fn input(self) -> Result<Input> {
        self.0.map_err(|error| Error::of_any(error.into()))
    }
}

impl<Input> Parsed<Option<Input>> {
    pub fn input(self) -> Result<Input> {
        self.0.ok_or_else(|| Error::Other("`parse` refused the input: it returned `None`".into()))
    }
}

pub trait PlainInput<Input> {
    fn input(self) -> Result<Input>;
}

impl<Input> PlainInput<Input> for Parsed<Input> {
    #[inline]
    fn input(self) -> Result<Input> {
        Ok(self.0)
    }
}

#[diagnostic::on_unimplemented(
    message = "`frames` cannot return `{Self}`",
    label = "this calls `frames`",
    note = "return an iterator of pictures, such as `impl Iterator<Item = Grid<u8>>`"
)]
pub trait Film<'a>: Sized {
    type Picture;

    /// The frames of `film`, which is not called until the first one is asked for.
    fn frames(
        film: impl FnOnce() -> Self + 'a,
        draw: fn(Self::Picture) -> Frame,
    ) -> Option<Frames<'a>>;
}

#[diagnostic::do_not_recommend]
impl<'a> Film<'a> for Absent {
    type Picture = String;

    fn frames(_: impl FnOnce() -> Self + 'a, _: fn(String) -> Frame) -> Option<Frames<'a>> {
        None
    }
}

#[diagnostic::do_not_recommend]
impl<'a, I: IntoIterator<Item: 'a, IntoIter: 'a> + 'a> Film<'a> for I {
    type Picture = I::Item;

    fn frames(film: impl FnOnce() -> Self + 'a, draw: fn(I::Item) -> Frame) -> Option<Frames<'a>> {
        let pictures = std::iter::once_with(film).flatten();
        Some(Box::new(pictures.map(move |picture| Box::new(move || draw(picture)) as _)))
    }
}

/// What `generate` returns.
#[diagnostic::on_unimplemented(message = "`generate` must return `Result<String>`")]
pub trait Generated {
    const IS_PRESENT: bool = true;

    fn text(self) -> Result<String>;
}

impl Generated for Absent {
    const IS_PRESENT: bool = false;

    fn text(self) -> Result<String> {
        match self {}
    }
}

impl Generated for Result<String> {
    fn text(self) -> Self {
        self
    }
}

//! Calling a puzzle's function with the parameters if it takes them, and otherwise without.
//!
//! A macro cannot see how many arguments a function takes. So [`Function`] has a `Form` parameter.
//! Only one form fits a function, and the compiler finds it.

#[diagnostic::on_unimplemented(
    message = "`{Self}` has the wrong number of arguments",
    note = "take a reference to what `parse` gives, and then `&Parameters` if you need them"
)]
pub trait Function<Input, Given, Output, Form> {
    fn call(self, input: Input, given: Given) -> Output;
}

#[derive(Debug)]
pub struct WithoutParameters;
#[derive(Debug)]
pub struct WithParameters;

impl<Input, Given, Output, F> Function<Input, Given, Output, WithoutParameters> for F
where
    F: FnOnce(Input) -> Output,
{
    fn call(self, input: Input, _: Given) -> Output {
        self(input)
    }
}

impl<Input, Given, Output, F> Function<Input, Given, Output, WithParameters> for F
where
    F: FnOnce(Input, Given) -> Output,
{
    fn call(self, input: Input, given: Given) -> Output {
        self(input, given)
    }
}

/// Each function has a caller of its own name, so that the message about a wrong argument names it.
macro_rules! callers {
    ($($name:ident,)+) => {$(
        pub fn $name<Input, Given, Output, Form>(
            function: impl Function<Input, Given, Output, Form>,
            input: Input,
            given: Given,
        ) -> Output {
            function.call(input, given)
        }
    )+};
}

callers! {
    part1,
    part2,
    rules1,
    rules2,
    both,
    frames,
    check_parameters,
    check_defaults,
}

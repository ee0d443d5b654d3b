//! The puzzles that are built into `sleigh`. `cargo xtask new` writes this file from `crates/`.

/// Every puzzle, in date order.
#[rustfmt::skip]
pub static ALL: &[cli::BuiltIn] = &[
    cli::built_in!(day17, sample in "2016/17"),
    cli::built_in!(day22, sample in "2018/22"),
    cli::built_in!(day24, sample in "2022/24"),
    cli::built_in!(day16, sample in "2024/16"),
];

//! The puzzles that are built into `sleigh`. `cargo xtask new` writes this file from `crates/`.

/// Every puzzle, in date order.
#[rustfmt::skip]
pub static ALL: &[cli::BuiltIn] = &[
    cli::built_in!(day11_2016, sample in "2016/11"),
    cli::built_in!(day13_2016, sample in "2016/13"),
    cli::built_in!(day17, sample in "2016/17"),
    cli::built_in!(day24_2016, sample in "2016/24"),
    cli::built_in!(day22, sample in "2018/22"),
    cli::built_in!(day18_2019, sample in "2019/18"),
    cli::built_in!(day20_2019, sample in "2019/20"),
    cli::built_in!(day15_2021, sample in "2021/15"),
    cli::built_in!(day23_2021, sample in "2021/23"),
    cli::built_in!(day12_2022, sample in "2022/12"),
    cli::built_in!(day24, sample in "2022/24"),
    cli::built_in!(day17_2023, sample in "2023/17"),
    cli::built_in!(day23_2023, sample in "2023/23"),
    cli::built_in!(day16, sample in "2024/16"),
    cli::built_in!(day18_2024, sample in "2024/18"),
    cli::built_in!(day20_2024, sample in "2024/20"),
];

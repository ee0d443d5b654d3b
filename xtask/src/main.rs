//! The `sleigh` command, with every puzzle built in. This is what `cargo install` gives.

fn main() -> std::process::ExitCode {
    cli::main(xtask::ALL)
}

//! What `cargo xtask` runs. It has no puzzle built in, and builds only those that a command needs.

fn main() -> std::process::ExitCode {
    cli::launch()
}

//! Lets Cargo rebuild a program while it is running, on Windows.
//!
//! Windows will not replace or delete the file of a running program, but it will rename it. So a
//! command that runs for long moves its own file out of the way, and leaves a copy in its place.
//! Cargo gives that file a second name in `deps`, which gets the same treatment.

use std::io;
use std::path::Path;

/// Frees this program's file for the next build, where the system needs that.
pub fn step_aside() {
    if cfg!(windows)
        && let Err(error) = std::env::current_exe().and_then(|program| move_away(&program))
    {
        terminal::warn(format_args!("Cargo cannot rebuild this program until it ends: {error}"));
    }
}

fn move_away(program: &Path) -> io::Result<()> {
    // An installed program has no such folder, and no build to block.
    let Ok(built) = program.with_file_name("deps").read_dir() else { return Ok(()) };
    let is_twin = |path: &Path| {
        path.extension() == program.extension()
            && same_file::is_same_file(path, program).unwrap_or(false)
    };
    let twins = built.flatten().map(|entry| entry.path()).filter(|path| is_twin(path));
    let names: Vec<_> = twins.chain([program.into()]).collect();

    let running = program.with_file_name("running");
    std::fs::create_dir_all(&running)?;
    // Windows refuses to remove those that are still running, so this clears only the others.
    running.read_dir()?.flatten().for_each(|old| drop(std::fs::remove_file(old.path())));
    for (index, name) in names.iter().enumerate() {
        let [moved, copy] = ["moved", "copy"]
            .map(|role| running.join(format!("{}-{index}.{role}", std::process::id())));
        // The copy is made first, so that a full disk cannot leave the program missing.
        std::fs::copy(name, &copy)?;
        std::fs::rename(name, &moved)?;
        std::fs::rename(&copy, name)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_names_come_to_be_copies_of_the_open_file() {
        let build = tempfile::tempdir().unwrap();
        let [program, twin] = ["a.exe", "deps/a-12.exe"].map(|name| build.path().join(name));
        std::fs::create_dir(build.path().join("deps")).unwrap();
        std::fs::write(&program, "code").unwrap();
        std::fs::hard_link(&program, &twin).unwrap();
        let open = same_file::Handle::from_path(&program).unwrap();

        move_away(&program).unwrap();
        for name in [program, twin] {
            assert_eq!(std::fs::read_to_string(&name).unwrap(), "code");
            assert_ne!(same_file::Handle::from_path(name).unwrap(), open);
        }
    }
}

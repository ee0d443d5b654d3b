//! Lets Cargo rebuild a program while it is running, on Windows.
//!
//! Windows will not replace or delete the file of a running program, but it will rename it. So a
//! command that runs for long moves its own file out of the way, and leaves a copy in its place.
//! Cargo gives that file a second name in its build folder, which gets the same treatment.

use std::path::Path;

use anyhow::Result;
use walkdir::WalkDir;

use super::Workspace;
use crate::terminal;

/// Frees this program's file for the next build, where the system needs that.
pub fn free_program_file() {
    let Some(workspace) = Workspace::find().filter(|_| cfg!(windows)) else { return };
    let free = || {
        let (program, metadata) =
            (dunce::canonicalize(std::env::current_exe()?)?, workspace.metadata()?);
        // An installed program has no build to block.
        let is_built =
            dunce::canonicalize(metadata.target).is_ok_and(|target| program.starts_with(target));
        if is_built { move_away(&program, &metadata.build) } else { Ok(()) }
    };
    if let Err(error) = free() {
        terminal::warn(format_args!("Cargo cannot rebuild this program until it ends: {error:#}"));
    }
}

fn move_away(program: &Path, build: &Path) -> Result<()> {
    let is_twin = |path: &Path| {
        path.extension() == program.extension()
            && same_file::is_same_file(path, program).unwrap_or(false)
    };
    // No program lies among the incremental data, which is most of the folder.
    let files =
        WalkDir::new(build).into_iter().filter_entry(|entry| entry.file_name() != "incremental");
    let twins = files
        .flatten()
        .map(|entry| entry.into_path())
        .filter(|path| path != program && is_twin(path));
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
    fn both_names_come_to_be_copies_of_the_open_file_wherever_cargo_builds() {
        for twin in ["target/release/deps/a-12.exe", "elsewhere/release/build/a/12/out/a.exe"] {
            let root = tempfile::tempdir().unwrap();
            let build = root.path().join(twin.split('/').next().unwrap());
            let [program, twin] = ["target/release/a.exe", twin].map(|name| root.path().join(name));
            for name in [&program, &twin] {
                std::fs::create_dir_all(name.parent().unwrap()).unwrap();
            }
            std::fs::write(&program, "code").unwrap();
            std::fs::hard_link(&program, &twin).unwrap();
            let open = same_file::Handle::from_path(&program).unwrap();

            move_away(&program, &build).unwrap();
            for name in [program, twin] {
                assert_eq!(std::fs::read_to_string(&name).unwrap(), "code");
                assert_ne!(same_file::Handle::from_path(name).unwrap(), open);
            }
        }
    }
}

//! `new`: a crate for another puzzle.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context as _, Result, bail, ensure};
use puzzle::Date;
use toml_edit::{DocumentMut, InlineTable};

use super::{Context, fetch};
use crate::cli::WrongCall;
use crate::store::{self, Access};
use crate::{calendar, console};

const LIST: &str = "xtask/src/puzzles.rs";
const MANIFEST: &str = "xtask/Cargo.toml";
const END_OF_LIST: &str = "    // `cargo xtask new` adds puzzles above this line.";

pub fn new(context: &Context, year: u16, day: u8, offline: bool) -> Result<()> {
    let date = calendar::date(year, day).map_err(WrongCall)?;
    let root =
        store::workspace().context("this adds a crate, so run it inside a Sleigh workspace")?;
    let name = create(&root, date)?;
    console::print(format_args!(
        "Created crates/{name}. Next:\n  \
         1. parse the input in crates/{name}/src/parse.rs, and solve it in src/lib.rs\n  \
         2. fill in the examples in tests/examples.rs: cargo test -p {name}\n  \
         3. cargo xtask run {name}, then cargo xtask submit {name} 1"
    ))?;
    if !offline && let Err(error) = fetch::missing(&context.folder, &[date]) {
        console::warn(format_args!("{error:#}"));
    }
    if context.folder.own_input(date).is_none() {
        let path = context.folder.own(date);
        console::say(format_args!(
            "No input yet: run `cargo xtask fetch {date}`, or save it as {}",
            path.display()
        ));
    }
    Ok(())
}

/// Makes and registers the crate, and returns its name.
///
/// The workspace builds after each step, so a kill does no harm and a second call finishes the job.
/// A failure undoes the steps taken.
fn create(root: &Path, date: Date) -> Result<String> {
    let _held = store::lock(root)?;
    let (name, exists) = name_for(root, date)?;
    let read = |file: &str| store::read_optional(&root.join(file));
    let (manifest, list) = (read(MANIFEST)?.unwrap_or_default(), read(LIST)?.unwrap_or_default());
    let entry = format!("    &{}::PUZZLE,\n", name.replace('-', "_"));
    ensure!(!list.contains(entry.trim()), "{date} already has a crate: crates/{name}");
    ensure!(list.contains(END_OF_LIST), "{LIST} has lost the line \"{}\"", END_OF_LIST.trim());

    let mut document: DocumentMut =
        manifest.parse().with_context(|| format!("cannot read {MANIFEST}"))?;
    document["dependencies"][&name] =
        InlineTable::from_iter([("path", format!("../crates/{name}"))]).into();
    let edits = [
        (MANIFEST, document.to_string()),
        (LIST, list.replace(END_OF_LIST, &(entry + END_OF_LIST))),
    ];
    let before =
        [(LIST, Some(list)), (MANIFEST, Some(manifest)), ("Cargo.lock", read("Cargo.lock")?)];

    let folder = root.join("crates").join(&name);
    if !exists {
        write_crate(root, &folder, &name, date)?;
    }
    let write =
        |file: &str, text: &str| store::write(&root.join(file), text.as_bytes(), Access::Usual);
    let registered = edits
        .iter()
        .try_for_each(|(file, text)| write(file, text))
        .and_then(|()| update_lock(root));
    if registered.is_err() {
        for (file, text) in before {
            if let Some(text) = text.filter(|text| read(file).ok().flatten().as_ref() != Some(text))
            {
                write(file, &text)?;
            }
        }
        if !exists {
            std::fs::remove_dir_all(&folder)?;
        }
    }
    registered.context("nothing was created").map(|()| name)
}

/// The crate's name, and whether it exists already.
fn name_for(root: &Path, date: Date) -> Result<(String, bool)> {
    let folder = |name: &str| root.join("crates").join(name);
    let names = [format!("day{:02}", date.day), format!("day{:02}-{}", date.day, date.year)];
    for name in names.iter().filter(|name| folder(name).is_dir()) {
        let manifest = store::read_optional(&folder(name).join("Cargo.toml"))?.unwrap_or_default();
        let manifest: DocumentMut =
            manifest.parse().with_context(|| format!("cannot read {name}'s manifest"))?;
        let keys = ["package", "metadata", "sleigh", "year"];
        let year = keys.iter().try_fold(manifest.as_item(), |item, key| item.get(key));
        if year.and_then(|year| year.as_integer()) == Some(date.year.into()) {
            return Ok((name.clone(), true));
        }
    }
    match names.iter().find(|name| folder(name).symlink_metadata().is_err()) {
        Some(name) => Ok((name.clone(), false)),
        None => bail!("crates/{} and crates/{} are both taken", names[0], names[1]),
    }
}

fn write_crate(root: &Path, folder: &Path, name: &str, date: Date) -> Result<()> {
    // Staged elsewhere: any folder in `crates` without a manifest breaks the workspace.
    let staging = root.join("target");
    std::fs::create_dir_all(&staging).context("cannot create the target folder")?;
    let staging = tempfile::tempdir_in(staging).context("cannot write in the target folder")?;
    let staged: PathBuf = staging.path().join(name);

    let has_part2 = date.parts().len() == 2;
    let mut tests = include_str!("../../templates/examples.rs.template").to_owned();
    if has_part2 {
        tests += include_str!("../../templates/example2.rs.template");
    }
    let part2 = if has_part2 {
        "Error::Unsolved"
    } else {
        "Error::NoAnswer(\"the last day has only one part\")"
    };
    for (file, template) in [
        ("Cargo.toml", include_str!("../../templates/manifest.template")),
        ("src/lib.rs", include_str!("../../templates/lib.rs.template")),
        ("src/parse.rs", include_str!("../../templates/parse.rs.template")),
        ("tests/examples.rs", &tests),
    ] {
        let text = template
            .replace("{{name}}", name)
            .replace("{{crate}}", &name.replace('-', "_"))
            .replace("{{year}}", &date.year.to_string())
            .replace("{{day}}", &date.day.to_string())
            .replace("{{part2}}", part2);
        store::write(&staged.join(file), text.as_bytes(), Access::Usual)?;
    }
    std::fs::rename(&staged, folder).with_context(|| format!("cannot create {}", folder.display()))
}

fn update_lock(root: &Path) -> Result<()> {
    let cargo = std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let update = |flags: &[&str]| {
        let mut command = Command::new(&cargo);
        command.current_dir(root).args(["update", "--workspace", "--quiet"]).args(flags);
        command.output().context("cannot run cargo")
    };
    // The network is needed only where this workspace has never been built.
    let offline = update(&["--offline"])?;
    let output = if offline.status.success() { offline } else { update(&[])? };
    ensure!(
        output.status.success(),
        "cargo cannot update Cargo.lock: {}",
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(())
}

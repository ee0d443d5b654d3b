//! Making a workspace of one's own, with no puzzles in it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use toml_edit::{Array, DocumentMut, InlineTable, Item, value};

use crate::workspace::cargo::{metadata, update_lock};
use crate::workspace::{Workspace, is_root, manifest, template, write_if_changed};
use crate::{store, terminal};

/// The crates of Sleigh that a new workspace names.
const CRATES: [&str; 2] = ["cli", "sleigh"];

pub const LAUNCHER: &str = include_str!("../../../../xtask/launcher/src/main.rs");

const FILES: [(&str, &str); 10] = [
    (".cargo/config.toml", include_str!("../../../../.cargo/config.toml")),
    (".gitignore", include_str!("../../templates/init/gitignore.template")),
    ("README.md", include_str!("../../templates/init/README.md.template")),
    ("rustfmt.toml", "use_small_heuristics = \"Max\"\n"),
    // Cargo refuses the pattern `crates/*` if it matches nothing, and git keeps no empty folder.
    ("crates/.gitkeep", ""),
    ("inputs/.gitkeep", ""),
    ("xtask/launcher/Cargo.toml", LAUNCHER_MANIFEST),
    ("xtask/launcher/src/main.rs", LAUNCHER),
    template::CODE,
    template::MANIFEST,
];

const LAUNCHER_MANIFEST: &str = concat!(
    include_str!("../../../../xtask/launcher/Cargo.toml"),
    include_str!("../../templates/init/locked.template")
);

/// A repository may have its own versions of these, which then stay.
const FOR_GIT: [(&str, &str); 2] = [
    (".gitattributes", "* text=auto eol=lf\n"),
    (".github/workflows/ci.yml", include_str!("../../templates/init/workflow.template")),
];

/// The keys by which Cargo picks a commit of a git repository.
const REFERENCES: [&str; 3] = ["rev", "tag", "branch"];

/// Where a new workspace finds Sleigh's crates.
pub enum Origin {
    /// In a checkout on this machine.
    Path(PathBuf),
    /// In a git repository. This is a dependency's `git` key, and any `rev`, `tag` or `branch`.
    Git(Vec<(&'static str, String)>),
}

impl Origin {
    /// The checkout or the git URL that `text` names. A URL may end as it does in a lock file, in
    /// `?rev=`, `?tag=` or `?branch=` and a name, or in `#` and a commit.
    pub fn parse(text: &str) -> Result<Self> {
        if !text.contains("://") {
            return Self::checkout(Path::new(text));
        }
        let split = |key, mark: &str| text.split_once(mark).map(|(url, name)| (url, key, name));
        let mut named = REFERENCES.iter().map(|&key| split(key, &format!("?{key}=")));
        Ok(Self::Git(match split("rev", "#").or_else(|| named.find_map(|found| found)) {
            Some((url, key, name)) => {
                vec![("git", url.split('?').next().unwrap_or(url).into()), (key, name.into())]
            }
            None => vec![("git", text.into())],
        }))
    }

    /// Where `workspace` itself finds Sleigh's crates.
    pub fn of(workspace: &Workspace) -> Result<Self> {
        let cli = workspace.dependency(&manifest(&workspace.root.join("Cargo.toml"))?, "cli")?;
        let get = |key| cli.get(key).and_then(Item::as_str);
        if get("git").is_some() {
            let keys = ["git"].into_iter().chain(REFERENCES);
            return Ok(Self::Git(keys.filter_map(|key| Some((key, get(key)?.into()))).collect()));
        }
        match get("path").and_then(|path| Path::new(path).ancestors().nth(2)) {
            Some(root) => Self::checkout(root),
            None => {
                bail!("cannot tell where this workspace gets Sleigh from; name that with --from")
            }
        }
    }

    fn checkout(root: &Path) -> Result<Self> {
        // The standard library's own would begin with `\\?\` on Windows, which many tools refuse.
        let found = dunce::canonicalize(root)
            .ok()
            .filter(|root| root.join("crates/cli/Cargo.toml").is_file());
        found.map(Self::Path).with_context(|| {
            format!(
                "{} is neither a checkout of Sleigh nor a git URL such as https://HOST/PATH",
                root.display()
            )
        })
    }

    fn dependency(&self, name: &str) -> InlineTable {
        match self {
            Self::Path(root) => InlineTable::from_iter([(
                "path",
                &*root.join("crates").join(name).to_string_lossy(),
            )]),
            Self::Git(keys) => keys.iter().cloned().collect(),
        }
    }

    /// The way from `root` to the checkout, if that lies inside it, as a submodule does.
    fn inside(&self, root: &Path) -> Option<String> {
        let Self::Path(checkout) = self else { return None };
        let way = checkout.strip_prefix(dunce::canonicalize(root).ok()?).ok()?;
        Some(way.iter().map(|name| name.display()).join("/"))
    }

    /// Whether a clone of the workspace in `root` can find Sleigh on another machine.
    pub fn travels_with(&self, root: &Path) -> bool {
        matches!(self, Self::Git(_)) || self.inside(root).is_some()
    }

    /// The lock file of Sleigh's own workspace. For a repository, Cargo first fetches it for `user`.
    fn lock_file(&self, user: &Workspace) -> Result<PathBuf> {
        let root = match self {
            Self::Path(root) => root.clone(),
            Self::Git(_) => {
                let packages = metadata(&user.root, &[])?.packages;
                let cli = packages.iter().find(|package| package.name == "cli");
                let root = cli.and_then(|cli| cli.manifest_path.ancestors().nth(3));
                root.context("this repository is not Sleigh's")?.into()
            }
        };
        Ok(root.join("Cargo.lock"))
    }
}

/// Makes a workspace in `folder`, which may exist. No file in it is ever replaced.
pub fn init(folder: &Path, origin: &Origin) -> Result<()> {
    let root = std::path::absolute(folder).context("the folder's name is empty")?;
    let in_crates = |above: &Path| above.ends_with("crates") && above.parent().is_some_and(is_root);
    ensure!(!root.ancestors().any(in_crates), "a workspace cannot lie in the crates/ of another");
    let files = FILES.iter().map(|(file, _)| file.split('/').next().unwrap_or(file));
    let tops = files.chain(["Cargo.lock", "Cargo.toml"]).unique().collect_vec();
    let taken = tops.iter().filter(|top| root.join(top).symlink_metadata().is_ok()).join(", ");
    ensure!(taken.is_empty(), "nothing was created: {} already has {taken}", folder.display());

    let is_new = !root.exists();
    std::fs::create_dir_all(&root)
        .with_context(|| format!("cannot create {}", folder.display()))?;
    let filled = fill(&root, origin, &tops);
    if filled.is_err() && is_new {
        let _ = std::fs::remove_dir(&root);
    }
    filled.context("nothing was created")?;

    for (file, text) in FOR_GIT {
        if root.join(file).symlink_metadata().is_err() {
            write_if_changed(&root.join(file), text)?;
        }
    }
    if let Err(error) = make_repository(&root) {
        terminal::warn(format_args!("the workspace is no git repository yet: {error:#}"));
    }
    Ok(())
}

/// Makes `root` a git repository, unless it is in one.
fn make_repository(root: &Path) -> Result<()> {
    let git = |arguments: [&str; 2]| {
        Command::new("git").args(arguments).current_dir(root).output().context("cannot run git")
    };
    if !git(["rev-parse", "--git-dir"])?.status.success() {
        let output = git(["init", "--quiet"])?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    }
    Ok(())
}

/// Writes the workspace in a temporary folder, and moves its `tops` to `root` once Cargo accepts it.
fn fill(root: &Path, origin: &Origin, tops: &[&str]) -> Result<()> {
    let staging = store::staging_folder(root)
        .with_context(|| format!("cannot write in {}", root.display()))?;
    let staged = Workspace { root: staging.path().into() };
    let mut manifest: DocumentMut =
        include_str!("../../templates/init/manifest.template").parse()?;
    for name in CRATES {
        manifest["workspace"]["dependencies"][name] = origin.dependency(name).into();
    }
    manifest["workspace"]["dependencies"]["cli"]["default-features"] = value(false);
    for (file, text) in FILES.into_iter().chain([("Cargo.toml", &*manifest.to_string())]) {
        write_if_changed(&staged.root.join(file), text)?;
    }
    // With Sleigh's own lock file, the libraries have the versions that Sleigh was tested with.
    if let Some(lock) = store::read_optional(&origin.lock_file(&staged)?)? {
        write_if_changed(&staged.root.join("Cargo.lock"), &lock)?;
    }
    update_lock(&staged.root)?;
    // This comes last, as a relative path does not hold in the temporary folder.
    if let Some(checkout) = origin.inside(root) {
        let workspace = &mut manifest["workspace"];
        for name in CRATES {
            workspace["dependencies"][name]["path"] = value(format!("{checkout}/crates/{name}"));
        }
        // Cargo would otherwise take Sleigh's crates for members of this workspace.
        workspace["exclude"] = value(Array::from_iter([checkout]));
        write_if_changed(&staged.root.join("Cargo.toml"), &manifest.to_string())?;
    }
    for top in tops.iter().filter(|top| staged.root.join(top).exists()) {
        std::fs::rename(staged.root.join(top), root.join(top))?;
    }
    Ok(())
}

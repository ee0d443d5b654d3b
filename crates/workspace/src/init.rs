//! Making a workspace of one's own, with no puzzles in it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use toml_edit::{DocumentMut, InlineTable, Item};

use crate::cargo::update_lock;
use crate::list::LIST;
use crate::{Workspace, manifest, write_if_changed};

/// The crates of Sleigh that a new workspace names.
const CRATES: [&str; 7] = ["checks", "cli", "grid", "puzzle", "search", "sleigh", "worker"];

const FILES: [(&str, &str); 10] = [
    (".cargo/config.toml", include_str!("../templates/init/config.template")),
    (".gitignore", include_str!("../templates/init/gitignore.template")),
    ("README.md", include_str!("../templates/init/README.md.template")),
    ("rustfmt.toml", "use_small_heuristics = \"Max\"\n"),
    // Cargo refuses the pattern `crates/*` if it matches nothing, and git keeps no empty folder.
    ("crates/.gitkeep", ""),
    ("inputs/.gitkeep", ""),
    ("xtask/Cargo.toml", include_str!("../templates/init/xtask-manifest.template")),
    ("xtask/src/main.rs", include_str!("../../../xtask/src/main.rs")),
    ("xtask/launcher/Cargo.toml", include_str!("../../../xtask/launcher/Cargo.toml")),
    ("xtask/launcher/src/main.rs", include_str!("../../../xtask/launcher/src/main.rs")),
];

/// Where a new workspace finds Sleigh's crates.
pub enum Origin {
    /// In a checkout on this machine.
    Path(PathBuf),
    /// In a git repository.
    Git(String),
}

impl Origin {
    /// The checkout or the git URL that `text` names.
    pub fn parse(text: &str) -> Result<Self> {
        if text.contains("://") {
            return Ok(Self::Git(text.into()));
        }
        let is_checkout = |path: &PathBuf| path.join("crates/cli/Cargo.toml").is_file();
        let path = Path::new(text).canonicalize().ok().filter(is_checkout);
        path.map(Self::Path).with_context(|| {
            format!(
                "{text} is neither a checkout of Sleigh nor a git URL such as https://HOST/PATH"
            )
        })
    }

    /// Where `workspace` itself finds Sleigh's crates.
    pub fn of(workspace: &Workspace) -> Result<Self> {
        let cli = workspace.dependency(&manifest(&workspace.root.join("Cargo.toml"))?, "cli")?;
        match ["git", "path"].map(|key| cli.get(key).and_then(Item::as_str)) {
            [Some(url), _] => Self::parse(url),
            [_, Some(path)] => Self::parse(&format!("{path}/../..")),
            _ => bail!("cannot tell where this workspace gets Sleigh from; name that with --from"),
        }
    }

    fn dependency(&self, name: &str) -> InlineTable {
        InlineTable::from_iter([match self {
            Self::Path(root) => {
                ("path", root.join("crates").join(name).to_string_lossy().into_owned())
            }
            Self::Git(url) => ("git", url.clone()),
        }])
    }
}

/// Makes a workspace in `folder`, which may exist. No file in it is ever replaced.
pub fn init(folder: &Path, origin: &Origin) -> Result<()> {
    let root = std::path::absolute(folder).context("the folder's name is empty")?;
    let in_crates =
        |above: &Path| above.ends_with("crates") && above.with_file_name(LIST).is_file();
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
    filled.context("nothing was created")
}

/// Writes the workspace in a temporary folder, and moves its `tops` to `root` once Cargo accepts it.
fn fill(root: &Path, origin: &Origin, tops: &[&str]) -> Result<()> {
    let staging = store::Staged::within(root)
        .with_context(|| format!("cannot write in {}", root.display()))?;
    let staged = Workspace { root: staging.path().into() };
    let mut manifest: DocumentMut = include_str!("../templates/init/manifest.template").parse()?;
    for name in CRATES {
        manifest["workspace"]["dependencies"][name] = origin.dependency(name).into();
    }
    let manifest = format!("{manifest}\n{}", profiles()?);
    for (file, text) in FILES.into_iter().chain([("Cargo.toml", &*manifest)]) {
        write_if_changed(&staged.root.join(file), text)?;
    }
    staged.write_list()?;
    // With the checkout's lock file, the libraries have the versions that Sleigh was tested with.
    if let Origin::Path(checkout) = origin
        && let Some(lock) = store::read_optional(&checkout.join("Cargo.lock"))?
    {
        write_if_changed(&staged.root.join("Cargo.lock"), &lock)?;
    }
    update_lock(&staged.root, matches!(origin, Origin::Path(_)))?;
    for top in tops.iter().filter(|top| staged.root.join(top).exists()) {
        std::fs::rename(staged.root.join(top), root.join(top))?;
    }
    Ok(())
}

/// Sleigh's own build profiles, without what they say of its puzzles and benchmarks.
fn profiles() -> Result<DocumentMut> {
    let mut own: DocumentMut = include_str!("../../../Cargo.toml").parse()?;
    own.retain(|key, _| key == "profile");
    own["profile"]["bench"] = Item::None;
    if let Some(packages) = own["profile"]["release"]["package"].as_table_mut() {
        packages.retain(|name, _| !name.starts_with("day"));
    }
    Ok(own)
}

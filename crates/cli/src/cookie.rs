//! Who is asking: the session cookie, and the maintainer's contact.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::store::{Access, Place};
use crate::terminal::command;
use crate::{store, variable};

/// A session cookie. It has no `Debug` or `Display`, so that it cannot slip into a message.
#[derive(Clone)]
pub struct Cookie {
    pub value: String,
    /// Where it came from, for messages.
    pub origin: String,
}

const VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];

fn settings_file(name: &str) -> Result<PathBuf> {
    Ok(Place::Config.of_sleigh()?.join(name))
}

impl Cookie {
    /// Forgives what comes with a paste: `Cookie:`, `session=`, quotes, and other cookies.
    pub fn parse(text: &str, origin: impl Into<String>) -> Result<Self> {
        // A browser's tools copy it as `session=…` or as `session:"…"`.
        let after = |name: &str| Some(&text[text.to_ascii_lowercase().find(name)? + name.len()..]);
        let text = after("session=").or_else(|| after("session:")).unwrap_or(text);
        let mut words = text.split(|c: char| c.is_whitespace() || "\"';".contains(c));
        let (value, origin) =
            (words.find(|word| !word.is_empty()).unwrap_or_default(), origin.into());
        ensure!(
            !value.is_empty() && value.bytes().all(|digit| digit.is_ascii_hexdigit()),
            "{origin} holds no session cookie, which is hex digits only; \
             copy the value of the cookie named `session` from your browser"
        );
        Ok(Self { value: value.into(), origin })
    }

    /// The first cookie that is set: in a variable, by `login`, or by aoc-cli or aocd.
    pub fn find() -> Result<Option<Self>> {
        if let Some((name, text)) = Self::in_variable() {
            return Self::parse(&text, name).map(Some);
        }
        let home = Place::Home.folder().ok();
        let aocd = variable("AOCD_CONFIG_DIR").or_else(|| variable("AOCD_DIR")).map(PathBuf::from);
        let files = [
            settings_file("session").ok(),
            home.as_ref().map(|home| home.join(".adventofcode.session")),
            Place::Config.folder().ok().map(|config| config.join("adventofcode.session")),
            aocd.or_else(|| Some(home?.join(".config/aocd"))).map(|folder| folder.join("token")),
        ];
        for path in files.iter().flatten() {
            if let Some(text) = store::read_optional(path)?.filter(|text| !text.trim().is_empty()) {
                return Self::parse(&text, path.display().to_string()).map(Some);
            }
        }
        Ok(None)
    }

    /// Whether one is set, even if it is damaged.
    pub fn is_set() -> bool {
        !matches!(Self::find(), Ok(None))
    }

    /// Like [`find`](Self::find), but it is an error if no cookie is set.
    pub fn require() -> Result<Self> {
        Self::find()?.with_context(|| format!("no session cookie is set; run {}", command("login")))
    }

    /// The variable that outranks any stored cookie, and its value.
    pub fn in_variable() -> Option<(&'static str, String)> {
        VARIABLES.into_iter().find_map(|name| Some((name, variable(name)?)))
    }

    /// Stores it for its owner's eyes only, and returns where.
    pub fn save(&self) -> Result<PathBuf> {
        let path = settings_file("session")?;
        store::write(&path, format!("{}\n", self.value).as_bytes(), Access::OwnerOnly)?;
        Ok(path)
    }

    /// What to do once the site has turned it down.
    pub fn advice(&self) -> String {
        let renew = if VARIABLES.contains(&&*self.origin) {
            format!("put the new cookie in {}", self.origin)
        } else {
            format!("run {}", command("login"))
        };
        format!("log in again in your browser and {renew}")
    }

    pub(crate) fn header(&self) -> String {
        format!("session={}", self.value)
    }

    /// `text` without this cookie, in case a reply echoes it.
    pub(crate) fn hidden_in(&self, text: &str) -> String {
        text.replace(&self.value, "[cookie]")
    }
}

/// How the site can reach whoever maintains this workspace.
pub struct Contact(pub(crate) String);

impl Contact {
    /// Checks that `text` can go in a header.
    pub fn parse(text: &str) -> Result<Self> {
        let text = text.trim();
        ensure!(
            (1..=200).contains(&text.len())
                && text.bytes().all(|c| c == b' ' || c.is_ascii_graphic()),
            "a contact is one line of up to 200 printable ASCII characters, such as an email address"
        );
        Ok(Self(text.into()))
    }

    /// The stored contact, if there is one.
    pub fn find() -> Result<Option<Self>> {
        let path = settings_file("contact")?;
        let text = store::read_optional(&path)?.filter(|text| !text.trim().is_empty());
        text.map(|text| Self::parse(&text).with_context(|| format!("in {}", path.display())))
            .transpose()
    }

    /// Stores it.
    pub fn save(&self) -> Result<()> {
        store::write(
            &settings_file("contact")?,
            format!("{}\n", self.0).as_bytes(),
            Access::OwnerOnly,
        )
    }
}

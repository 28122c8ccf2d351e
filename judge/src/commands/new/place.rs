//! Where a new solution goes.

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use judge_core::metadata;
use judge_core::project::{checkout, Binary, Workspace};
use judge_core::text::read_text;
use std::fs;
use std::path::PathBuf;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table};

/// Names that Cargo's own folders or Windows already use.
const RESERVED: &str = "build deps examples incremental aux con nul prn";
/// And those that Rust or this workspace does.
const RESERVED_FOR_CRATES: &str =
    "alloc core proc_macro std test gen docs fixtures program src target";
const LONGEST_NAME: usize = 64;

pub struct Place {
    kind: Kind,
    /// The folder that gets the solution and `fixtures/`.
    pub root: PathBuf,
    /// The user's own start of a program.
    pub template: Option<String>,
    /// A solution there can use bfs-core.
    pub has_library: bool,
    /// Those of the workspace's packages and what they depend on, or else of the package's programs.
    taken_names: Vec<String>,
}

#[derive(PartialEq)]
enum Kind {
    Checkout,
    Package,
    Folder,
}

impl Place {
    /// The place that the current folder is in.
    pub fn here(template: Option<PathBuf>) -> Result<Place> {
        let here = std::env::current_dir()?;
        let workspace = Workspace::around(&checkout().unwrap_or(here.clone()))?;
        let mut place = match &workspace {
            Some(workspace) => Place::in_workspace(workspace)?,
            None => Place {
                kind: Kind::Folder,
                root: here,
                template: None,
                has_library: true,
                taken_names: Vec::new(),
            },
        };
        let folders =
            [place.root.as_path()].into_iter().chain(workspace.as_ref().map(Workspace::root));
        let usual = folders
            .flat_map(|folder| {
                ["template.rs", "src/template.rs", "src/bin/template.rs"]
                    .map(|name| folder.join(name))
            })
            .find(|file| file.is_file());
        place.template = template.or(usual).as_deref().map(read_text).transpose()?;
        Ok(place)
    }

    fn in_workspace(workspace: &Workspace) -> Result<Place> {
        let mut names = workspace.packages.iter().map(|package| package.name.to_string());
        if workspace.is_checkout() {
            let lock = fs::read_to_string(workspace.root().join("Cargo.lock")).unwrap_or_default();
            let lock: DocumentMut = lock.parse().unwrap_or_default();
            let locked =
                lock.get("package").and_then(Item::as_array_of_tables).into_iter().flatten();
            // A package with no source is a member, or one that was deleted since.
            let locked = locked.filter(|entry| entry.contains_key("source"));
            let taken_names = names
                .chain(locked.filter_map(|entry| Some(entry.get("name")?.as_str()?.into())))
                .collect();
            return Ok(Place {
                kind: Kind::Checkout,
                root: workspace.root().into(),
                template: None,
                has_library: true,
                taken_names,
            });
        }
        let Some(package) = workspace.package_at(".".as_ref()) else {
            bail!(
                "this is the top of a workspace; run `new` in one of its packages: {}",
                names.join(", ")
            )
        };
        Ok(Place {
            kind: Kind::Package,
            root: package.manifest_path.with_file_name("").into(),
            template: None,
            has_library: package
                .dependencies
                .iter()
                .any(|dependency| dependency.name == "bfs-core" && dependency.rename.is_none()),
            taken_names: package
                .targets
                .iter()
                .filter(|target| target.is_bin())
                .map(|target| target.name.clone())
                .collect(),
        })
    }

    pub fn is_checkout(&self) -> bool {
        self.kind == Kind::Checkout
    }

    /// The file to write the solution in, from the root.
    pub fn source_of(&self, problem: &str) -> String {
        match self.kind {
            Kind::Checkout if self.template.is_some() => format!("{problem}/src/main.rs"),
            Kind::Checkout => format!("{problem}/src/lib.rs"),
            Kind::Package => format!("src/bin/{problem}.rs"),
            Kind::Folder => format!("{problem}.rs"),
        }
    }

    /// The folder of the crate, or else the one file.
    pub fn home_of(&self, problem: &str) -> String {
        if self.is_checkout() {
            problem.into()
        } else {
            self.source_of(problem)
        }
    }

    /// How the user runs one of the judge's commands on the solution.
    pub fn command(&self, command: &str, problem: &str) -> String {
        let judge = if self.is_checkout() { "cargo judge" } else { "boj-judge" };
        format!("{judge} {command} {}", self.home_of(problem))
    }

    /// Adds a new program to the package's manifest, if Cargo does not find it, as with `autobins = false`.
    pub fn declare(&self, problem: &str) -> Result<()> {
        let source = self.source_of(problem);
        Workspace::forget_all();
        if self.kind != Kind::Package
            || Binary::named(&self.root.join(&source)).is_ok_and(|found| found.is_some())
        {
            return Ok(());
        }
        let file = self.root.join("Cargo.toml");
        let text = read_text(&file)?;
        let mut manifest: DocumentMut = text.parse()?;
        let program = Table::from_iter([("name", problem), ("path", &source)]);
        match manifest.entry("bin").or_insert(ArrayOfTables::new().into()) {
            Item::ArrayOfTables(programs) => programs.push(program),
            other => other
                .as_array_mut()
                .context("`bin` in Cargo.toml is no list")?
                .push(program.into_inline_table()),
        }
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Ok(fs::write(file, manifest.to_string().replace("\r\n", "\n").replace('\n', line_end))?)
    }

    /// A crate's name is in lower case, and starts with a letter. A file's may be as it was typed.
    pub fn name_for(&self, typed: &str) -> String {
        match self.is_checkout() {
            true if typed.starts_with(|first: char| first.is_ascii_digit()) => {
                format!("problem-{}", typed.to_lowercase())
            }
            true => typed.to_lowercase(),
            false => typed.into(),
        }
    }

    /// Fails unless a new solution can have the name `problem`.
    pub fn check_free(&self, problem: &str) -> Result<()> {
        let exists = |path: &str| self.root.join(path).symlink_metadata().is_ok();
        let home = self.home_of(problem);
        ensure!(!exists(&home), "{home} exists already, so nothing was written");
        ensure!(
            !exists(&format!("fixtures/{problem}/{}", metadata::FILE)),
            "fixtures/{problem} exists already, with its {}, so nothing was written",
            metadata::FILE
        );
        self.check_name(problem).with_context(|| format!("a solution cannot be named {problem}"))
    }

    fn check_name(&self, problem: &str) -> Result<()> {
        let in_code = problem.to_lowercase().replace('-', "_");
        ensure!(problem.len() <= LONGEST_NAME, "it has more than {LONGEST_NAME} characters");
        ensure!(
            !self.is_checkout() || syn::parse_str::<syn::Ident>(&in_code).is_ok(),
            "that is a keyword of Rust"
        );
        let is_device = matches!(
            in_code.as_bytes(),
            [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
        );
        let mut reserved = RESERVED
            .split(' ')
            .chain(RESERVED_FOR_CRATES.split(' ').filter(|_| self.is_checkout()));
        ensure!(
            !is_device && !reserved.contains(&&*in_code),
            "Rust, Cargo, Windows or this workspace reserves that name"
        );
        let is_taken =
            self.taken_names.iter().any(|name| name.to_lowercase().replace('-', "_") == in_code);
        ensure!(!is_taken, "this workspace already uses a package or a program of that name");
        Ok(())
    }
}

//! The crates of one program, with the features and the editions that Cargo builds them with.

pub mod advice;
pub mod crates;
pub mod files;

use crate::code::Code;
use crate::paths::uses_crate;
use crate::read::files::{read_crate, without_attributes};
use crate::syntax::{words_in, Names};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package, PackageId, Target};
use judge_core::judges::Edition;
use judge_core::project::Binary;
use judge_core::source::Source;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Default)]
pub struct Graph {
    /// Each comes after those that it uses, so the program is the last.
    pub crates: Vec<Crate>,
    /// The names of the crates that a judge would have to provide.
    pub other_crates: BTreeSet<String>,
    /// The lib.rs of bfs-core, if a package depends on that.
    pub bfs_core: Option<PathBuf>,
    skips_libraries: bool,
    /// The place in `crates` of each package's library.
    places: BTreeMap<PackageId, usize>,
}

pub struct Crate {
    pub name: String,
    pub code: Code,
    pub syntax: syn::File,
    pub words: Names,
    pub edition: Edition,
    pub features: Vec<String>,
    /// It is no part of the solution itself, so it is cut to what that uses.
    pub is_library: bool,
    /// By the names that its code has for them.
    pub dependencies: BTreeMap<String, Dependency>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dependency {
    /// A place in the graph's crates.
    Crate(usize),
    BfsCore,
}

impl Graph {
    pub fn of(source: &Source) -> Result<Graph> {
        Graph::default().with(source)
    }

    /// Only the solution's own code, which is quick to read.
    pub fn without_libraries(source: &Source) -> Result<Graph> {
        Graph { skips_libraries: true, ..Graph::default() }.with(source)
    }

    pub fn program(&self) -> &Crate {
        &self.crates[self.crates.len() - 1]
    }

    /// A file that was bundled before has the library already.
    pub fn uses_bfs_core(&self) -> bool {
        self.crates.iter().any(|user| {
            let is_used = |name: &String| user.words.contains(name) && !user.defines_module(name);
            user.dependencies.iter().any(|(name, &on)| on == Dependency::BfsCore && is_used(name))
        })
    }

    fn with(mut self, source: &Source) -> Result<Graph> {
        match source {
            Source::File(recipe) => {
                let mut file = Crate::read(&recipe.source, false)?;
                file.dependencies.insert("bfs_core".into(), Dependency::BfsCore);
                self.add(file, Vec::new());
            }
            Source::Binary(binary, _) => self.add_binary(binary)?,
            Source::Command(_) => bail!("a command has no source"),
        }
        Ok(self)
    }

    /// The lib.rs beside a main.rs is part of the solution. One that several programs share is a library.
    fn add_binary(&mut self, Binary { package, target, .. }: &Binary) -> Result<()> {
        let needs_build = package.dependencies.iter().any(|dependency| {
            let is_git =
                dependency.source.as_ref().is_some_and(|from| from.repr.starts_with("git+"));
            let is_local = dependency.path.is_some() && dependency.name != "bfs-core";
            dependency.kind == DependencyKind::Normal && (is_git || is_local)
        });
        let build =
            (needs_build && !self.skips_libraries).then(|| Build::of(package)).transpose()?;
        let features = default_features(package);
        let mut main = Crate::of_target(package, target, &features, false)?;
        if let Some(library) = library_of(package) {
            let is_shared = !target.src_path.ends_with("src/main.rs");
            if !is_shared || main.words.contains(&library.name) && !self.skips_libraries {
                let lib = Crate::of_target(package, library, &features, is_shared)?;
                let place = self.add_with_dependencies(lib, package, build.as_ref())?;
                main.dependencies.insert(library.name.clone(), Dependency::Crate(place));
            }
        }
        self.add_with_dependencies(main, package, build.as_ref()).map(drop)
    }

    /// Adds `user`, which is a crate of `package`, after the libraries that it names.
    fn add_with_dependencies(
        &mut self,
        mut user: Crate,
        package: &Package,
        build: Option<&Build>,
    ) -> Result<usize> {
        let mut declared = Vec::new();
        for dependency in &package.dependencies {
            let name = dependency.rename.as_ref().unwrap_or(&dependency.name).replace('-', "_");
            if dependency.name == "bfs-core" && dependency.kind == DependencyKind::Normal {
                let root = dependency.path.as_ref().map(|folder| folder.join("src/lib.rs").into());
                self.bfs_core = self.bfs_core.take().or(root);
                user.dependencies.insert(name.clone(), Dependency::BfsCore);
            }
            declared.push(name);
        }
        let Some(build) = build else { return Ok(self.add(user, declared)) };
        for (name, library, features) in build.libraries_of(package) {
            if library.name == "bfs-core" {
                self.bfs_core = library_of(library).map(|root| root.src_path.clone().into());
            } else if user.words.contains(name) {
                let place = self.add_library(library, &features, build)?;
                user.dependencies.insert(name.clone(), Dependency::Crate(place));
            }
        }
        Ok(self.add(user, declared))
    }

    fn add_library(
        &mut self,
        package: &Package,
        features: &[String],
        build: &Build,
    ) -> Result<usize> {
        if let Some(&place) = self.places.get(&package.id) {
            return Ok(place);
        }
        let name = &package.name;
        ensure!(
            !package.targets.iter().any(Target::is_proc_macro),
            "{name} is a procedural macro, which must be a crate of its own and cannot be part of one file"
        );
        let target = library_of(package).with_context(|| format!("{name} has no library"))?;
        let library = Crate::of_target(package, target, features, true)?;
        let place = self.add_with_dependencies(library, package, Some(build))?;
        self.places.insert(package.id.clone(), place);
        Ok(place)
    }

    /// `declared` are the names of all that its manifest lists.
    fn add(&mut self, user: Crate, declared: Vec<String>) -> usize {
        let is_other = |name: &String| {
            user.words.contains(name)
                && !user.dependencies.contains_key(name)
                && uses_crate(&user.syntax, name)
        };
        self.other_crates.extend(crates::all_names().chain(declared).filter(is_other));
        self.crates.push(user);
        self.crates.len() - 1
    }
}

impl Crate {
    pub fn defines_module(&self, name: &str) -> bool {
        let is_named =
            |item: &syn::Item| matches!(item, syn::Item::Mod(module) if module.ident == name);
        self.syntax.items.iter().any(is_named)
    }

    /// A file with no package is first tried as edition 2021.
    fn read(root: &Path, is_library: bool) -> Result<Crate> {
        let needless: &[&str] = if is_library { &["doc", "deprecated", "no_std"] } else { &[] };
        let root = root.strip_prefix(std::env::current_dir()?).unwrap_or(root);
        let code = read_crate(root, &|code, file| without_attributes(code, file, needless))?;
        let syntax = code.parse()?;
        Ok(Crate {
            name: String::new(),
            words: words_in(&syntax),
            code,
            syntax,
            edition: Edition::Rust2021,
            features: Vec::new(),
            is_library,
            dependencies: BTreeMap::new(),
        })
    }

    fn of_target(
        package: &Package,
        target: &Target,
        features: &[String],
        is_library: bool,
    ) -> Result<Crate> {
        let has_script = package.targets.iter().any(Target::is_custom_build);
        ensure!(!has_script, "{} has a build script, which a judge cannot run", package.name);
        let edition = match target.edition.as_str() {
            "2015" | "2018" => Edition::Rust2018,
            "2021" => Edition::Rust2021,
            _ => Edition::Rust2024,
        };
        let (name, features) = (target.name.clone(), features.into());
        Ok(Crate { name, edition, features, ..Crate::read(target.src_path.as_ref(), is_library)? })
    }
}

/// What Cargo would build for one package.
struct Build {
    /// All packages. Their features there are those of the whole workspace, with its tests.
    workspace: Metadata,
    /// A line for each package in the build: its name, its version, its source, `|` and its features.
    tree: String,
}

impl Build {
    fn of(package: &Package) -> Result<Build> {
        let folder = package.manifest_path.with_file_name("");
        let ask = |program: &str, arguments: &[&str]| {
            let done = Command::new(program).args(arguments).current_dir(&folder).output();
            let done = done.with_context(|| format!("cannot run {program}"))?;
            ensure!(
                done.status.success(),
                "{program} fails: {}",
                String::from_utf8_lossy(&done.stderr)
            );
            Ok(String::from_utf8(done.stdout)?)
        };
        let version = ask("rustc", &["-vV"])?;
        let host = version.lines().find_map(|line| line.strip_prefix("host: "));
        // For all systems, Cargo would download crates that are never built.
        let filter = format!("--filter-platform={}", host.context("rustc does not name its host")?);
        let manifest = format!("--manifest-path={}", package.manifest_path);
        let tree = [
            "tree",
            &manifest,
            "--edges=normal",
            "--prefix=none",
            "--color=never",
            "--format={p}|{f}",
        ];
        Ok(Build {
            tree: ask(
                "cargo",
                &[&tree[..], &["--package", &format!("{}@{}", package.name, package.version)]]
                    .concat(),
            )?,
            workspace: MetadataCommand::new()
                .current_dir(&folder)
                .other_options([filter])
                .exec()?,
        })
    }

    /// The name in code, the package and the features of each dependency that is from a path or from git.
    fn libraries_of(&self, package: &Package) -> Vec<(&String, &Package, Vec<String>)> {
        let edges = self.workspace.resolve.iter().flat_map(|graph| &graph[&package.id].deps);
        let edges = edges
            .filter(|edge| edge.dep_kinds.iter().any(|way| way.kind == DependencyKind::Normal));
        let libraries = edges.filter_map(|edge| {
            let library = &self.workspace[&edge.pkg];
            let start = format!("{} v{} (", library.name, library.version);
            let line = self.tree.lines().find(|line| line.starts_with(&start))?;
            let features = line.trim_end_matches(" (*)").rsplit('|').next()?.split(',');
            let is_users = library.source.as_ref().is_none_or(|from| from.repr.starts_with("git+"));
            is_users.then(|| (&edge.name, library, features.map(String::from).collect()))
        });
        libraries.collect()
    }
}

fn library_of(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| target.is_lib() || target.is_rlib())
}

/// The feature `default` of `package`, and all that it switches on.
fn default_features(package: &Package) -> Vec<String> {
    let mut features = vec!["default".to_owned()];
    let mut done = 0;
    while let Some(feature) = features.get(done) {
        let more = package.features.get(feature).into_iter().flatten();
        features.extend(Vec::from_iter(more.filter(|other| !features.contains(other)).cloned()));
        done += 1;
    }
    features
}

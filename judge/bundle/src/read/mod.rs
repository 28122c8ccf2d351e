//! Step 1: the crates of one program, with the features and the editions that Cargo gives them.
//!
//! `files` reads a crate as one text, `cargo` asks Cargo about a package, and `crates` has the crates
//! that stay outside the file. `advice` finds one mistake in a solution.

pub mod advice;
mod cargo;
pub mod crates;
pub mod files;

use self::cargo::Build;
use self::crates::Outside;
use self::files::read_crate;
use crate::code::Code;
use crate::paths::uses_crate;
use crate::syntax::{words_in, Names};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{DependencyKind, Package, PackageId, Target};
use judge_core::build::library::{BfsCore, TILES};
use judge_core::judges::Edition;
use judge_core::project::Binary;
use judge_core::source::Source;
use judge_core::text::read_text;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Default)]
pub struct Graph {
    /// Each comes after those that it uses, so the program is the last.
    pub crates: Vec<Crate>,
    /// The crates that a judge would have to provide, by their names in code.
    pub outside: BTreeMap<String, Outside>,
    /// The one that a package depends on.
    declared_bfs_core: Option<BfsCore>,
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

    pub fn bfs_core(&self) -> Result<Option<BfsCore>> {
        let find = || self.declared_bfs_core.clone().map_or_else(BfsCore::usual, Ok);
        self.uses_bfs_core().then(find).transpose()
    }

    fn with(mut self, source: &Source) -> Result<Graph> {
        match source {
            Source::File(recipe) => {
                let mut file = Crate::read(&recipe.source, &[], false)?;
                file.dependencies.insert("bfs_core".into(), Dependency::BfsCore);
                self.add(file, Vec::new());
            }
            Source::Binary(binary, _) => self.add_binary(binary)?,
            Source::Command(_) => bail!("a command has no source"),
        }
        Ok(self)
    }

    /// The lib.rs beside a main.rs is part of the solution. One that several programs share is a library.
    fn add_binary(&mut self, binary @ Binary { package, target, .. }: &Binary) -> Result<()> {
        ensure!(obstacle(package).is_none(), "{} {SCRIPT}", package.name);
        let mut main = Crate::of_target(target, &[], false)?;
        let asks_cargo = !self.skips_libraries && !is_plain(binary, &main.words)?;
        let build = asks_cargo.then(|| Build::of(package)).transpose()?;
        let features = build.as_ref().and_then(|build| build.features_of(package));
        let features = features.unwrap_or_default();
        main.features = features.clone();
        if let Some(library) = library_of(package) {
            let is_shared = !target.src_path.ends_with("src/main.rs");
            if !is_shared || main.words.contains(&library.name) && !self.skips_libraries {
                let lib = Crate::of_target(library, &features, is_shared)?;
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
        let mut others = Vec::new();
        for dependency in &package.dependencies {
            let name = name_in_code(dependency);
            if dependency.name == "bfs-core" && dependency.kind == DependencyKind::Normal {
                let has_tiles = dependency.uses_default_features || !dependency.features.is_empty();
                let root = dependency.path.as_ref().map(|folder| folder.join("src/lib.rs").into());
                let declared = root.map(|root| BfsCore { root, has_tiles });
                self.declared_bfs_core = self.declared_bfs_core.take().or(declared);
                user.dependencies.insert(name.clone(), Dependency::BfsCore);
            }
            others.push((name, Outside::default()));
        }
        let Some(build) = build else { return Ok(self.add(user, others)) };
        for (name, library) in build.dependencies_of(package) {
            let features = build.features_of(library);
            let is_users = library.source.as_ref().is_none_or(|from| from.repr.starts_with("git+"));
            let obstacle = obstacle(library).filter(|_| is_users);
            if !is_users || obstacle.is_some() {
                others.push((name.clone(), Outside::of(library, features, obstacle)));
                continue;
            }
            let Some(features) = features else { continue };
            let target = library_of(library).with_context(|| format!("{name} has no library"))?;
            if library.name == "bfs-core" {
                let has_tiles = features.iter().any(|feature| feature == TILES);
                let root = target.src_path.clone().into();
                self.declared_bfs_core = Some(BfsCore { root, has_tiles });
            } else if user.words.contains(name) {
                if !self.places.contains_key(&library.id) {
                    let read = Crate::of_target(target, &features, true)?;
                    let place = self.add_with_dependencies(read, library, Some(build))?;
                    self.places.insert(library.id.clone(), place);
                }
                user.dependencies.insert(name.clone(), Dependency::Crate(self.places[&library.id]));
            }
        }
        Ok(self.add(user, others))
    }

    /// `declared` has all that its manifest lists. Of two with one name, the later counts.
    fn add(&mut self, user: Crate, declared: Vec<(String, Outside)>) -> usize {
        let of_judges = crates::all_names().map(|name| (name, Outside::default()));
        for (name, outside) in of_judges.chain(declared) {
            let is_other = user.words.contains(&name) && !user.dependencies.contains_key(&name);
            if is_other && uses_crate(&user.syntax, &name) {
                self.outside.insert(name, outside);
            }
        }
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
    fn read(root: &Path, features: &[String], is_library: bool) -> Result<Crate> {
        let root = root.strip_prefix(std::env::current_dir()?).unwrap_or(root);
        let code = read_crate(root, is_library.then_some(features))?;
        let syntax = code.parse()?;
        Ok(Crate {
            name: String::new(),
            words: words_in(&syntax),
            code,
            syntax,
            edition: Edition::Rust2021,
            features: features.into(),
            is_library,
            dependencies: BTreeMap::new(),
        })
    }

    fn of_target(target: &Target, features: &[String], is_library: bool) -> Result<Crate> {
        let edition = match target.edition.as_str() {
            "2015" | "2018" => Edition::Rust2018,
            "2021" => Edition::Rust2021,
            _ => Edition::Rust2024,
        };
        let read = Crate::read(target.src_path.as_ref(), features, is_library)?;
        Ok(Crate { name: target.name.clone(), edition, ..read })
    }
}

/// Whether its manifest tells all, so that Cargo need not resolve and download its dependencies.
fn is_plain(Binary { package, workspace_root, .. }: &Binary, words: &Names) -> Result<bool> {
    let mut used = package.dependencies.iter().filter(|dependency| {
        // A library may have another name than its package, which only Cargo can tell.
        let is_published =
            dependency.source.as_ref().is_some_and(|from| !from.repr.starts_with("git+"));
        let may_be_named = !is_published
            || library_of(package).is_some()
            || words.contains(&name_in_code(dependency));
        dependency.kind == DependencyKind::Normal && may_be_named
    });
    let are_known = used.all(|dependency| match &dependency.source {
        Some(from) => !from.repr.starts_with("git+") && crates::is_provided(&dependency.name),
        None => dependency.name == "bfs-core",
    });
    let may_patch = read_text(&workspace_root.join("Cargo.toml"))?.contains("patch");
    Ok(are_known && package.features.is_empty() && !may_patch)
}

fn name_in_code(dependency: &cargo_metadata::Dependency) -> String {
    dependency.rename.as_ref().unwrap_or(&dependency.name).replace('-', "_")
}

const SCRIPT: &str = "has a build script, which a judge cannot run";

/// Why `package` cannot be a part of one file.
fn obstacle(package: &Package) -> Option<&'static str> {
    let has = |test: fn(&Target) -> bool| package.targets.iter().any(test);
    let is_macro = "is a procedural macro, which must be a crate of its own";
    has(Target::is_proc_macro)
        .then_some(is_macro)
        .or(has(Target::is_custom_build).then_some(SCRIPT))
}

fn library_of(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| target.is_lib() || target.is_rlib())
}

//! The crates of a Cargo package, and those that they use, each as a module of the single file.

use crate::code::{range, replacement, Code, Edit};
use crate::crates;
use crate::library::index::without_attributes;
use crate::read::read_crate;
use crate::relocate::{exported_macros, relocate, uses_crate, Prelude, TOP};
use crate::syntax::{is_sign, is_word, walk, words_in};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Dependency, DependencyKind, Metadata, MetadataCommand, Package, Target};
use judge_core::project::Binary;
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use syn::Item;

/// The path of bfs-core in the single file.
pub const LIBRARY: &str = "crate::bfs_core";

/// What the crates that have been read so far need.
#[derive(Default)]
pub struct Linker {
    skips_libraries: bool,
    /// The user's own libraries.
    pub libraries: Code,
    /// The names of the crates that a judge would have to provide.
    pub other_crates: BTreeSet<String>,
    /// The lib.rs of bfs-core, if a package depends on that.
    pub bfs_core: Option<PathBuf>,
    /// The macros that each crate exports, by the path of its module.
    macros: BTreeMap<String, Vec<String>>,
    /// All the dependencies, once one is needed that only Cargo can find.
    resolved: Option<Metadata>,
    manifest: PathBuf,
}

/// One crate, before it is moved.
struct Crate {
    code: Code,
    syntax: syn::File,
}

impl Crate {
    fn read(root: &Path, editor: crate::read::Editor) -> Result<Crate> {
        let code = read_crate(root.strip_prefix(std::env::current_dir()?).unwrap_or(root), editor)?;
        Ok(Crate { syntax: code.parse()?, code })
    }

    fn moved_to(&self, home: &str, prelude: &Prelude) -> Code {
        relocate(&self.code, &self.syntax, home, prelude)
    }

    fn uses_macros_of(&self, library: &str) -> bool {
        self.syntax.items.iter().any(|item| {
            matches!(item, Item::ExternCrate(import) if import.ident == library
                && import.attrs.iter().any(|mark| mark.path().is_ident("macro_use")))
        })
    }
}

impl Linker {
    /// One that reads only the solution's own code.
    pub fn without_libraries() -> Linker {
        Linker { skips_libraries: true, ..Linker::default() }
    }

    /// One source file, which may use `bfs_core`.
    pub fn file(&mut self, file: &Path) -> Result<Code> {
        let main = Crate::read(file, &|_, _| Vec::new())?;
        let prelude = Prelude::from([("bfs_core".into(), LIBRARY.into())]);
        self.note_other_crates(&main, &prelude, crates::all_names());
        Ok(main.moved_to(TOP, &prelude))
    }

    /// The lib.rs beside a main.rs is part of the solution, and comes first. One that several
    /// programs share is a library.
    pub fn binary(&mut self, Binary { package, target, .. }: &Binary) -> Result<Code> {
        self.manifest = package.manifest_path.clone().into();
        ensure_no_build_script(package)?;
        let features = default_features(package);
        let main = Crate::read(target.src_path.as_ref(), &|_, file| {
            with_features(file, &features, false)
        })?;
        let mut prelude = self.prelude_of(&main, package)?;
        let Some(lib) = package.targets.iter().find(|target| is_library(target)) else {
            return Ok(main.moved_to(TOP, &prelude));
        };
        let home = format!("{TOP}::{}", lib.name);
        if !target.src_path.ends_with("src/main.rs") {
            if uses_crate(&main.syntax, &lib.name) && !self.skips_libraries {
                self.add_library(package, &features)?;
                self.add_to_prelude(&mut prelude, &main, &lib.name, home);
            }
            return Ok(main.moved_to(TOP, &prelude));
        }
        let own =
            Crate::read(lib.src_path.as_ref(), &|_, file| with_features(file, &features, false))?;
        let mut code = self.as_module(&own, &lib.name, package)?.between("", "\n");
        self.add_to_prelude(&mut prelude, &main, &lib.name, home);
        code.append(&as_program(&main, &prelude));
        Ok(code)
    }

    fn as_module(&mut self, own: &Crate, name: &str, package: &Package) -> Result<Code> {
        let home = format!("{TOP}::{name}");
        self.macros.insert(home.clone(), exported_macros(&own.code, &own.syntax));
        let prelude = self.prelude_of(own, package)?;
        Ok(own.moved_to(&home, &prelude).between(&format!("pub mod {name} {{\n"), "}\n"))
    }

    /// Adds the library of `package`, unless it is there already, and returns its path.
    fn add_library(&mut self, package: &Package, features: &[String]) -> Result<String> {
        let name = &package.name;
        ensure!(
            !package.targets.iter().any(Target::is_proc_macro),
            "{name} is a procedural macro, which must be a crate of its own and cannot be part of one file"
        );
        ensure_no_build_script(package)?;
        let lib = package
            .targets
            .iter()
            .find(|target| is_library(target))
            .with_context(|| format!("{name} has no library"))?;
        let home = format!("{TOP}::{}", lib.name);
        if !self.macros.contains_key(&home) {
            let trim = |code: &Code, file: &syn::File| {
                let mut edits = without_attributes(code, file, &["doc", "deprecated", "no_std"]);
                edits.extend(with_features(file, features, true));
                edits
            };
            let module =
                self.as_module(&Crate::read(lib.src_path.as_ref(), &trim)?, &lib.name, package)?;
            self.libraries.append(&module.between("\n#[allow(warnings)]\n", ""));
        }
        Ok(home)
    }

    /// The crates that `user` can name, which is a crate of `package`.
    fn prelude_of(&mut self, user: &Crate, package: &Package) -> Result<Prelude> {
        let words = words_in(&user.syntax);
        let mut prelude = Prelude::new();
        let mut others = Vec::from_iter(crates::all_names());
        for dependency in &package.dependencies {
            let written = dependency.rename.as_ref().unwrap_or(&dependency.name).replace('-', "_");
            let is_own = dependency.path.is_some()
                || dependency.source.as_ref().is_some_and(|source| source.repr.starts_with("git+"));
            if dependency.name == "bfs-core" && dependency.kind == DependencyKind::Normal {
                self.find_bfs_core(package, dependency)?;
                prelude.insert(written, LIBRARY.into());
            } else if !is_own || dependency.kind != DependencyKind::Normal {
                others.push(written);
            } else if !self.skips_libraries {
                let Some((name, found, features)) = self.resolve(package, dependency)? else {
                    continue;
                };
                if words.contains(&name) {
                    let home = self.add_library(&found, &features)?;
                    self.add_to_prelude(&mut prelude, user, &name, home);
                }
            }
        }
        self.note_other_crates(user, &prelude, others.into_iter());
        Ok(prelude)
    }

    fn add_to_prelude(&self, prelude: &mut Prelude, user: &Crate, name: &str, home: String) {
        for exported in self.macros[&home].iter().filter(|_| user.uses_macros_of(name)) {
            prelude.insert(exported.clone(), format!("{home}::{exported}"));
        }
        prelude.insert(name.into(), home);
    }

    fn note_other_crates(
        &mut self,
        user: &Crate,
        prelude: &Prelude,
        names: impl Iterator<Item = String>,
    ) {
        let words = words_in(&user.syntax);
        let is_used = |name: &String| {
            words.contains(name) && !prelude.contains_key(name) && uses_crate(&user.syntax, name)
        };
        self.other_crates.extend(names.filter(is_used));
    }

    fn find_bfs_core(&mut self, package: &Package, dependency: &Dependency) -> Result<()> {
        let folder = match &dependency.path {
            Some(folder) => Some(folder.clone()),
            None if self.skips_libraries => None,
            None => self
                .resolve(package, dependency)?
                .map(|(_, found, _)| found.manifest_path.with_file_name("")),
        };
        self.bfs_core =
            self.bfs_core.take().or(folder.map(|folder| folder.join("src/lib.rs").into()));
        Ok(())
    }

    /// The name in code, the package and the features of `dependency`, unless it is switched off.
    fn resolve(
        &mut self,
        package: &Package,
        dependency: &Dependency,
    ) -> Result<Option<(String, Package, Vec<String>)>> {
        let all = match &mut self.resolved {
            Some(all) => all,
            empty => {
                // For all systems, Cargo would download crates that are never built.
                let host = Command::new("rustc")
                    .arg("--print=host-tuple")
                    .output()
                    .context("cannot run rustc")?;
                let filter =
                    format!("--filter-platform={}", String::from_utf8(host.stdout)?.trim());
                let mut command = MetadataCommand::new();
                command.current_dir(self.manifest.with_file_name("")).other_options([filter]);
                empty.insert(command.exec()?)
            }
        };
        let Some(graph) = &all.resolve else { bail!("Cargo lists no dependencies") };
        let edge = graph[&package.id]
            .deps
            .iter()
            .find(|edge| all[&edge.pkg].name == dependency.name.as_str());
        Ok(edge.map(|edge| {
            let features = graph[&edge.pkg].features.iter().map(ToString::to_string).collect();
            (edge.name.clone(), all[&edge.pkg].clone(), features)
        }))
    }
}

fn is_library(target: &Target) -> bool {
    target.is_lib() || target.is_rlib()
}

fn ensure_no_build_script(package: &Package) -> Result<()> {
    let has_script = package.targets.iter().any(Target::is_custom_build);
    ensure!(!has_script, "{} has a build script, which a judge cannot run", package.name);
    Ok(())
}

/// The feature `default` of `package`, and all that it switches on.
fn default_features(package: &Package) -> Vec<String> {
    let mut features = vec!["default".to_owned()];
    let mut done = 0;
    while let Some(feature) = features.get(done) {
        let more = package
            .features
            .get(feature)
            .into_iter()
            .flatten()
            .filter(|own| !features.contains(own));
        features.extend(Vec::from_iter(more.cloned()));
        done += 1;
    }
    features
}

/// A judge sets no features, so each of `features` becomes a condition that always holds. In a
/// library, the others become one that never does.
fn with_features(file: &syn::File, features: &[String], is_library: bool) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut in_condition = |condition: proc_macro2::TokenStream| {
        walk(condition, &mut |_, token, after| {
            let [sign, name, ..] = after else { return };
            let is_on = features.iter().any(|feature| format!("{feature:?}") == name.to_string());
            if is_word(token, "feature") && is_sign(sign, '=') && (is_on || is_library) {
                edits.push(replacement(
                    range(token).start..range(name).end,
                    if is_on { "all()" } else { "any()" },
                ));
            }
        });
    };
    walk(file.to_token_stream(), &mut |_, token, after| {
        if is_word(token, "cfg") || is_word(token, "cfg_attr") {
            after.iter().take(2).for_each(|next| in_condition(next.to_token_stream()));
        }
    });
    edits
}

/// A main.rs that follows a lib.rs. If it has more than `main`, it gets a module too.
fn as_program(main: &Crate, prelude: &Prelude) -> Code {
    if main.syntax.attrs.is_empty() && matches!(main.syntax.items[..], [Item::Fn(_)]) {
        return main.moved_to(TOP, prelude);
    }
    let entry = "\npub fn bundled_main() -> impl std::process::Termination {\n    main()\n}\n";
    let outer = "\nfn main() -> impl std::process::Termination {\n    program::bundled_main()\n}\n";
    let program = main.moved_to(&format!("{TOP}::program"), prelude);
    program.between("pub mod program {\n", &format!("{entry}}}\n{outer}"))
}

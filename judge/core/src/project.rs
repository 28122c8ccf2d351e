//! Where the user works: this checkout, a Cargo package of their own, or a plain folder.

use crate::name::{crate_name, is_problem};
use crate::saves::saved_at;
use anyhow::{bail, Result};
use cargo_metadata::{DependencyKind, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// What Cargo has said in each package's folder. With thousands of programs, asking takes a while.
static KNOWN: Mutex<BTreeMap<PathBuf, Workspace>> = Mutex::new(BTreeMap::new());

/// The checkout that the current folder is in.
pub fn checkout() -> Option<PathBuf> {
    let here = std::env::current_dir().ok()?;
    here.ancestors().find(|folder| is_checkout(folder)).map(PathBuf::from)
}

fn is_checkout(folder: &Path) -> bool {
    ["bfs-core", "judge"].iter().all(|name| folder.join(name).join("Cargo.toml").exists())
}

/// The nearest folder from `path` up that has a `Cargo.toml`.
pub fn package_around(path: &Path) -> Option<PathBuf> {
    let path = path.canonicalize().ok()?;
    path.ancestors().find(|folder| folder.join("Cargo.toml").is_file()).map(PathBuf::from)
}

/// The folder for the fixtures of a problem that has only a name.
pub fn fixtures_of(problem: &str) -> PathBuf {
    let root = checkout().or_else(|| package_around(".".as_ref()));
    root.unwrap_or(".".into()).join("fixtures").join(problem)
}

/// The folder for the fixtures of a source file that is in no package: `fixtures/a` for `a.rs`.
pub fn fixtures_beside(file: &Path) -> PathBuf {
    file.with_file_name("fixtures").join(file.file_stem().unwrap_or_default())
}

#[derive(Clone)]
pub struct Workspace {
    pub packages: Vec<Arc<Package>>,
    root: PathBuf,
}

impl Workspace {
    pub fn around(path: &Path) -> Result<Option<Workspace>> {
        let Some(folder) = package_around(path) else { return Ok(None) };
        let mut known = KNOWN.lock().expect("no holder of the lock panics");
        if !known.contains_key(&folder) {
            let ask_in = |current: &Path| {
                MetadataCommand::new()
                    .no_deps()
                    .manifest_path(folder.join("Cargo.toml"))
                    .current_dir(current)
                    .exec()
            };
            // The folder may ask for a toolchain that is not installed, as those of cargo-compete do.
            let metadata =
                ask_in(&std::env::temp_dir()).or_else(|error| ask_in(&folder).or(Err(error)))?;
            let packages = metadata.packages.into_iter().map(Arc::new).collect();
            known.insert(
                folder.clone(),
                Workspace { packages, root: metadata.workspace_root.into() },
            );
        }
        Ok(known.get(&folder).cloned())
    }

    /// Call it when a program or a manifest may have changed.
    pub fn forget_all() {
        KNOWN.lock().expect("no holder of the lock panics").clear();
    }

    /// The package at `folder` or else all that have programs, with the libraries that they use by a path.
    pub fn local_packages(folder: &Path) -> Result<Vec<Arc<Package>>> {
        let Some(workspace) = Workspace::around(folder)? else { return Ok(Vec::new()) };
        let all = || {
            workspace
                .binaries()
                .into_iter()
                .map(|binary| binary.package)
                .dedup_by(Arc::ptr_eq)
                .collect()
        };
        let here = workspace
            .package_at(folder)
            .filter(|package| package.targets.iter().any(Target::is_bin));
        let mut packages: Vec<Arc<Package>> =
            here.map_or_else(all, |package| vec![package.clone()]);
        let mut done = 0;
        while let Some(package) = packages.get(done).cloned() {
            let used = package
                .dependencies
                .iter()
                .filter(|dependency| dependency.kind == DependencyKind::Normal);
            for folder in used.filter_map(|dependency| dependency.path.as_ref()) {
                if packages.iter().all(|known| known.manifest_path != folder.join("Cargo.toml")) {
                    let around = Workspace::around(folder.as_ref())?;
                    packages.extend(
                        around.and_then(|around| around.package_at(folder.as_ref()).cloned()),
                    );
                }
            }
            done += 1;
        }
        Ok(packages)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn is_checkout(&self) -> bool {
        is_checkout(self.root())
    }

    /// The package that `path` is in.
    pub fn package_at(&self, path: &Path) -> Option<&Arc<Package>> {
        let manifest = package_around(path)?.join("Cargo.toml");
        self.packages
            .iter()
            .find(|package| package.manifest_path.canonicalize().is_ok_and(|path| path == manifest))
    }

    /// Its programs, but for the tools of the checkout.
    pub fn binaries(&self) -> Vec<Binary> {
        let packages =
            self.packages.iter().filter(|package| !self.is_checkout() || is_problem(&package.name));
        let targets = packages
            .flat_map(|package| package.targets.iter().map(move |target| (package, target)));
        let binary = |(package, target): (&Arc<Package>, &Target)| Binary {
            package: package.clone(),
            target: target.clone(),
            workspace_root: self.root().into(),
        };
        targets.filter(|(_, target)| target.is_bin()).map(binary).collect()
    }
}

/// A program of a Cargo package: a problem's crate, or a file such as `src/bin/a.rs`.
#[derive(Clone)]
pub struct Binary {
    pub package: Arc<Package>,
    pub target: Target,
    pub workspace_root: PathBuf,
}

impl Binary {
    /// The program that `path` stands for: its source file, its package's folder, or its name.
    pub fn named(path: &Path) -> Result<Option<Binary>> {
        if path.is_file() {
            return Binary::with_source(path);
        } else if path.join("Cargo.toml").is_file() {
            return Binary::only_one_at(path);
        }
        // A shell completes a folder's name with a slash.
        let text = path.to_string_lossy();
        let typed = text.trim_end_matches('/');
        let name = crate_name(typed).unwrap_or(typed.into());
        // A broken workspace must not stop work that does not need it.
        let workspace = match Workspace::around(".".as_ref()) {
            Err(error) if Path::new(&name).join("Cargo.toml").exists() => return Err(error),
            found => found.unwrap_or_default(),
        };
        let Some(workspace) = workspace else { return Ok(None) };
        let here = workspace.package_at(".".as_ref()).map(|package| &package.id);
        let has_name =
            |binary: &Binary, name: &str| binary.name() == name || binary.target.name == name;
        let all = workspace.binaries().into_iter();
        let fitting = all.filter(|binary| has_name(binary, typed) || has_name(binary, &name));
        Ok(fitting.max_by_key(|binary| {
            (has_name(binary, typed), Some(&binary.package.id) == here, saved_at(binary.source()))
        }))
    }

    /// The programs of the package that the current folder is in or, if it has none, of the workspace.
    pub fn all_here() -> Result<Vec<Binary>> {
        let Some(workspace) = Workspace::around(".".as_ref())? else { return Ok(Vec::new()) };
        let here = workspace.package_at(".".as_ref()).map(|package| &package.id);
        let (near, far): (Vec<_>, _) =
            workspace.binaries().into_iter().partition(|binary| Some(&binary.package.id) == here);
        Ok(if near.is_empty() { far } else { near })
    }

    /// The program of the package that `path` is in, which must not have several.
    fn only_one_at(path: &Path) -> Result<Option<Binary>> {
        let Some(workspace) = Workspace::around(path)? else { return Ok(None) };
        let package = workspace.package_at(path).map(|package| &package.id);
        let mut found = workspace.binaries();
        found.retain(|binary| Some(&binary.package.id) == package);
        if found.len() > 1 {
            bail!(
                "the package has several programs; name one of {}",
                found.iter().map(Binary::name).join(", ")
            );
        }
        Ok(found.pop())
    }

    fn with_source(file: &Path) -> Result<Option<Binary>> {
        let file = file.canonicalize()?;
        let is_rust = file.extension().is_some_and(|extension| extension == "rs");
        let Some(package) = package_around(&file).filter(|_| is_rust) else { return Ok(None) };
        let workspace = match Workspace::around(&file) {
            Err(error) if file.starts_with(package.join("src")) => return Err(error),
            found => found.unwrap_or_default(),
        };
        let mut binaries = workspace.iter().flat_map(Workspace::binaries);
        Ok(binaries
            .find(|binary| binary.source().canonicalize().is_ok_and(|source| source == file)))
    }

    /// What its problem is called.
    pub fn name(&self) -> &str {
        self.target.src_path.file_stem().filter(|&stem| stem != "main").unwrap_or(&self.target.name)
    }

    pub fn source(&self) -> &Path {
        self.target.src_path.as_std_path()
    }

    pub fn folder(&self) -> PathBuf {
        self.package.manifest_path.with_file_name("").into()
    }

    /// `fixtures/NAME` in its package, unless only the workspace has that.
    pub fn fixtures(&self) -> PathBuf {
        let [own, shared] = [self.folder(), self.workspace_root.clone()]
            .map(|root| root.join("fixtures").join(self.name()));
        let is_shared = !own.is_dir() && (shared.is_dir() || is_checkout(&self.workspace_root));
        if is_shared {
            shared
        } else {
            own
        }
    }
}

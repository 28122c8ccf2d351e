//! Where the user works: this checkout, a Cargo package of their own, or a plain folder.

use crate::name::{crate_name, is_problem};
use anyhow::{anyhow, bail, Result};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// The workspace around the current folder. A broken one must not stop work that does not need it.
static HERE: LazyLock<Result<Option<Workspace>>> =
    LazyLock::new(|| Workspace::around(".".as_ref()));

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

pub struct Workspace(pub Metadata);

impl Workspace {
    pub fn around(path: &Path) -> Result<Option<Workspace>> {
        let ask = |folder: PathBuf| MetadataCommand::new().no_deps().current_dir(folder).exec();
        Ok(package_around(path).map(ask).transpose()?.map(Workspace))
    }

    /// The package at `folder` or else all that have programs, with the libraries that they use by a path.
    pub fn local_packages(folder: &Path) -> Result<Vec<Package>> {
        let Some(workspace) = Workspace::around(folder)? else { return Ok(Vec::new()) };
        let all =
            || workspace.binaries().into_iter().map(|binary| binary.package).dedup().collect();
        let here = workspace
            .package_at(folder)
            .filter(|package| package.targets.iter().any(Target::is_bin));
        let mut packages: Vec<Package> = here.map_or_else(all, |package| vec![package.clone()]);
        let mut done = 0;
        while let Some(package) = packages.get(done).cloned() {
            let used = package
                .dependencies
                .into_iter()
                .filter(|dependency| dependency.kind == DependencyKind::Normal);
            for folder in used.filter_map(|dependency| dependency.path) {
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
        self.0.workspace_root.as_std_path()
    }

    pub fn is_checkout(&self) -> bool {
        is_checkout(self.root())
    }

    /// The package that `path` is in.
    pub fn package_at(&self, path: &Path) -> Option<&Package> {
        let manifest = package_around(path)?.join("Cargo.toml");
        self.0
            .packages
            .iter()
            .find(|package| package.manifest_path.canonicalize().is_ok_and(|path| path == manifest))
    }

    /// Its programs, but for the tools of the checkout.
    pub fn binaries(&self) -> Vec<Binary> {
        let packages = self
            .0
            .packages
            .iter()
            .filter(|package| !self.is_checkout() || is_problem(&package.name));
        let targets = packages
            .flat_map(|package| package.targets.iter().map(move |target| (package, target)));
        let binary = |(package, target): (&Package, &Target)| Binary {
            package: package.clone(),
            target: target.clone(),
            workspace_root: self.root().into(),
            target_folder: self.0.target_directory.clone().into(),
        };
        targets.filter(|(_, target)| target.is_bin()).map(binary).collect()
    }
}

/// A program of a Cargo package: a problem's crate, or a file such as `src/bin/a.rs`.
#[derive(Clone)]
pub struct Binary {
    pub package: Package,
    pub target: Target,
    pub workspace_root: PathBuf,
    pub target_folder: PathBuf,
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
        let workspace = match &*HERE {
            Ok(Some(workspace)) => workspace,
            Err(error) if Path::new(&name).join("Cargo.toml").exists() => bail!("{error:#}"),
            _ => return Ok(None),
        };
        let mut found = workspace.binaries();
        let has_name =
            |binary: &Binary, name: &str| binary.name() == name || binary.target.name == name;
        let name = if found.iter().any(|binary| has_name(binary, typed)) { typed } else { &name };
        found.retain(|binary| has_name(binary, name));
        if found.len() > 1 {
            let here = workspace.package_at(".".as_ref()).map(|package| &package.id);
            found.retain(|binary| Some(&binary.package.id) == here);
            anyhow::ensure!(
                !found.is_empty(),
                "several packages have a program {name}: name its file"
            );
        }
        Ok(found.pop())
    }

    /// The programs of the package that the current folder is in or, if it has none, of the workspace.
    pub fn all_here() -> Result<Vec<Binary>> {
        let Some(workspace) = HERE.as_ref().map_err(|error| anyhow!("{error:#}"))? else {
            return Ok(Vec::new());
        };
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

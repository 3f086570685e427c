//! Finished builds, each a folder named by a hash of all that went into it.
//!
//! A folder is built elsewhere and renamed into place, with a seal that lists its files. So a kill
//! or a second ojay never leaves half of one, and a damaged one is noticed and built again.

use std::convert::Infallible;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::TempDir;
use walkdir::WalkDir;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::{paths, rename};

pub struct Cache {
    root: PathBuf,
    max_bytes: u64,
}

/// Why the cache cannot be used. Whatever fails then is not the solution's fault.
#[derive(Debug)]
pub enum CacheError {
    NoFolder,
    BadSize,
    DiskFull { root: PathBuf },
    Unwritable { root: PathBuf, cause: io::Error },
    NotExecutable { program: PathBuf },
    Removed,
}

const SEAL: &str = "seal";
const DEFAULT_MEGABYTES: u64 = 512;
/// Of a large file, the size, the time and this much of each end are checked. A write changes the time, and what a crash
/// of the machine leaves unwritten is at an end.
const HASHED_BYTES: u64 = 4 << 10;
/// A build that was used this lately may be running, and is not removed.
const IN_USE: Duration = Duration::from_secs(60);
/// What a killed ojay left behind is removed after this long.
const ABANDONED: Duration = Duration::from_secs(6 * 3600);

/// A name for these contents, 32 hex digits long.
pub fn hash(parts: &[&str]) -> String {
    let mut hasher = Xxh3::new();
    for part in parts {
        hasher.update(&part.len().to_le_bytes());
        hasher.update(part.as_bytes());
    }
    format!("{:032x}", hasher.digest128())
}

impl Cache {
    /// The cache in `OJAY_CACHE`, or in the user's cache folder.
    pub fn open() -> Result<Cache> {
        let chosen = std::env::var_os("OJAY_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
        let root = chosen.or_else(|| Some(dirs::cache_dir()?.join("ojay")));
        let megabytes = std::env::var("OJAY_CACHE_MB").map_or(Ok(DEFAULT_MEGABYTES), |text| text.parse());
        Ok(Cache {
            root: paths::for_compilers(std::path::absolute(root.context(CacheError::NoFolder)?)?),
            max_bytes: megabytes.context(CacheError::BadSize)?.saturating_mul(1 << 20),
        })
    }

    /// The folder for `key`, which `build` fills unless it is there already. A build that refuses,
    /// with its inner error, leaves nothing.
    pub fn entry<E>(
        &self,
        key: &[&str],
        build: impl FnOnce(&Path) -> Result<Result<(), E>>,
    ) -> Result<Result<PathBuf, E>> {
        let dir = self.root.join("builds").join(hash(key));
        if is_intact(&dir) {
            return Ok(Ok(dir));
        }
        let staging = self.scratch()?;
        let built = build(staging.path());
        ensure!(staging.path().exists(), CacheError::Removed);
        if let Err(refusal) = built.map_err(|error| self.own_cause(error))? {
            return Ok(Err(refusal));
        }
        let bytes = self.install(staging.path(), &dir).map_err(|cause| self.unwritable(cause))?;
        // Sizing the cache takes longer than a small build, so it is done about every 64th part of it.
        if fastrand::u64(..=self.max_bytes / 64) <= bytes {
            self.prune();
        }
        Ok(Ok(dir))
    }

    /// [`Self::entry`] for a slow build that many need, such as a runtime: others wait for it.
    pub fn shared(&self, key: &[&str], build: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let name = hash(key);
        let dir = self.root.join("builds").join(&name);
        if is_intact(&dir) {
            return Ok(dir);
        }
        let lock = File::create(self.folder("scratch").map_err(|cause| self.unwritable(cause))?.join(name));
        // Without the lock the work is only done twice.
        let _held = lock.inspect(|file| _ = file.lock());
        let Ok(dir) = self.entry(key, |dir| build(dir).map(Ok::<(), Infallible>))?;
        Ok(dir)
    }

    /// An empty folder that is removed when dropped.
    pub fn scratch(&self) -> Result<TempDir> {
        self.folder("scratch").and_then(TempDir::new_in).map_err(|cause| self.unwritable(cause))
    }

    /// Whether this is the first time that `event` is told to this cache.
    pub fn is_first(&self, event: &str) -> bool {
        self.folder("seen").and_then(|dir| File::create_new(dir.join(event))).is_ok()
    }

    /// Where to keep a small file from the network.
    pub fn download(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder("downloads").ok()?.join(name))
    }

    /// The error for a write to the cache that failed.
    pub fn unwritable(&self, cause: io::Error) -> anyhow::Error {
        let root = self.root.clone();
        anyhow!(if is_full(&cause) { CacheError::DiskFull { root } } else { CacheError::Unwritable { root, cause } })
    }

    fn folder(&self, name: &str) -> io::Result<PathBuf> {
        let dir = self.root.join(name);
        fs::create_dir_all(&dir)
            .or_else(|error| fs::remove_file(&dir).or(Err(error)).and_then(|()| fs::create_dir(&dir)))?;
        Ok(dir)
    }

    fn install(&self, staging: &Path, dir: &Path) -> io::Result<u64> {
        let (seal, bytes) = describe(staging)?;
        fs::write(staging.join(SEAL), seal)?;
        self.folder("builds")?;
        // Either another ojay was first, or what is there is damaged.
        if rename::folder(staging, dir).is_err() && !is_intact(dir) {
            remove(dir);
            rename::folder(staging, dir).or_else(|error| if is_intact(dir) { Ok(()) } else { Err(error) })?;
        }
        Ok(bytes)
    }

    /// Removes the builds used longest ago until the rest fit, and what dead processes left.
    fn prune(&self) {
        let entries =
            |name: &str| fs::read_dir(self.root.join(name)).into_iter().flatten().flatten().map(|entry| entry.path());
        entries("scratch").filter(|path| age(path) > ABANDONED).for_each(|path| remove(&path));
        let mut builds: Vec<_> = entries("builds").map(|dir| (age(&dir.join(SEAL)), dir)).collect();
        builds.sort();
        let mut total = 0;
        for (age, dir) in builds {
            let files = WalkDir::new(&dir).into_iter().flatten().filter_map(|entry| entry.metadata().ok());
            total += files.map(|file| file.len().next_multiple_of(4096)).sum::<u64>();
            if total > self.max_bytes && age > IN_USE {
                remove(&dir);
            }
        }
    }

    /// Where the disk or the cache stopped a build, says that, and not which step it stopped.
    fn own_cause(&self, error: anyhow::Error) -> anyhow::Error {
        if error.downcast_ref().is_some_and(is_full) {
            return anyhow!(CacheError::DiskFull { root: self.root.clone() });
        }
        error.downcast::<CacheError>().map_or_else(|other| other, |own| anyhow!(own))
    }
}

/// Whether a build is as it was sealed. Asking counts as using it.
pub fn is_intact(dir: &Path) -> bool {
    let seal = dir.join(SEAL);
    let intact = fs::read_to_string(&seal).is_ok_and(|sealed| describe(dir).is_ok_and(|(found, _)| found == sealed));
    if intact && age(&seal) > IN_USE / 2 {
        _ = File::options().write(true).open(&seal).and_then(|file| file.set_modified(SystemTime::now()));
    }
    intact
}

fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}

/// A line for each file of a build, and their total size.
fn describe(dir: &Path) -> io::Result<(String, u64)> {
    let mut lines = String::new();
    let mut total = 0;
    for entry in WalkDir::new(dir).sort_by_file_name() {
        let entry = entry?;
        if !entry.file_type().is_file() || entry.file_name() == SEAL {
            continue;
        }
        let mut file = File::open(entry.path())?;
        let metadata = file.metadata()?;
        let size = metadata.len();
        let mut ends = Vec::with_capacity(2 * HASHED_BYTES as usize);
        let mut modified = None;
        if size > 2 * HASHED_BYTES {
            modified = Some(metadata.modified()?);
            file.by_ref().take(HASHED_BYTES).read_to_end(&mut ends)?;
            file.seek(SeekFrom::Start(size - HASHED_BYTES))?;
        }
        file.read_to_end(&mut ends)?;
        let state = (modified, metadata.permissions());
        lines += &format!("{:x} {size} {state:?} {}\n", xxh3_64(&ends), entry.file_name().display());
        total += size;
    }
    Ok((lines, total))
}

fn age(path: &Path) -> Duration {
    let modified = path.metadata().and_then(|metadata| metadata.modified());
    modified.map_or(Duration::MAX, |time| time.elapsed().unwrap_or_default())
}

fn remove(path: &Path) {
    _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
}

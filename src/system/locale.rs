//! The reader's language, and the one form in which every message is written.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    En,
    Zh,
}

static IS_CHINESE: AtomicBool = AtomicBool::new(false);

/// A message in English and in Chinese: `format!` with two templates, or `write!` after a formatter.
///
/// Both take the same arguments, so the compiler refuses a message that lacks a language or drops an argument.
///
/// ```text
/// say!("{name} took {}", "{name} 用时 {}", duration(time))
/// say!(f, "no problem is named `{name}`", "没有名为 `{name}` 的题目")
/// ```
#[macro_export]
macro_rules! say {
    ($en:literal, $zh:literal $(, $($argument:tt)*)?) => {
        match $crate::system::locale::Locale::current() {
            $crate::system::locale::Locale::En => format!($en $(, $($argument)*)?),
            $crate::system::locale::Locale::Zh => format!($zh $(, $($argument)*)?),
        }
    };
    ($out:ident, $en:literal, $zh:literal $(, $($argument:tt)*)?) => {
        match $crate::system::locale::Locale::current() {
            $crate::system::locale::Locale::En => write!($out, $en $(, $($argument)*)?),
            $crate::system::locale::Locale::Zh => write!($out, $zh $(, $($argument)*)?),
        }
    };
}

/// Whichever of two fixed wordings is in the reader's language.
pub fn pick<T>(en: T, zh: T) -> T {
    Locale::current().pick(en, zh)
}

impl Locale {
    /// The language of this process's messages: English until [`Locale::make_current`] is called.
    pub fn current() -> Locale {
        if IS_CHINESE.load(Ordering::Relaxed) { Locale::Zh } else { Locale::En }
    }

    pub fn make_current(self) {
        IS_CHINESE.store(self == Locale::Zh, Ordering::Relaxed);
    }

    /// The variables come first, in POSIX's order, since `sys-locale` ignores them on macOS and Windows.
    pub fn of_system() -> Locale {
        let set = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(std::env::var).find(|name| !name.is_empty());
        match set.or_else(sys_locale::get_locale) {
            Some(name) if name.starts_with("zh") => Locale::Zh,
            _ => Locale::En,
        }
    }

    /// Whichever of two wordings is in this language.
    pub fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Locale::En => en,
            Locale::Zh => zh,
        }
    }
}

impl Default for Locale {
    fn default() -> Locale {
        Locale::current()
    }
}

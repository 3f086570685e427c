//! One line of a plan's file: numbers, links or a title, as they are kept in notes and spreadsheets.

use crate::practice::directory::{Directory, Listed, letters, number, without_ordinal};

pub enum PlanEntry<'a> {
    Known(&'a Listed),
    /// A number or a link's slug that the directory lacks.
    Unlisted(String),
    Unknown(String),
}

/// The least likely to be in a title come last.
const SEPARATORS: [char; 7] = ['、', '，', ',', '；', ';', '|', '\t'];
const BULLETS: [&str; 7] = ["- ", "* ", "+ ", "• ", "[ ]", "[x]", "[X]"];
/// The site's lists have one of these after each title.
const DIFFICULTIES: [&str; 7] = ["easy", "medium", "med", "hard", "简单", "中等", "困难"];

pub fn read<'a>(line: &str, directory: &'a Directory) -> Vec<PlanEntry<'a>> {
    let line = content(line);
    if letters(line).is_empty() || is_difficulty(line) {
        return Vec::new();
    }
    let entry = |listed: Option<&'a Listed>, name: String| listed.map_or(PlanEntry::Unlisted(name), PlanEntry::Known);
    let slugs = slugs(line);
    if !slugs.is_empty() {
        return slugs.into_iter().map(|slug| entry(directory.with_slug(slug), slug.to_owned())).collect();
    }
    if let Some(numbers) = numbers(line) {
        return numbers.iter().map(u32::to_string).map(|id| entry(directory.find(&id), id)).collect();
    }
    match titled(line, directory).or_else(|| row(line, directory)) {
        Some(listed) => vec![PlanEntry::Known(listed)],
        None => vec![PlanEntry::Unknown(line.to_owned())],
    }
}

/// The line without its bullet and its comment. `#139` is a number.
fn content(line: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let starts_word = line[..at].chars().next_back().is_none_or(char::is_whitespace);
        starts_word && !line[at + 1..].starts_with(char::is_numeric)
    };
    let end = line.match_indices('#').find(starts_comment).map_or(line.len(), |(at, _)| at);
    BULLETS.iter().fold(line[..end].trim(), |line, bullet| line.strip_prefix(bullet).unwrap_or(line).trim_start())
}

/// The slug of each link to a problem on either site.
fn slugs(line: &str) -> Vec<&str> {
    let is_in_slug = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let addresses = line.split(|c: char| c.is_whitespace() || c == '(');
    let on_site = addresses.filter_map(|address| Some(&address[address.to_ascii_lowercase().find("leetcode")?..]));
    let rests = on_site.flat_map(|address| address.split("/problems/").skip(1));
    rests.filter_map(|rest| rest.split(|c| !is_in_slug(c)).next()).filter(|slug| !slug.is_empty()).collect()
}

/// Those of a line that has nothing else.
fn numbers(line: &str) -> Option<Vec<u32>> {
    // `、` also stands between numbers.
    let line = if line.contains('、') { line } else { without_ordinal(line).unwrap_or(line) };
    let words = line.split(|c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c));
    words.filter(|word| !word.is_empty()).map(number).collect()
}

fn titled<'a>(text: &str, directory: &'a Directory) -> Option<&'a Listed> {
    directory.find(text).or_else(|| {
        let (title, last_word) = text.rsplit_once(char::is_whitespace)?;
        if is_difficulty(last_word) { directory.find(title) } else { None }
    })
}

/// A table's row, whose cells name one problem. Where it has numbers, one must be that problem's.
fn row<'a>(line: &str, directory: &'a Directory) -> Option<&'a Listed> {
    // A title may have a comma, which is then quoted or not the table's separator.
    let separator = SEPARATORS.into_iter().rfind(|&separator| line.contains(separator))?;
    let mut is_quoted = false;
    let ends_cell = |c: char| {
        is_quoted ^= c == '"';
        !is_quoted && c == separator
    };
    let cells = line.split(ends_cell).map(|cell| cell.trim().trim_matches('"'));
    let (numbers, others): (Vec<_>, Vec<_>) = cells.partition(|cell| number(cell).is_some());
    let mut named = others.into_iter().filter_map(|cell| titled(cell, directory));
    let first = named.next()?;
    let is_first = |listed: &Listed| listed.problem.name == first.problem.name;
    let has_its_number = numbers.iter().filter_map(|cell| directory.find(cell)).any(is_first);
    if named.all(is_first) && (numbers.is_empty() || has_its_number) { Some(first) } else { None }
}

fn is_difficulty(word: &str) -> bool {
    DIFFICULTIES.contains(&letters(word).as_str())
}

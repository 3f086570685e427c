//! Exponents that copying flattened: 10⁵ arrives as `105`, and 2³¹ as `231`.

use regex_lite::Captures;

/// The numbers of one statement that may have been powers, each with the power.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flattened {
    pub restored: Vec<(String, String)>,
    /// Left as they stand.
    pub doubtful: Vec<(String, String)>,
}

impl Flattened {
    /// Restores what can be nothing else in any sentence: `109 + 7`, `231 - 1`, "within `10-5`".
    pub fn prose(&mut self, line: &str) -> String {
        if !["109", "23", "253", "263", "10-"].iter().any(|digits| line.contains(digits)) {
            return line.to_owned();
        }
        let certain = pattern!(
            r"(?x) (?<ten>\b109)\ ?\+\ ?7\b | (?<two>\b2(?:31|32|53|63))\ ?[-−]\ ?1\b | \[[-−](?<low>231),
            | (?:ithin|误差|相差|精度|than|不超过)\D{0,12}(?<small>10-\d)\b | \b(?<within>10-\d)\ ?(?:以内|之内|范围|内)"
        );
        let restore = |found: &Captures| {
            let flat = found.iter().skip(1).flatten().next().map_or("", |flat| flat.as_str());
            found[0].replacen(flat, &note(&mut self.restored, flat), 1)
        };
        certain.replace_all(line, restore).into_owned()
    }

    /// Restores the bounds of a constraint. The site's limits are round numbers, so `105` is never
    /// meant as it stands; `102` or `216` sometimes is. `statement` is the text before the constraints.
    pub fn constraint(&mut self, line: &str, trusted: bool, statement: &str) -> String {
        let line = self.prose(line);
        let number = pattern!(r#""[^"]*"|'[^']*'|[\w.^]+"#);
        let restore = |found: &Captures| {
            let flat = found[0].trim_end_matches('.');
            match flat.parse::<u32>() {
                Ok(103..=109 | 1010..=1018 | 231 | 232 | 263) if trusted => {
                    found[0].replacen(flat, &note(&mut self.restored, flat), 1)
                }
                Ok(102..=109 | 1010..=1018 | 210..=232 | 253 | 260..=264) => {
                    note(&mut self.doubtful, flat);
                    found[0].to_owned()
                }
                _ if !trusted => found[0].to_owned(),
                // No example has an argument `n2`.
                _ if matches!(flat, "n2" | "m2") && !statement.contains(&format!("{flat} =")) => {
                    found[0].replacen(flat, &note(&mut self.restored, flat), 1)
                }
                _ => {
                    if matches!(flat, "2n" | "2k" | "2m") {
                        note(&mut self.doubtful, flat);
                    }
                    found[0].to_owned()
                }
            }
        };
        number.replace_all(&line, restore).into_owned()
    }
}

/// Lists a flattened number once, and gives its power.
fn note(list: &mut Vec<(String, String)>, flat: &str) -> String {
    let (base, exponent) = flat.split_at(if flat.starts_with("10") { 2 } else { 1 });
    let pair = (flat.to_owned(), format!("{base}^{exponent}"));
    if !list.contains(&pair) {
        list.push(pair.clone());
    }
    pair.1
}

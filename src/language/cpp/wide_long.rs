//! On the site `long` has 64 bits, and on Windows 32, with no flag to change that. So there a source is
//! compiled with `long long` in its place, in every form. Lines keep their numbers. Pure.

use regex_lite::{Captures, Regex};

/// A comment or a character, a string, a number, a type's words, or another word. Unlike tokens, these reach into
/// a `#define`, and so a type ends with its line, unless an indented `long` follows.
const PIECE: &str = r#"(?x)
    //.* | /\*(?s:.*?)\*/ | '(?:\\.|[^'\\\n])*' | long \r?\n [\ \t]+ long\b
    | (?<string> R"\((?s:.*?)\)" | "(?:\\.|[^"\\\n])*" )
    | (?<number> \.?\d (?:[eEpP][+-] | '\w | [.\w])* )
    | (?<type> (?:(?:long|unsigned|signed|int|double|const|constexpr|volatile|static)\b [\ \t]*)+ ) (?<bracket> [({]? )
    | \w+"#;

/// What is made for `long`, or is as narrow, and what takes its place.
const NAMES: [(&str, &str); 23] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("__LONG_MAX__", "__LONG_LONG_MAX__"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_ffsl", "__builtin_ffsll"),
    ("__builtin_parityl", "__builtin_parityll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
    ("atol", "atoll"),
    ("int_fast16_t", "int_fast64_t"),
    ("int_fast32_t", "int_fast64_t"),
    ("labs", "llabs"),
    ("ldiv", "lldiv"),
    ("lrint", "llrint"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("to_ulong", "to_ullong"),
    ("uint_fast16_t", "uint_fast64_t"),
    ("uint_fast32_t", "uint_fast64_t"),
];

pub fn widen(source: &str) -> String {
    let conversion = pattern(r"(%[-+ #*.\d]*l)([diouxX])");
    let has_formats = source.contains("printf") || source.contains("scanf");
    let widened = pattern(PIECE).replace_all(source, |piece: &Captures| {
        let text = &piece[0];
        if let Some(words) = piece.name("type") {
            widen_type(words.as_str(), &piece["bracket"])
        } else if piece.name("number").is_some() {
            widen_number(text)
        } else if piece.name("string").is_some() && has_formats {
            conversion.replace_all(text, "${1}l$2").into_owned()
        } else {
            NAMES.iter().find(|(name, _)| *name == text).map_or(text, |(_, wide)| wide).to_owned()
        }
    });
    widened.into_owned()
}

fn widen_type(words: &str, bracket: &str) -> String {
    if words.matches("long").count() != 1 || words.contains("double") {
        return format!("{words}{bracket}");
    }
    // A cast such as `long(n)` takes only one word.
    let is_cast = words.trim_end() == "long" && !bracket.is_empty();
    words.replace("long", if is_cast { "int64_t" } else { "long long" }) + bracket
}

fn widen_number(number: &str) -> String {
    let lower = number.to_ascii_lowercase();
    let is_float = lower.contains(['.', if lower.starts_with("0x") { 'p' } else { 'e' }]);
    let suffix = lower.trim_start_matches(|c| !matches!(c, 'l' | 'u' | '_'));
    if is_float || !matches!(suffix, "l" | "ul" | "lu") {
        return number.to_owned();
    }
    number.replace('l', "ll").replace('L', "LL")
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns here are valid")
}

#[cfg(test)]
mod tests {
    use super::widen;

    #[test]
    fn every_form_of_long_is_widened() {
        for (narrow, wide) in [
            ("long a; vector<long> b;", "long long a; vector<long long> b;"),
            ("const unsigned long int a = (long) b;", "const unsigned long long int a = (long long) b;"),
            ("#define ll long\r\nlong f();", "#define ll long long\r\nlong long f();"),
            ("#define ll long\n#define ld long double", "#define ll long long\n#define ld long double"),
            ("#define ll long\ndouble f();", "#define ll long long\ndouble f();"),
            ("return long(a) * long {b};", "return int64_t(a) * int64_t {b};"),
            ("function<unsigned long(int)>", "function<unsigned long long(int)>"),
            ("1L << 1'000l | 0xEul | 2LU", "1LL << 1'000ll | 0xEull | 2LLU"),
            ("stol(s) < LONG_MAX", "stoll(s) < LLONG_MAX"),
            (r#"sprintf(s, "%5ld %lld %lf", a)"#, r#"sprintf(s, "%5lld %lld %lf", a)"#),
            ("'\"' + long(a) + '\"'", "'\"' + int64_t(a) + '\"'"),
        ] {
            assert_eq!(widen(narrow), wide);
        }
    }

    #[test]
    fn all_else_is_kept() {
        for source in [
            "long long a; long unsigned long b; long double c; long\n    long d;",
            "1LL + 1ull + 1.5L + 1e9L + 1e+9l + 0x1p3L + 5_l + a1L",
            r#"longest + is_long + "long %ld \" long" + R"(" long)" // long"#,
            "/* long\n 长 long */ int 长;",
        ] {
            assert_eq!(widen(source), source);
        }
    }
}

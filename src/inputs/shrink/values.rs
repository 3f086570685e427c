//! Makes numbers small and strings plain: all at once, all that are equal, and then one by one.

use super::parts::{self, Path};
use super::shrinker::{Shrinker, Step};
use crate::problem::value::Value;

const PLAIN_CHARACTERS: [char; 8] = ['a', 'b', 'c', 'A', 'B', '0', '1', '2'];

impl Shrinker<'_> {
    pub fn simplify_values(&mut self) -> Step {
        let is_leaf = |_: &_, value: &Value| !matches!(value, Value::List(_) | Value::Null);
        let leaves = parts::find(&self.best, &self.constraints.layout.signature, is_leaf);
        self.scale_down(&leaves)?;
        for path in &leaves {
            let value = parts::get(&self.best, path).cloned();
            let equals: Vec<_> =
                leaves.iter().filter(|other| parts::get(&self.best, other) == value.as_ref()).cloned().collect();
            if equals.len() > 1 && equals[0] == *path {
                self.simplify(&equals)?;
            }
            self.simplify(std::slice::from_ref(path))?;
        }
        Ok(())
    }

    /// Keeps the order of the numbers, or which characters are equal, and little else.
    fn scale_down(&mut self, leaves: &[Path]) -> Step {
        let mut numbers: Vec<_> =
            leaves.iter().filter_map(|path| parts::get(&self.best, path)?.as_int()).chain([0]).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let rank = |number| numbers.partition_point(|&other| other < number) as i64;
        self.offer_mapped(leaves, &|value| Some(Value::Int(rank(value.as_int()?) - rank(0))))?;
        for divisor in [1000, 10, 2] {
            while self.offer_mapped(leaves, &|value| Some(Value::Int(value.as_int()? / divisor)))? {}
        }
        let mut used: Vec<_> =
            leaves.iter().filter_map(|path| parts::get(&self.best, path)?.as_str()).flat_map(str::chars).collect();
        used.sort_unstable();
        used.dedup();
        for old in used {
            for new in PLAIN_CHARACTERS.into_iter().chain('d'..='h') {
                if self
                    .offer_mapped(leaves, &|value| Some(Value::Str(value.as_str()?.replace(old, &new.to_string()))))?
                {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The values at `paths` are equal, and stay so.
    fn simplify(&mut self, paths: &[Path]) -> Step {
        let set = |this: &mut Self, new: Value| this.offer_mapped(paths, &|_| Some(new.clone()));
        match parts::get(&self.best, &paths[0]).cloned() {
            Some(Value::Int(mut number)) => {
                // From below: a try that passes keeps its process, and an overflow fails only in stretches.
                let sign = number.signum();
                let whole = number.saturating_abs();
                let powers = (1..63).flat_map(|exponent| [1 << exponent, sign << exponent]);
                for plain in [0, 1, -1].into_iter().chain(powers).chain([whole]) {
                    if set(self, Value::Int(plain))? {
                        number = plain;
                    }
                }
                let mut step = number / 2;
                while step != 0 {
                    if set(self, Value::Int(number - step))? {
                        number -= step;
                    } else {
                        step /= 2;
                    }
                }
            }
            Some(Value::Float(number)) => {
                let rounded = format!("{number:.0e}").parse().unwrap_or(number);
                for plain in
                    [0.0, 1.0, 2.0, rounded, (number / 2.0).trunc(), number.trunc(), (number * 10.0).trunc() / 10.0]
                {
                    set(self, Value::Float(plain))?;
                }
            }
            Some(Value::Bool(_)) => drop(set(self, Value::Bool(false))?),
            Some(Value::Str(text)) => {
                let mut characters: Vec<_> = text.chars().collect();
                for at in 0..characters.len() {
                    for plain in PLAIN_CHARACTERS {
                        let old = std::mem::replace(&mut characters[at], plain);
                        if !set(self, Value::Str(characters.iter().collect()))? {
                            characters[at] = old;
                        }
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn offer_mapped(&mut self, paths: &[Path], new: &dyn Fn(&Value) -> Option<Value>) -> Step<bool> {
        let change = |value: &mut Value| {
            if let Some(new) = new(value) {
                *value = new;
            }
        };
        self.offer_with(|input| paths.iter().for_each(|path| parts::edit(input, path, change)))
    }
}

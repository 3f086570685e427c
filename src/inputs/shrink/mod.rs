//! Makes a failing input as small and as plain as it can be while it stays valid and still fails.
//!
//! Every step gives a strictly simpler input, so shrinking ends by itself.

mod cuts;
mod labels;
mod parts;
mod shrinker;
mod trees;
mod values;

use std::time::Instant;

use anyhow::Result;

use crate::problem::constraints::Constraints;
use crate::problem::value::Value;
use shrinker::{Shrinker, Step, Stop};

/// `still_fails` sees only inputs that keep to every rule that `input` keeps to. At the deadline,
/// gives the best so far. Where no cut keeps the failure, up to `redraws` random inputs are tried.
pub fn shrink(
    input: Vec<Value>,
    constraints: &Constraints,
    mut still_fails: impl FnMut(&[Value]) -> Result<bool>,
    deadline: Instant,
    redraws: usize,
) -> Result<Vec<Value>> {
    let constraints = constraints.kept_by(&input);
    let mut shrinker = Shrinker {
        weight: parts::weight(&input),
        best: input,
        constraints,
        still_fails: &mut still_fails,
        deadline,
        redraws,
    };
    match run(&mut shrinker) {
        Err(Stop::Failed(error)) => Err(error),
        Ok(()) | Err(Stop::OutOfTime) => Ok(shrinker.best),
    }
}

fn run(shrinker: &mut Shrinker) -> Step {
    loop {
        let before = shrinker.weight;
        shrinker.cut_lists()?;
        shrinker.prune_trees()?;
        shrinker.drop_labels()?;
        // Plainer values are worth their many tries only once nothing more can be cut.
        if shrinker.weight.count == before.count {
            shrinker.cut_and_redraw()?;
        }
        if shrinker.weight.count == before.count {
            shrinker.simplify_values()?;
        }
        if shrinker.weight == before {
            return Ok(());
        }
    }
}

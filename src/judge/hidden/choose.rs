//! Chooses the inputs of a key's hidden tests. Only seeds and sizes decide, never a clock, so that they are the same
//! on every machine.

use std::collections::HashSet;

use anyhow::Result;
use fastrand::Rng;

use crate::inputs::generate::Shape;
use crate::inputs::stages::{self, Style};
use crate::judge::sampler::Sampler;
use crate::judge::setup::Setup;
use crate::problem::signature::Input;

/// The sizes at which most mistakes show, and how many inputs are drawn for all of them together.
const SMALL_SIZES: [usize; 10] = [1, 2, 3, 4, 5, 6, 8, 10, 13, 16];
const SMALL_DRAWS: usize = 720;
/// Past those, sizes grow by half while they are below this, and then fourfold.
const DENSE_BELOW: usize = 64;
const MIDDLING_DRAWS: usize = 12;
/// The sizes at which each shape is tried, besides the limit.
const EDGE_SIZES: [usize; 5] = [1, 2, 3, 7, 40];
/// From this length on an input is large: a solution that the site accepts may take a second over it.
const LARGE_BYTES: usize = 2 << 10;
/// How many large inputs are drawn, where the key chooses none of its own.
const LARGE_INPUTS: usize = 6;
/// No more of them are drawn once they come to this.
const LARGE_TOTAL_BYTES: usize = 3 << 20;

/// Those that hurt most come first, since only the first few large ones are kept.
const LARGE_SHAPES: [Shape; 8] = [
    Shape::Random,
    Shape::Ascending,
    Shape::Descending,
    Shape::Greatest,
    Shape::FewValues,
    Shape::LastDiffers,
    Shape::Least,
    Shape::Alternating,
];

/// The smallest first.
pub fn inputs(setup: &Setup) -> Result<Vec<Input>> {
    let mut sampler = setup.sampler()?;
    let limit = sampler.size_limit()?;
    let mut inputs: Vec<_> = setup.key.iter().flat_map(|key| &key.cases).map(|case| case.input.clone()).collect();
    inputs.extend(small(&mut sampler, limit)?);
    inputs.extend(middling(&mut sampler, limit)?);
    inputs.extend(edges(&mut sampler, limit)?);
    let extremes = sampler.extremes()?;
    let large_extremes = extremes.iter().filter(|input| is_large(input)).count();
    inputs.extend(largest(&mut sampler, limit, LARGE_INPUTS.saturating_sub(large_extremes).max(2))?);
    inputs.extend(extremes);

    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(input.clone()));
    inputs.sort_by_key(|input| input.json().len());
    Ok(inputs)
}

fn small(sampler: &mut Sampler, limit: usize) -> Result<Vec<Input>> {
    let sizes: Vec<_> = SMALL_SIZES.into_iter().filter(|&size| size <= limit).collect();
    let mut inputs = Vec::new();
    for &size in &sizes {
        inputs.extend(draw(sampler, size, SMALL_DRAWS / sizes.len())?);
    }
    Ok(inputs)
}

/// Up to the size at which inputs become large.
fn middling(sampler: &mut Sampler, limit: usize) -> Result<Vec<Input>> {
    let next = |&size: &usize| if size < DENSE_BELOW { Some(size + size / 2) } else { size.checked_mul(4) };
    let sizes = std::iter::successors(Some(20), next).take_while(|&size| size < limit);
    let mut inputs = Vec::new();
    for size in sizes.chain([limit]) {
        let (large, middling): (Vec<_>, Vec<_>) = draw(sampler, size, MIDDLING_DRAWS)?.into_iter().partition(is_large);
        inputs.extend(middling);
        if !large.is_empty() {
            inputs.extend(large.into_iter().take(2));
            break;
        }
    }
    Ok(inputs)
}

fn edges(sampler: &mut Sampler, limit: usize) -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    for size in EDGE_SIZES.into_iter().filter(|&size| size < limit) {
        for (seed, shape) in (0..).zip(Shape::ALL) {
            let input = sampler.shaped(shape, size, &mut Rng::with_seed(seed))?;
            inputs.extend(input.filter(|input| !is_large(input)));
        }
    }
    Ok(inputs)
}

/// Inputs at the size limit, of which at most `most_large` are large. A script and the shapes take turns.
fn largest(sampler: &mut Sampler, limit: usize, most_large: usize) -> Result<Vec<Input>> {
    let mut inputs: Vec<Input> = Vec::new();
    for (seed, shape) in (0..).zip(LARGE_SHAPES) {
        let mut rng = Rng::with_seed(seed);
        let mut drawn = Vec::from_iter(sampler.shaped(shape, limit, &mut rng)?);
        if sampler.has_script() {
            drawn.extend(sampler.draw(Style::Largest, limit, 1, &mut rng)?);
        }
        for input in drawn {
            if !inputs.contains(&input) {
                inputs.push(input);
            }
            let large = inputs.iter().filter(|input| is_large(input)).count();
            let bytes: usize = inputs.iter().map(|input| input.json().len()).sum();
            if large >= most_large || bytes >= LARGE_TOTAL_BYTES {
                return Ok(inputs);
            }
        }
    }
    Ok(inputs)
}

fn draw(sampler: &mut Sampler, size: usize, count: usize) -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    for style in [Style::Modest, Style::Varied] {
        inputs.extend(sampler.draw(style, size, count / 2, &mut stages::rng(0, style, size, 0))?);
    }
    Ok(inputs)
}

pub fn is_large(input: &Input) -> bool {
    input.json().len() >= LARGE_BYTES
}

//! Draws inputs that a problem allows: from its constraints, from its generator, or from both.

use std::ops::ControlFlow;

use anyhow::{Result, anyhow, bail};
use fastrand::Rng;

use super::domain::{self, Breach, Domain};
use super::outcome::Outcome;
use super::script::Script;
use crate::inputs::generate::{Generator, Shape};
use crate::inputs::stages::{self, Stage, Style};
use crate::problem::bank::Key;
use crate::problem::signature::{Input, Misfit, Signature};
use crate::problem::value::json;

pub const GENERATOR: &str = "generator.rs";

/// The largest size that a generator is asked for.
const SCRIPT_LIMIT: usize = 100_000;

pub struct Sampler<'a> {
    pub domain: Domain<'a>,
    /// Why an input may be one that the site would never send.
    pub caveats: Vec<Caveat>,
    pub key: Option<&'a Key>,
    signature: &'a Signature,
    /// From the constraints. There is this, or a script, or both.
    generator: Option<Generator<'a>>,
    script: Option<Script<'a>>,
    /// A key's chosen inputs, at the limits.
    extremes: Option<Script<'a>>,
    size_limit: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    /// A line of the constraints that could not be read.
    Unread(String),
    /// An import read the constraints from a statement, whose prose may allow less.
    Unconfirmed,
    /// What the constraints leave without bounds, such as `nums[i]`.
    Unbounded(Vec<String>),
}

/// A script's mistake, which must never become the solution's.
#[derive(Debug)]
pub enum SamplerError {
    NoInput,
    Crashed { script: String, request: Input, outcome: Outcome },
    PredicateCrashed { input: Input, outcome: Outcome },
    Misfit { script: String, input: Input, why: Misfit },
    Forbidden { script: String, input: Input, breach: Breach },
}

impl<'a> Sampler<'a> {
    pub(super) fn for_folder(
        signature: &'a Signature,
        domain: Domain<'a>,
        script: Option<Script<'a>>,
        is_imported: bool,
    ) -> Self {
        let mut sampler = Sampler {
            domain,
            caveats: Vec::new(),
            key: None,
            signature,
            generator: None,
            script,
            extremes: None,
            size_limit: None,
        };
        if sampler.script.is_none() {
            sampler.draw_from(Generator::new(sampler.domain.constraints));
            if is_imported {
                sampler.caveats.push(Caveat::Unconfirmed);
            }
        }
        sampler
    }

    pub(super) fn for_key(
        key: &'a Key,
        domain: Domain<'a>,
        script: Option<Script<'a>>,
        extremes: Option<Script<'a>>,
    ) -> Self {
        let generator = Generator::new(domain.constraints);
        let size_limit = Some(key.max_size.unwrap_or(generator.size_limit()));
        let signature = &key.signature;
        let mut sampler = Sampler {
            domain,
            caveats: Vec::new(),
            key: Some(key),
            signature,
            generator: None,
            script,
            extremes,
            size_limit,
        };
        if sampler.script.is_none() || (generator.guesses().is_empty() && !key.generate_only) {
            sampler.draw_from(generator);
        }
        sampler
    }

    /// Whether every input comes from a script, and so has a single style.
    pub fn is_scripted(&self) -> bool {
        self.generator.is_none()
    }

    /// Whether an edit of an input could break a promise unnoticed, since only a script keeps it.
    pub fn is_opaque(&self) -> bool {
        self.key.is_none() && self.is_scripted()
    }

    pub fn has_script(&self) -> bool {
        self.script.is_some()
    }

    /// Every stage from the smallest size to the largest.
    pub fn ladder(&mut self) -> Result<Vec<Stage>> {
        Ok(stages::ladder(self.size_limit()?, self.is_scripted()))
    }

    /// Up to `count` inputs. Each takes the same from `rng`, however they are split into calls.
    pub fn draw(&mut self, style: Style, size: usize, count: usize, rng: &mut Rng) -> Result<Vec<Input>> {
        let seeds = std::iter::repeat_with(|| rng.u64(..) >> 1).take(count);
        // With both at hand the script makes most inputs: it is there because the others are dull.
        let is_scripted = |seed: &u64| match style {
            _ if self.is_scripted() => true,
            _ if !self.has_script() => false,
            Style::Modest => seed.is_multiple_of(2),
            Style::Varied => !seed.is_multiple_of(4),
            Style::Largest | Style::Full => true,
        };
        let (scripted, generated): (Vec<_>, Vec<_>) = seeds.partition(is_scripted);
        let mut inputs = Vec::with_capacity(count);
        if let Some(script) = &mut self.script {
            for arguments in ask(script, requests(scripted, size))? {
                inputs.push(vet(script, self.signature, &self.domain, arguments)?);
            }
        }
        if let Some(generator) = &self.generator {
            let drawn = generated.into_iter().map(Rng::with_seed).map(|mut rng| match style {
                Style::Modest => generator.modest(&mut rng, size),
                Style::Varied => generator.generate(&mut rng, size),
                Style::Largest => generator.largest(&mut rng, size),
                Style::Full => generator.exactly(&mut rng, size),
            });
            inputs.extend(drawn.flatten().map(|values| Input::from_values(&values)));
        }
        self.promised(inputs)
    }

    /// The input of this shape and size, if the constraints give one that is allowed.
    pub fn shaped(&mut self, shape: Shape, size: usize, rng: &mut Rng) -> Result<Option<Input>> {
        let values = self.generator.as_ref().and_then(|generator| generator.shaped(rng, size, shape));
        let inputs = values.iter().map(|values| Input::from_values(values)).collect();
        Ok(self.promised(inputs)?.pop())
    }

    /// The inputs that a key has chosen itself.
    pub fn extremes(&mut self) -> Result<Vec<Input>> {
        let Some(script) = &mut self.extremes else { return Ok(Vec::new()) };
        let list = ask(script, vec![Input::from_json("[0]".to_owned())])?.concat();
        let mut inputs = Vec::new();
        for arguments in json::items(&list) {
            let input = vet(script, self.signature, &self.domain, arguments.to_owned())?;
            if !self.domain.keeps_promises(&input)? {
                bail!(SamplerError::Forbidden { script: script.shown(), input, breach: Breach::Promise });
            }
            inputs.push(input);
        }
        Ok(inputs)
    }

    /// The size past which inputs grow no more.
    pub fn size_limit(&mut self) -> Result<usize> {
        let limit = match (self.size_limit, &mut self.script) {
            (Some(limit), _) => limit,
            (None, Some(script)) => find_size_limit(script)?,
            (None, None) => self.generator.as_ref().map_or(1, Generator::size_limit),
        };
        Ok(*self.size_limit.insert(limit.max(1)))
    }

    /// The size up to which all of an input's lengths can grow together.
    pub fn growth_limit(&mut self) -> Result<usize> {
        let limit = self.size_limit()?;
        Ok(self.generator.as_ref().map_or(limit, |generator| generator.growth_limit().clamp(1, limit)))
    }

    fn draw_from(&mut self, generator: Generator<'a>) {
        self.caveats.extend(self.domain.constraints.unread().iter().cloned().map(Caveat::Unread));
        if !generator.guesses().is_empty() {
            self.caveats.push(Caveat::Unbounded(generator.guesses().to_vec()));
        }
        self.generator = Some(generator);
    }

    /// Those that the key's predicate allows.
    fn promised(&mut self, inputs: Vec<Input>) -> Result<Vec<Input>> {
        let mut outcomes = self.domain.ask(&inputs)?.into_iter();
        let mut kept = Vec::with_capacity(inputs.len());
        for input in inputs {
            match outcomes.next() {
                None => kept.push(input),
                Some(outcome) if domain::is_yes(&outcome) => kept.push(input),
                Some(Outcome::Answered(_)) => {}
                Some(outcome) => bail!(SamplerError::PredicateCrashed { input, outcome }),
            }
        }
        Ok(kept)
    }
}

/// A script clamps the size, so from its limit on a seed always gives the same input.
fn find_size_limit(script: &mut Script) -> Result<usize> {
    let mut sample = |size| ask(script, requests(0..4, size));
    let largest = sample(SCRIPT_LIMIT)?;
    // Limits are round numbers, and trying only those saves many large inputs.
    let round = [1, 10, 100, 1000].into_iter().flat_map(|unit| (10 * unit..100 * unit).step_by(unit));
    let sizes: Vec<_> = (1..10).chain(round).collect();
    let below = sizes.partition_point(|&size| !sample(size).is_ok_and(|sample| sample == largest));
    Ok(sizes.get(below).copied().unwrap_or(SCRIPT_LIMIT))
}

fn requests(seeds: impl IntoIterator<Item = u64>, size: usize) -> Vec<Input> {
    seeds.into_iter().map(|seed| Input::from_json(format!("[{seed},{size}]"))).collect()
}

fn ask(script: &mut Script, requests: Vec<Input>) -> Result<Vec<String>> {
    let path = script.shown();
    let mut replies = Vec::with_capacity(requests.len());
    script.runner()?.run(&requests, |index, run| match run.outcome {
        Outcome::Answered(reply) => {
            replies.push(reply);
            Ok(ControlFlow::Continue(()))
        }
        outcome => bail!(SamplerError::Crashed { script: path.clone(), request: requests[index].clone(), outcome }),
    })?;
    Ok(replies)
}

/// What a script made, as an input that fits the signature and the constraints.
fn vet(script: &Script, signature: &Signature, domain: &Domain, arguments: String) -> Result<Input> {
    let plain = if script.is_from_key { signature.read_plain_arguments(&arguments) } else { None };
    let sent = Input::from_json(arguments);
    let input = plain.map_or_else(|| signature.read_input(&sent.file_text()), Ok).map_err(|error| {
        anyhow!(SamplerError::Misfit { script: script.shown(), input: sent.clone(), why: error.cause })
    })?;
    if let Some(line) = domain.constraints.violation(&input.values()) {
        bail!(SamplerError::Forbidden { script: script.shown(), input, breach: Breach::Line(line.to_owned()) });
    }
    Ok(input)
}

//! A program of the problem's own, such as its reference or its checker. It is built when first needed.

use anyhow::Result;

use super::builder::Builder;
use super::runner::Runner;
use crate::language::{Built, Role, Source, Tier};

pub struct Script<'a> {
    pub source: Source,
    pub is_from_key: bool,
    builder: &'a Builder<'a>,
    role: Role<'a>,
    built: Option<Built<Runner>>,
}

impl<'a> Script<'a> {
    pub fn new(builder: &'a Builder<'a>, source: Source, role: Role<'a>, is_from_key: bool) -> Self {
        Script { source, is_from_key, builder, role, built: None }
    }

    pub fn built(&mut self) -> Result<Built<&mut Runner>> {
        let built = match self.built.take() {
            Some(built) => built,
            None => self.build()?,
        };
        Ok(self.built.insert(built).as_mut().map_err(|error| error.clone()))
    }

    /// [`Self::built`], where not compiling is an error.
    pub fn runner(&mut self) -> Result<&mut Runner> {
        if let Err(error) = self.built()? {
            return self.builder.require(&self.source, Err(error));
        }
        Ok(self.built()?.expect("it has just compiled"))
    }

    /// Its path, as messages give it.
    pub fn shown(&self) -> String {
        self.builder.shown(&self.source.path)
    }

    fn build(&self) -> Result<Built<Runner>> {
        let mut built = self.builder.runner(&self.source, self.role, Tier::Optimised)?;
        if self.is_from_key
            && let Ok(runner) = &mut built
        {
            runner.batch_replies();
        }
        Ok(built)
    }
}

//! Fits the text of a case, and a solution's answer, to a signature.

use super::calls::conform_arguments;
use super::conform::Conformer;
use super::misfit::{Checked, Misfit};
use super::{Answer, Input, Interface, Param, Signature, Type};
use crate::problem::value::json;
use crate::problem::value::notation::{self, Item, SyntaxError};
use crate::system::names::same_identifier;

impl Signature {
    /// Reads the text of a `.in` file.
    pub fn read_input(&self, text: &str) -> Checked<Input> {
        let items = parse(text)?;
        let params = self.case_params();
        let items = bind(&items, &params, text.trim_end().len())?;
        let arguments: Vec<&str> = items.iter().map(|item| &*item.json).collect();
        let input = self.conform(&params, &arguments).or_else(|(at, error)| in_item(text, items[at], Err(error)))?;
        match self.unusable(&params, &input) {
            Some((at, misfit)) => Err(SyntaxError::new(items[at].start, misfit)),
            None => Ok(input),
        }
    }

    /// [`Self::read_input`] for a list of arguments that a runtime wrote, and several times as quick. On `None` call
    /// `read_input`, which gives the reason, and also takes strings with escapes.
    pub fn read_plain_arguments(&self, list: &str) -> Option<Input> {
        let params = self.case_params();
        let arguments: Vec<_> = json::items(list).collect();
        if arguments.len() != params.len() || list.contains('\\') {
            return None;
        }
        self.conform(&params, &arguments).ok().filter(|input| self.unusable(&params, input).is_none())
    }

    /// An error comes with the position of its argument.
    fn conform(&self, params: &[Param], arguments: &[&str]) -> Result<Input, (usize, SyntaxError<Misfit>)> {
        let mut out = String::from("[");
        if let Signature::Design(class) = self {
            let calls = class.conform_calls(arguments[0], &mut out).map_err(|error| (0, error))?;
            out.push(',');
            conform_arguments(&calls, arguments[1], &mut out).map_err(|error| (1, error))?;
        } else {
            for (at, (argument, param)) in arguments.iter().zip(params).enumerate() {
                Conformer::new(argument, &mut out).value(&param.ty).map_err(|error| (at, error))?;
                out.push(',');
            }
        }
        json::close_list(&mut out);
        Ok(Input::from_json(out))
    }

    /// Reads the text of a `.out` file into the answer's canonical JSON. For a prefix problem that
    /// is the prefix, or the length where the file gives nothing else.
    pub fn read_expected(&self, text: &str, input: &Input) -> Checked<String> {
        if let Signature::Hidden(interface) = self
            && let Some(answer) = interface.answer_in_prose(text)
        {
            return Ok(answer);
        }
        let items = parse(text)?;
        let is_prefix = matches!(self, Signature::Function(_, Answer::Prefix(_)));
        match items.as_slice() {
            [] => Err(SyntaxError::new(0, Misfit::EmptyExpected)),
            [length] if is_prefix && length.json.parse::<u32>().is_ok() => Ok(length.json.clone()),
            [length, array] if is_prefix => {
                let prefix =
                    first_items(&length.json, &array.json).map_err(|why| SyntaxError::new(length.start, why))?;
                in_item(text, array, self.conform_answer(&prefix, input))
            }
            [item] if is_prefix && json::is_list(&item.json) => {
                let prefix = json::list(json::items(&item.json).take_while(|&item| item != "null"));
                in_item(text, item, self.conform_answer(&prefix, input))
            }
            [item] => in_item(text, item, self.conform_answer(&item.json, input)),
            [_, second, ..] => Err(SyntaxError::new(second.start, Misfit::SecondAnswer)),
        }
    }

    /// Turns what a runtime sent into the answer's canonical JSON, or says why it is no answer to
    /// this problem. For a prefix problem the runtime sends `[length, array]`.
    pub fn read_answer(&self, sent: &str, input: &Input) -> Result<String, Misfit> {
        let mut items = parse(sent).map_err(|error| error.cause)?;
        let mut answer = items.pop().ok_or(Misfit::NoAnswer)?.json;
        if let Signature::Function(_, Answer::Prefix(_)) = self {
            let parts: Vec<_> = json::items(&answer).collect();
            let [length, array] = parts[..] else { return Err(Misfit::NoPrefix) };
            answer = first_items(length, array)?;
        }
        self.conform_answer(&answer, input).map_err(|error| error.cause)
    }

    /// Whether [`Self::refine`] has anything to learn: there are two trees among the parameters.
    pub fn may_take_nodes(&self) -> bool {
        self.case_params().iter().filter(|param| param.ty == Type::TreeNode).count() > 1
    }

    /// Learns from a case what no code can show: that a tree parameter is a node given by value.
    pub fn refine(&mut self, sample: &[Item]) {
        if let Signature::Function(function, _) = self
            && let Ok(items) = bind(sample, &function.params, 0)
            && let Some(root) = function.params.iter().position(|param| param.ty == Type::TreeNode)
        {
            let by_value =
                |&at: &usize| function.params[at].ty == Type::TreeNode && items[at].json.parse::<i32>().is_ok();
            let nodes: Vec<_> = (root + 1..items.len()).filter(by_value).collect();
            function.take_nodes_by_value(nodes);
        }
    }

    fn conform_answer(&self, answer: &str, input: &Input) -> Checked<String> {
        let mut out = String::new();
        let mut conformer = Conformer::new(answer, &mut out);
        let ty = self.answer_type();
        if let Signature::Design(class) = self {
            class.conform_results(&mut conformer, input)?;
        } else if !(ty == Type::NodeValue && conformer.substitute("null", "null")) {
            conformer.value(&ty)?;
        }
        Ok(out)
    }

    /// The position of an argument that has the right type but cannot be set up, and why.
    fn unusable(&self, params: &[Param], input: &Input) -> Option<(usize, Misfit)> {
        let argument = |at: usize| input.arguments().nth(at).unwrap_or("");
        let within = |at: usize, least: i64, list: usize, beyond: i64| {
            let most = json::items(argument(list)).count() as i64 + beyond;
            let fits = argument(at).parse().is_ok_and(|index| (least..=most).contains(&index));
            if fits { None } else { Some((at, Misfit::PositionOutside { least, most })) }
        };
        match self {
            Signature::Hidden(Interface::CustomFunction) if matches!(argument(0), "1" | "2") => None,
            Signature::Hidden(Interface::CustomFunction) => Some((0, Misfit::UnpublishedFunction)),
            Signature::Hidden(Interface::HasCycle | Interface::DetectCycle) => within(1, -1, 0, -1),
            Signature::Hidden(Interface::Intersection) => within(3, 0, 1, 0).or_else(|| within(4, 0, 2, 0)),
            _ => {
                let root = params.iter().position(|param| param.ty == Type::TreeNode)?;
                let absent = |&at: &usize| {
                    // Finding an argument walks past the whole tree, so it must not happen for each node.
                    let wanted = argument(at);
                    json::items(argument(root)).all(|node| node != wanted)
                };
                let at = (0..params.len()).filter(|&at| params[at].ty == Type::NodeValue).find(absent)?;
                Some((at, Misfit::AbsentNode { node: argument(at).to_owned() }))
            }
        }
    }
}

impl Interface {
    /// The site words these answers as sentences.
    fn answer_in_prose(self, text: &str) -> Option<String> {
        let number = text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
        match self {
            Interface::Master => Some(json::quote(Interface::GUESSED)),
            Interface::DetectCycle | Interface::Intersection if notation::parse(text).is_err() => {
                Some(number.unwrap_or(if self == Interface::DetectCycle { "-1" } else { "0" }).to_owned())
            }
            _ => None,
        }
    }
}

/// Puts the items in the order of the parameters: by name when all names fit, else as they stand.
fn bind<'a>(items: &'a [Item], params: &[Param], end: usize) -> Checked<Vec<&'a Item>> {
    if items.len() != params.len() {
        let offset = items.get(params.len()).map_or(end, |extra| extra.start);
        return Err(SyntaxError::new(offset, Misfit::WrongCount { params: params.to_vec(), given: items.len() }));
    }
    let named = |same: fn(&str, &str) -> bool| {
        let find =
            |param: &Param| items.iter().find(|item| item.name.as_ref().is_some_and(|name| same(name, &param.name)));
        let bound: Vec<_> = params.iter().map(find).collect::<Option<_>>()?;
        let takes_all = items.iter().all(|item| bound.iter().any(|taken| taken.start == item.start));
        if takes_all { Some(bound) } else { None }
    };
    Ok(named(|a, b| a == b).or_else(|| named(same_identifier)).unwrap_or_else(|| items.iter().collect()))
}

fn parse(text: &str) -> Checked<Vec<Item>> {
    notation::parse(text).map_err(|error| error.map(Misfit::Malformed))
}

fn first_items(length: &str, array: &str) -> Result<String, Misfit> {
    let count = json::items(array).count();
    match length.parse() {
        Ok(length) if length <= count => Ok(json::list(json::items(array).take(length))),
        _ => Err(Misfit::PrefixTooLong { length: json::excerpt(length).into_owned(), items: count }),
    }
}

/// Moves an error's offset from an item's JSON to the text that it was read from.
fn in_item<T>(text: &str, item: &Item, result: Checked<T>) -> Checked<T> {
    result.map_err(|error| SyntaxError::new(notation::locate(text, item, error.offset), error.cause))
}

//! Reads one Rust function: its types in the site's words, and how it must be called.

use std::collections::{HashMap, HashSet};

use proc_macro2::TokenTree;
use syn::ext::IdentExt;
use syn::visit::Visit;

use crate::problem::signature::outline::Routine;
use crate::problem::signature::{Param, Type};

/// An alias may refer to itself.
const MAX_TYPE_DEPTH: usize = 16;

/// How a function is called.
#[derive(Clone, Debug)]
pub struct Convention {
    /// Where its name is.
    pub line: usize,
    pub takes_self: bool,
    pub is_unsafe: bool,
    pub params: Vec<Passing>,
}

#[derive(Clone, Debug)]
pub struct Passing {
    pub borrow: Borrow,
    /// The type of the variable that is passed; `_` where the compiler can infer it.
    pub holder: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Borrow {
    None,
    Shared,
    Mutable,
}

/// Knows the file's type aliases, and which functions are called by others.
#[derive(Default)]
pub struct Reader<'a> {
    aliases: HashMap<String, &'a syn::ItemType>,
    called: HashSet<String>,
    inside: Option<String>,
}

impl<'a> Visit<'a> for Reader<'a> {
    fn visit_item(&mut self, item: &'a syn::Item) {
        match item {
            syn::Item::Type(alias) => _ = self.aliases.insert(alias.ident.to_string(), alias),
            // Calls from `main` and from tests are how the entry point is tried out.
            syn::Item::Mod(module) if is_for_tests(&module.attrs) => {}
            syn::Item::Fn(function) if function.sig.ident == "main" || is_for_tests(&function.attrs) => {}
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_impl_item_fn(&mut self, function: &'a syn::ImplItemFn) {
        let outer = self.inside.replace(function.sig.ident.to_string());
        self.visit_block(&function.block);
        self.inside = outer;
    }

    fn visit_expr_path(&mut self, expression: &'a syn::ExprPath) {
        let segments = &expression.path.segments;
        if segments.len() > 1
            && let Some(last) = segments.last()
        {
            self.note_call(&last.ident);
        }
    }

    fn visit_expr_method_call(&mut self, call: &'a syn::ExprMethodCall) {
        if matches!(&*call.receiver, syn::Expr::Path(receiver) if receiver.path.is_ident("self")) {
            self.note_call(&call.method);
        }
        syn::visit::visit_expr_method_call(self, call);
    }

    fn visit_macro(&mut self, invocation: &'a syn::Macro) {
        let tokens: Vec<_> = invocation.tokens.clone().into_iter().collect();
        for pair in tokens.windows(2) {
            if let [TokenTree::Punct(before), TokenTree::Ident(name)] = pair
                && before.as_char() == ':'
            {
                self.note_call(name);
            }
        }
    }
}

impl Reader<'_> {
    pub fn routine(&self, function: &syn::ImplItemFn) -> Routine {
        let param = |(at, typed): (usize, &syn::PatType)| Param {
            name: match &*typed.pat {
                syn::Pat::Ident(binding) if binding.ident.to_string().is_ascii() => binding.ident.unraw().to_string(),
                _ => format!("arg{}", at + 1),
            },
            ty: self.site_type(&typed.ty, &Type::Unknown, 0),
        };
        let name = function.sig.ident.unraw().to_string();
        Routine {
            params: typed_params(&function.sig).enumerate().map(param).collect(),
            returns: match &function.sig.output {
                syn::ReturnType::Default => Type::Void,
                syn::ReturnType::Type(_, ty) => self.site_type(ty, &Type::Unknown, 0),
            },
            changes: Convention::of(&function.sig).params.iter().position(|passing| passing.borrow == Borrow::Mutable),
            public: !matches!(function.vis, syn::Visibility::Inherited),
            called: self.called.contains(&name),
            name,
        }
    }

    fn note_call(&mut self, name: &syn::Ident) {
        if self.inside.as_ref().is_none_or(|inside| name != inside) {
            self.called.insert(name.unraw().to_string());
        }
    }

    /// The site's word for a Rust type. Inside a generic alias, `argument` stands for its parameter.
    fn site_type(&self, ty: &syn::Type, argument: &Type, depth: usize) -> Type {
        let inner = |ty| self.site_type(ty, argument, depth + 1);
        let segment = match ty {
            _ if depth > MAX_TYPE_DEPTH => return Type::Unknown,
            syn::Type::Reference(reference) => return inner(&reference.elem),
            syn::Type::Paren(wrapped) => return inner(&wrapped.elem),
            syn::Type::Slice(slice) => return inner(&slice.elem).array(),
            syn::Type::Tuple(tuple) if tuple.elems.is_empty() => return Type::Void,
            _ => last_segment(ty),
        };
        let Some(segment) = segment else { return Type::Unknown };
        let parameter = match &segment.arguments {
            syn::PathArguments::AngleBracketed(generics) => match generics.args.first() {
                Some(syn::GenericArgument::Type(parameter)) => inner(parameter),
                _ => Type::Unknown,
            },
            _ => Type::Unknown,
        };
        let name = segment.ident.to_string();
        if let Some(alias) = self.aliases.get(&name) {
            return self.site_type(&alias.ty, &parameter, depth + 1);
        }
        match name.as_str() {
            "i32" | "u8" => Type::Integer,
            "i64" | "u32" | "u64" | "usize" | "isize" => Type::Long,
            "f32" | "f64" => Type::Double,
            "bool" => Type::Boolean,
            "char" => Type::Character,
            "String" | "str" => Type::String,
            "Vec" => parameter.array(),
            "ListNode" => Type::ListNode,
            "TreeNode" => Type::TreeNode,
            "NestedInteger" => Type::NestedInteger,
            "Option" | "Box" | "Rc" | "RefCell" if matches!(parameter, Type::ListNode | Type::TreeNode) => parameter,
            _ if name.len() == 1 => argument.clone(),
            _ => Type::Unknown,
        }
    }
}

impl Convention {
    pub fn of(signature: &syn::Signature) -> Convention {
        Convention {
            line: signature.ident.span().start().line,
            takes_self: signature.receiver().is_some(),
            is_unsafe: matches!(signature.safety, syn::Safety::Unsafe(_)),
            params: typed_params(signature).map(passing).collect(),
        }
    }
}

pub fn last_segment(ty: &syn::Type) -> Option<&syn::PathSegment> {
    match ty {
        syn::Type::Path(path) => path.path.segments.last(),
        _ => None,
    }
}

pub fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        syn::Meta::List(list) => list.path.is_ident("cfg") && list.tokens.to_string() == "test",
        meta => meta.path().is_ident("test"),
    })
}

fn passing(typed: &syn::PatType) -> Passing {
    let syn::Type::Reference(reference) = &*typed.ty else {
        return Passing { borrow: Borrow::None, holder: "_".to_owned() };
    };
    let holder = match &*reference.elem {
        syn::Type::Slice(_) => "Vec<_>",
        other if last_segment(other).is_some_and(|segment| segment.ident == "str") => "String",
        _ => "_",
    };
    let borrow = if reference.mutability.is_some() { Borrow::Mutable } else { Borrow::Shared };
    Passing { borrow, holder: holder.to_owned() }
}

fn typed_params(signature: &syn::Signature) -> impl Iterator<Item = &syn::PatType> {
    signature.inputs.iter().filter_map(|input| match input {
        syn::FnArg::Typed(typed) => Some(typed),
        syn::FnArg::Receiver(_) => None,
    })
}

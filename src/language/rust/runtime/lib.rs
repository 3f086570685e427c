//! The runtime of Rust solutions; see `../../PROTOCOL.md`. It is built once, optimised, and each
//! solution's driver calls into it, so whatever is generic here is kept small.

mod call;
mod decode;
mod encode;
mod meter;
mod nodes;
mod serve;
mod support;
mod system;

pub use call::Call;
pub use decode::{Decode, Reader};
pub use encode::Encode;
pub use nodes::{ListNode, Tree, TreeNode, node_value};
pub use serve::{Driver, break_rule, exceed_budget, serve};
pub use support::{Json, Rng};

// As a shared object, this library is loaded before std, so its allocator is the one that is found.
#[global_allocator]
static ALLOCATOR: meter::Counting = meter::Counting;

//! The runtime of Rust solutions; see `../PROTOCOL.md`. It is built once, optimised, and each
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
pub use meter::Counting;
pub use nodes::{ListNode, Tree, TreeNode, node_value};
pub use serve::{break_rule, serve};
pub use support::{Json, Rng};

// Where std is linked dynamically, only the executable can replace its allocator.
#[cfg(not(ojay_shared))]
#[global_allocator]
static ALLOCATOR: Counting = Counting;

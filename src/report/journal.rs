//! The reports of `journal`.

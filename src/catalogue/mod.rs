//! The problems that ojay ships.

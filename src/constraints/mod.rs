//! What a problem allows: its constraints, read and evaluated.

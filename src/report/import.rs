//! The reports of `import`.

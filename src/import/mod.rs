//! Making problems and cases out of what the site shows.

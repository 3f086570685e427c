pub fn stress() {}
pub fn journal() {}
pub fn every_command() {}

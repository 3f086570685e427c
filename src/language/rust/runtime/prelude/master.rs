pub struct Master {
    secret: String,
    words: Vec<String>,
    allowed: u32,
    guesses: std::cell::Cell<u32>,
    found: std::cell::Cell<bool>,
}

impl Master {
    pub fn guess(&self, word: String) -> i32 {
        self.guesses.set(self.guesses.get() + 1);
        if self.guesses.get() > self.allowed {
            ojay_runtime::exceed_budget("guess", self.allowed);
        }
        if !self.words.contains(&word) {
            return -1;
        }
        self.found.set(self.found.get() || word == self.secret);
        word.chars().zip(self.secret.chars()).filter(|(a, b)| a == b).count() as i32
    }
}

pub fn ojay_hidden(call: &mut ojay_runtime::Call, solve: fn(Vec<String>, &Master)) {
    let secret = call.arg();
    let words = call.arg();
    let allowed = call.arg();
    let master = Master { secret, words, allowed, guesses: Default::default(), found: Default::default() };
    let words = master.words.clone();
    call.start();
    solve(words, &master);
    call.stop();
    if !master.found.get() {
        ojay_runtime::break_rule("never-guessed");
    }
    call.answer(&"You guessed the secret word correctly.");
}

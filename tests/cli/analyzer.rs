//! Just enough of an editor to ask a real rust-analyzer about a file.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, thread};

use serde_json::{Value, json};

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(300);
/// Where `.ci/editor` puts the server, and the source of std that it needs.
const DEBIAN: (&str, &str) = ("/usr/bin/rust-analyzer", "/usr/lib/rustlib/src/rust/library");

pub struct Analyzer {
    server: Child,
    messages: Receiver<Value>,
    sent: u64,
}

impl Analyzer {
    /// Opens a folder and waits until it is loaded. `None` where there is no server, except in CI.
    pub fn open(root: &Path, options: Value) -> Option<Analyzer> {
        let Some(mut command) = find() else {
            assert!(env::var_os("CI").is_none(), "there is no rust-analyzer; run .ci/editor");
            // Past the harness, which hides what a passing test prints.
            _ = writeln!(std::io::stderr(), "skipped: there is no rust-analyzer; .ci/editor installs one");
            return None;
        };
        command.current_dir(root).env_remove("CARGO_TARGET_DIR").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut server = command.stderr(Stdio::null()).spawn().unwrap();
        let messages = read_messages(server.stdout.take().unwrap());
        let mut analyzer = Analyzer { server, messages, sent: 0 };
        let capabilities = json!({"experimental": {"serverStatusNotification": true}});
        let params = json!({"rootUri": uri(root), "capabilities": capabilities, "initializationOptions": options});
        analyzer.request("initialize", params);
        analyzer.notify("initialized", json!({}));
        analyzer.wait(|message| message["params"]["quiescent"] == true);
        Some(analyzer)
    }

    /// What is offered at the `$0` in `text`, typed into the file and not saved.
    pub fn completions(&mut self, file: &Path, text: &str) -> Vec<String> {
        let before = text.split_once("$0").unwrap().0;
        let position = json!({"line": before.lines().count() - 1, "character": before.lines().last().unwrap().len()});
        let params = json!({"textDocument": {"uri": uri(file)}, "position": position});
        self.ask(file, &text.replace("$0", ""), "textDocument/completion", params, "label")
    }

    /// The server's own errors for `text`, typed into the file and not saved.
    pub fn errors(&mut self, file: &Path, text: &str) -> Vec<String> {
        self.ask(file, text, "textDocument/diagnostic", json!({"textDocument": {"uri": uri(file)}}), "message")
    }

    /// Saves a file, and waits for rustc's error with this code in it.
    pub fn save_and_expect(&mut self, file: &Path, text: &str, code: &str) {
        // As in an editor, the server has taken in the text before it hears of the save.
        self.type_in(file, text);
        self.request("textDocument/diagnostic", json!({"textDocument": {"uri": uri(file)}}));
        std::fs::write(file, text).unwrap();
        self.notify("textDocument/didSave", json!({"textDocument": {"uri": uri(file)}}));
        self.wait(|message| {
            let mut found = message["params"]["diagnostics"].as_array().into_iter().flatten();
            message["params"]["uri"] == uri(file)
                && found.any(|error| error["source"] == "rustc" && error["code"] == code)
        });
    }

    fn ask(&mut self, file: &Path, text: &str, method: &str, params: Value, key: &str) -> Vec<String> {
        self.type_in(file, text);
        let result = self.request(method, params);
        self.notify("textDocument/didClose", json!({"textDocument": {"uri": uri(file)}}));
        result["items"].as_array().into_iter().flatten().map(|item| item[key].as_str().unwrap().to_owned()).collect()
    }

    fn type_in(&mut self, file: &Path, text: &str) {
        let document = json!({"uri": uri(file), "languageId": "rust", "version": 1, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": document}));
    }

    fn request(&mut self, method: &str, params: Value) -> Value {
        loop {
            self.sent += 1;
            let id = self.sent;
            self.send(json!({"id": id, "method": method, "params": params}));
            let reply = self.wait(|message| message["id"] == id && message["method"].is_null());
            // These two say that something changed meanwhile, and to ask again.
            if !matches!(reply["error"]["code"].as_i64(), Some(-32801 | -32802)) {
                return reply["result"].clone();
            }
        }
    }

    fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({"method": method, "params": params}));
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        let body = message.to_string();
        write!(self.server.stdin.as_ref().unwrap(), "Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    }

    fn wait(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.messages.recv_timeout(PATIENCE).expect("rust-analyzer is silent"))
            .find(wanted)
            .unwrap()
    }
}

impl Drop for Analyzer {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

/// rustup puts a `rust-analyzer` on `PATH` even where the component is not installed.
fn find() -> Option<Command> {
    let runs = |program| Command::new(program).arg("--version").output().is_ok_and(|output| output.status.success());
    let program = [DEBIAN.0, "rust-analyzer"].into_iter().find(|program| runs(*program))?;
    let mut command = Command::new(program);
    if Path::new(DEBIAN.1).exists() {
        command.env("RUST_SRC_PATH", DEBIAN.1);
    }
    Some(command)
}

fn read_messages(stream: impl Read + Send + 'static) -> Receiver<Value> {
    let (sender, messages) = mpsc::channel();
    let mut stream = BufReader::new(stream);
    thread::spawn(move || -> Option<()> {
        loop {
            let header = stream.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).last()?;
            let mut body = vec![0; header.strip_prefix("Content-Length: ")?.parse().ok()?];
            stream.read_exact(&mut body).ok()?;
            sender.send(serde_json::from_slice(&body).ok()?).ok()?;
        }
    });
    messages
}

fn uri(path: &Path) -> String {
    format!("file://{}", path.display())
}

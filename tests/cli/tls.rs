//! ojay is built with TLS, which the site needs and a test server on loopback does not.

use std::io::Read;
use std::net::TcpListener;

use crate::support::{Folder, Ran};

#[test]
fn an_https_endpoint_is_sent_a_handshake() {
    const HANDSHAKE: u8 = 22;
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}/", listener.local_addr().unwrap());
    let first = std::thread::spawn(move || {
        let mut first = [0];
        listener.accept().unwrap().0.read_exact(&mut first).unwrap();
        first
    });
    let folder = Folder::new();
    let mut new = folder.command(&["new", "two-sum"]);
    Ran::from(new.env("OJAY_LEETCODE_URL", url).env("NO_PROXY", "*").output().unwrap())
        .exits(2)
        .omits("CryptoProvider");
    assert_eq!(first.join().unwrap(), [HANDSHAKE]);
}

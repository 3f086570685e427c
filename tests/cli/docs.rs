//! The commands in the README and under `docs/` run, and exit as they say.

use std::fs;
use std::path::PathBuf;

use crate::support::repository;

fn pages() -> Vec<PathBuf> {
    let files =
        [repository().to_owned(), repository().join("docs")].into_iter().flat_map(|dir| fs::read_dir(dir).unwrap());
    files.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|end| end == "md")).collect()
}

/// Each page runs in a new practice folder. A line that ends in `# exits N` must do so.
#[cfg(unix)]
#[test]
fn commands_run() {
    let mut count = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
        let folder = crate::support::Folder::bare();
        folder.run(&["init"]).exits(0);
        for line in blocks.flat_map(str::lines).filter_map(|line| line.trim_start().strip_prefix("$ ")) {
            let code = line.rsplit_once("exits ").map_or(0, |(_, code)| code.trim().parse().unwrap());
            let ojay = folder.command(&[]);
            let mut shell = std::process::Command::new("sh");
            shell.args(["-c", &format!("ojay() {{ \"$0\" \"$@\"; }}; {line}")]).arg(ojay.get_program());
            shell.current_dir(folder.root()).envs(ojay.get_envs().filter_map(|(name, value)| Some((name, value?))));
            let ran = crate::support::Ran::from(shell.output().unwrap());
            assert_eq!(ran.code, code, "{}: {line}\n{ran}", page.display());
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = pulldown_cmark::Parser::new(&text).filter_map(|event| match event {
            pulldown_cmark::Event::Start(
                pulldown_cmark::Tag::Link { dest_url, .. } | pulldown_cmark::Tag::Image { dest_url, .. },
            ) => Some(dest_url),
            _ => None,
        });
        for target in targets.filter(|target| !target.starts_with("http")) {
            let file = page.with_file_name(target.split('#').next().unwrap());
            assert!(file.exists(), "{} links to {target}", page.display());
        }
    }
}

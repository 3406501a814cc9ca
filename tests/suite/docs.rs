//! The `console` examples of the README and the docs print what they show.
//!
//! Each fence runs as one bash script, with the programs on PATH and stderr joined to stdout. A
//! command starts with `$ ` and goes on for as many lines as bash needs. The fences of one page
//! share a scratch folder, which has links to everything at the project's top.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::run::{binary, files_in, project, scratch};

fn fences(page: &str) -> impl Iterator<Item = &str> {
    let opened = page.split("```console\n").skip(1);
    opened.map(|rest| rest.split("```").next().unwrap())
}

fn is_complete(command: &str) -> bool {
    let parsed = Command::new("bash")
        .args(["-n", "-c", command])
        .output()
        .unwrap();
    parsed.stderr.is_empty() && !command.ends_with('\\')
}

/// A script that prints each command of `fence` before running it, without changing `$?`.
fn script(fence: &str) -> String {
    let mut script = String::from(
        "exec 2>&1\nshow() { local code=$?; printf '$ %s\\n' \"$1\"; return $code; }\n",
    );
    let mut lines = fence.lines();
    while let Some(line) = lines.next() {
        let Some(mut command) = line.strip_prefix("$ ").map(str::to_owned) else {
            continue;
        };
        while !is_complete(&command) {
            command = format!("{command}\n{}", lines.next().expect("the command ends"));
        }
        script += &format!("show '{}'\n{command}\n", command.replace('\'', r"'\''"));
    }
    script
}

fn transcript(fence: &str, folder: &Path) -> String {
    let programs = binary("mines").parent().unwrap().display();
    let ran = Command::new("bash")
        .args(["-c", &script(fence)])
        .env(
            "PATH",
            format!("{programs}:{}", std::env::var("PATH").unwrap()),
        )
        .env("LC_ALL", "C")
        .current_dir(folder)
        .stdin(Stdio::null())
        .output();
    String::from_utf8_lossy(&ran.unwrap().stdout).into_owned()
}

#[test]
fn every_console_example_prints_what_it_shows() {
    let mut pages = files_in(&project("docs"), "md");
    pages.extend(files_in(&project(""), "md"));
    let (mut examples, mut faults) = (0, Vec::new());
    for page in pages {
        let folder = scratch();
        for entry in fs::read_dir(project("")).unwrap().flatten() {
            std::os::unix::fs::symlink(entry.path(), folder.join(entry.file_name())).unwrap();
        }
        for fence in fences(&fs::read_to_string(&page).unwrap().replace("\r\n", "\n")) {
            examples += 1;
            let found = transcript(fence, &folder);
            if found != fence {
                faults.push(format!(
                    "{} shows\n{fence}but gives\n{found}",
                    page.display()
                ));
            }
        }
        fs::remove_dir_all(folder).unwrap();
    }
    assert!(examples > 0 && faults.is_empty(), "\n{}", faults.join("\n"));
}

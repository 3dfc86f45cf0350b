use std::process::Command;

use crate::folder::{Folder, assert_has, succeeded};

#[test]
fn a_copy_of_each_built_in_scenario_loads_as_the_original_does() {
    let folder = Folder::with("");
    for name in flak_scenario::Scenario::BUILT_IN {
        assert_has(&folder.stdout(&format!("new {name} mine/my-{name}")), &format!("flak run mine/my-{name}.toml"));
        let hash =
            |scenario: &str| folder.json(&format!("run {scenario} --set duration=0.5 --json"))["state_hash"].clone();
        assert_eq!(hash(&format!("mine/my-{name}.toml")), hash(name));
    }
}

#[test]
fn new_never_overwrites() {
    let folder = Folder::with("mine");
    assert_has(&folder.refusal("new duel a.toml"), "`a.toml` is there already");
    folder.write("hut.obj", "mine");
    assert_has(&folder.refusal("new range"), "`hut.obj` is there already");
    assert_has(&folder.refusal("new destroyr"), "destroyer");
    assert_eq!((folder.read("a.toml"), folder.read("hut.obj"), folder.file_count()), ("mine".into(), "mine".into(), 2));
    assert_has(&folder.stdout("new"), "Made duel.toml, flak.schema.json");
    assert!(folder.read("duel.toml").starts_with("#:schema ./flak.schema.json\n"));
    assert_eq!(folder.read("flak.schema.json"), folder.stdout("schema"));
}

#[test]
fn bash_completes_commands_flags_and_values() {
    let folder = Folder::with("");
    folder.write("flak.bash", folder.stdout("completions bash"));
    for (line, expected) in [("sw", "sweep"), ("sweep --sh", "--shard"), ("new dest", "destroyer")] {
        let script = format!(
            "source flak.bash; COMP_WORDS=(flak {line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _flak flak \"${{COMP_WORDS[COMP_CWORD]}}\" \"${{COMP_WORDS[COMP_CWORD - 1]}}\"; echo \"${{COMPREPLY[@]}}\""
        );
        let output = Command::new("bash").args(["-c", &script]).current_dir(folder.path("")).output().unwrap();
        assert_eq!(succeeded(output).trim(), expected);
    }
    for shell in ["zsh", "fish", "PowerShell", "elvish"] {
        assert_has(&folder.stdout(&format!("completions {shell}")), "shard");
    }
}

#[test]
fn playing_a_built_in_scenario_beside_a_copy_of_it_is_warned_of() {
    let folder = Folder::with("");
    let warnings = |arguments| String::from_utf8(folder.command(arguments).output().unwrap().stderr).unwrap();
    assert_eq!(warnings("check duel"), "");
    folder.stdout("new duel");
    assert_has(&warnings("check duel"), "for your own, write `duel.toml`");
    assert_eq!(warnings("check duel.toml"), "");
}

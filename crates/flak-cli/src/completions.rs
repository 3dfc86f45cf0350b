//! `flak completions`

use clap_complete::Shell;

use crate::failure::Failure;
use crate::output;

/// Print the script that completes flak's commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "For example, put this in ~/.bashrc:\n  source <(flak completions bash)")]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "flak", &mut script);
    output::print(&String::from_utf8_lossy(&script))
}

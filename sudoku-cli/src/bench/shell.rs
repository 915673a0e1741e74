//! A shell command that can be ended together with all that it has started.

use std::io;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

pub struct Shell {
    /// Its standard input and output are pipes.
    pub child: Child,
    /// Leads the process group, and kills it when its own input ends. That happens however we
    /// end, and so covers Ctrl-C, which the terminal sends to our group alone.
    #[cfg(unix)]
    keeper: Child,
}

#[cfg(unix)]
impl Shell {
    /// Gives the moment at which the command itself was started.
    pub fn start(command: &str) -> io::Result<(Self, Instant)> {
        use std::os::unix::process::CommandExt;

        let sh = |script, group| {
            let mut sh = Command::new("sh");
            sh.args(["-c", script]).process_group(group);
            sh.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
        };
        let keeper = sh("read -r _; kill -s KILL 0", 0)?;
        let started = Instant::now();
        Ok((Self { child: sh(command, keeper.id().cast_signed())?, keeper }, started))
    }

    pub fn end(mut self) -> io::Result<()> {
        // To wait for a child closes its input.
        self.keeper.wait()?;
        self.child.kill()?;
        self.child.wait().map(drop)
    }
}

#[cfg(windows)]
impl Shell {
    /// Gives the moment at which the command was started.
    pub fn start(command: &str) -> io::Result<(Self, Instant)> {
        use std::os::windows::process::CommandExt;

        // `cmd` does not undo the escapes that `Command::arg` adds. With `/S` it takes off the outer
        // quotes, and runs the rest as it was typed.
        let mut cmd = Command::new("cmd");
        cmd.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
        let started = Instant::now();
        Ok((Self { child: cmd.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()? }, started))
    }

    pub fn end(mut self) -> io::Result<()> {
        Command::new("taskkill")
            .args(["/T", "/F", "/PID", &self.child.id().to_string()])
            .output()?;
        self.child.wait().map(drop)
    }
}

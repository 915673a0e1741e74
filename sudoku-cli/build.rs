//! On Linux, links the unwinder into the binary, as `gcc -static-libgcc` would. Loading it as a
//! shared library is about a twelfth of the time of a process that solves one puzzle.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = env::var("TARGET").unwrap_or_default();
    // `cc` speaks only for a native build with the default linker.
    let links_with_cc =
        env::var("HOST").is_ok_and(|host| host == target) && env::var_os("RUSTC_LINKER").is_none();
    if target.ends_with("-linux-gnu") && links_with_cc && has_static_unwinder() {
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
}

/// For a file that it does not find, `cc` prints the bare name.
fn has_static_unwinder() -> bool {
    let reply = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output();
    reply.is_ok_and(|it| Path::new(String::from_utf8_lossy(&it.stdout).trim()).is_absolute())
}

//! `include_dir!` does not tell Cargo what it read, so an edit to the knowledge would go unseen.

fn main() {
    println!("cargo::rerun-if-changed=knowledge");
}

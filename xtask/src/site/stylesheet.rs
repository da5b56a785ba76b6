//! Joins the stylesheets, so that a page needs one request for them.

use std::path::Path;

use anyhow::{Context, Result};
use fs_err as fs;

/// The text of `main.scss` in `folder`, with each `@use "x.css";` replaced by that file.
pub(super) fn bundle(folder: &Path) -> Result<String> {
    let mut css = String::new();
    let main = fs::read_to_string(folder.join("main.scss"))?;
    for line in main.lines().filter(|line| !line.starts_with("//")) {
        match line.trim().strip_prefix("@use") {
            Some(rest) => {
                let name = quoted_name(rest).with_context(|| {
                    format!("main.scss: expected `@use \"name.css\";` but found `{line}`")
                })?;
                css += &fs::read_to_string(folder.join(name))?;
            }
            None => css += line,
        }
        css.push('\n');
    }
    Ok(css)
}

fn quoted_name(text: &str) -> Option<&str> {
    text.trim_start().strip_prefix('"')?.strip_suffix("\";")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundled(main: &str) -> Result<String> {
        let folder = tempfile::tempdir()?;
        for (name, css) in [("main.scss", main), ("a.css", "a {}"), ("b.css", "b {}")] {
            fs::write(folder.path().join(name), css)?;
        }
        bundle(folder.path())
    }

    #[test]
    fn imports_are_joined_in_order() {
        let css = bundled("// A list.\n/* all */\n@use \"b.css\";\r\n@use \"a.css\";\n").unwrap();
        assert_eq!(css, "/* all */\nb {}\na {}\n");
    }

    #[test]
    fn a_bad_import_is_named() {
        for main in ["@use \"typo.css\";", "@use url(typo.css);"] {
            assert!(bundled(main).unwrap_err().to_string().contains("typo.css"));
        }
    }
}

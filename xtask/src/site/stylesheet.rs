//! Joins the stylesheets, so that a page needs one request for them.

use std::path::Path;

use anyhow::{Context, Result};
use fs_err as fs;

/// The text of `main.css` in `folder`, with each `@import "x.css";` replaced by that file.
pub(super) fn bundle(folder: &Path) -> Result<String> {
    let mut css = String::new();
    for line in fs::read_to_string(folder.join("main.css"))?.lines() {
        match line.trim().strip_prefix("@import") {
            Some(rest) => {
                let name = quoted_name(rest).with_context(|| {
                    format!("main.css: expected `@import \"name.css\";` but found `{line}`")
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
        for (name, css) in [("main.css", main), ("a.css", "a {}"), ("b.css", "b {}")] {
            fs::write(folder.path().join(name), css)?;
        }
        bundle(folder.path())
    }

    #[test]
    fn imports_are_joined_in_order() {
        let css = bundled("/* all */\n@import \"b.css\";\r\n@import \"a.css\";\n").unwrap();
        assert_eq!(css, "/* all */\nb {}\na {}\n");
    }

    #[test]
    fn a_bad_import_is_named() {
        for main in ["@import \"typo.css\";", "@import url(typo.css);"] {
            assert!(bundled(main).unwrap_err().to_string().contains("typo.css"));
        }
    }
}

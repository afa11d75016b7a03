//! The folder that a resource URI names, in each form that hosts send.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

use super::Error;

/// Finds the folder of a `file:` URI or a plain path.
pub(super) fn resource_folder(location: &str) -> Result<PathBuf, Error> {
    let path = path_part(location, cfg!(windows));
    // Some hosts do not encode the path, and then `%20` may be part of a folder's name.
    let decoded = percent_decode_str(&path).decode_utf8_lossy();
    [&*decoded, &*path]
        .into_iter()
        .map(PathBuf::from)
        .find(|folder| folder.is_dir())
        .ok_or_else(|| Error::ResourceLocation(location.into()))
}

fn path_part(location: &str, windows: bool) -> String {
    let Some(rest) = strip_prefix_in_any_case(location, "file:") else {
        return location.into();
    };
    let rest = strip_prefix_in_any_case(rest, "//localhost/").map_or(rest.into(), |path| format!("/{path}"));
    let bare = rest.trim_start_matches('/');
    let slashes = rest.len() - bare.len();
    if windows && matches!(bare.as_bytes(), [_, b':', ..] | [_, b'%', b'3', b'A' | b'a', ..]) {
        bare.into()
    } else if windows && (slashes == 2 || slashes >= 4) {
        // A network share: file://server/share, or file:////server/share.
        format!("//{bare}")
    } else {
        format!("/{bare}")
    }
}

fn strip_prefix_in_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unix_forms_name_the_same_folder() {
        for location in
            ["file:///a/b", "file:////a/b", "file:/a/b", "FILE://localhost/a/b", "file://a/b", "/a/b"]
        {
            assert_eq!(path_part(location, false), "/a/b", "{location}");
        }
    }

    #[test]
    fn windows_forms_keep_their_drive_or_server() {
        for location in ["file:///C:/a", "file:/C:/a", "file://C:/a", "file://localhost/C:/a", "C:/a"] {
            assert_eq!(path_part(location, true), "C:/a", "{location}");
        }
        assert_eq!(path_part("file:///c%3A/a", true), "c%3A/a");
        for location in ["file://server/share", "file:////server/share"] {
            assert_eq!(path_part(location, true), "//server/share", "{location}");
        }
    }
}

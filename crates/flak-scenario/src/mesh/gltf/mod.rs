//! glTF 2.0, as JSON or in the GLB container. Section numbers are those of the Khronos specification.

mod buffers;
mod document;
mod scene;
mod size;
mod skin;

use std::path::Path;

use super::Model;
use crate::error::{Error, Result};
use crate::read::text;
use crate::resolver::Resolver;
use buffers::Buffers;
use document::{Document, Header};

pub(super) const GLB_MAGIC: &[u8] = b"glTF";

/// A required extension with one of these in its name changes nothing that this reader gets wrong.
const HARMLESS: [&str; 6] = ["texture", "material", "light", "image", "animation", "KHR_mesh_quantization"];

pub(super) fn read(bytes: &[u8], path: &Path, resolver: &mut dyn Resolver) -> Result<Model> {
    let (json, binary) = if bytes.starts_with(GLB_MAGIC) { chunks(bytes)? } else { (bytes, None) };
    // Some exporters pad the JSON chunk with zeros.
    let json = if binary.is_some() { &json[..json.iter().rposition(|&b| b != 0).map_or(0, |i| i + 1)] } else { json };
    let json = text::decode(json).map_err(|_| Error::new("it is not a glTF or GLB file"))?;
    let invalid = |error: serde_json::Error| {
        Error::new(if error.is_eof() { format!("it is cut off: {error}") } else { format!("not valid glTF: {error}") })
    };
    let version = serde_json::from_str::<Header>(&json).map_err(invalid)?.asset.version;
    if !version.starts_with('2') {
        return Err(old_version(version));
    }
    let document: Document = serde_json::from_str(&json).map_err(invalid)?;
    if let Some(name) = document.extensions_required.iter().find(|name| !HARMLESS.iter().any(|h| name.contains(h))) {
        return Err(unsupported(name));
    }
    scene::flatten(&document, &mut Buffers::new(&document, binary, path, resolver))
}

/// A GLB's JSON chunk and its binary chunk (§4.4).
fn chunks(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>)> {
    let cut_off = |needed: usize| Error::new(format!("it is cut off: it has {} bytes of {needed}", bytes.len()));
    let slice = |start: usize, length: usize| {
        let end = start.saturating_add(length);
        bytes.get(start..end).ok_or_else(|| cut_off(end))
    };
    let word = |at: usize| slice(at, 4).map(|b| u32::from_le_bytes([b[0], b[1], b[2], b[3]]) as usize);
    let (version, length) = (word(4)?, word(8)?);
    if version != 2 {
        return Err(old_version(version));
    }
    slice(0, length)?;
    if slice(16, 4)? != b"JSON" {
        return Err(Error::new("not valid GLB: its first chunk is not JSON"));
    }
    let json = slice(20, word(12)?)?;
    let next = 20 + json.len();
    let has_binary = next + 8 <= length && slice(next + 4, 4)? == b"BIN\0";
    Ok((json, if has_binary { Some(slice(next + 8, word(next)?)?) } else { None }))
}

fn old_version(version: impl std::fmt::Display) -> Error {
    Error::new(format!("it is glTF version {version}")).with_hint("export it as glTF 2.0".to_owned())
}

fn unsupported(extension: &str) -> Error {
    let without = if extension.contains("compression") { "compression" } else { "that extension" };
    Error::new(format!("it needs {extension}, which is not supported"))
        .with_hint(format!("export it without {without}"))
}

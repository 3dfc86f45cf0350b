//! What belongs to no object.

use super::*;

/// How a call went. After any but `Ok`, `flak_last_error` says why.
#[choice]
pub enum Status {
    /// It was done.
    Ok,
    /// A pointer that is needed is null.
    Null,
    /// A handle names nothing, or an object has been destroyed.
    Stale,
    /// A value makes no sense or is past a limit, or a file of definitions has a fault.
    Invalid,
    /// The world holds as many of something as it can.
    Full,
    /// Bytes are not the snapshot or the replay that they were given as.
    Unreadable,
    /// The array is too short. It has the first items, and the count says how many there are.
    NoRoom,
    /// Another thread, or a call that has not returned, is using the object.
    Busy,
    /// The program was built with the header of another version than this library.
    NewerHeader,
    /// flak has a bug. The object can still be read and destroyed, but not changed.
    Panic,
}

pub struct Library;

#[export]
impl Library {
    /// The library's version, such as "0.1.0".
    fn version() -> Text {
        const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "\0");
        std::ffi::CStr::from_bytes_with_nul(VERSION.as_bytes()).unwrap_or_default().into()
    }

    /// The size of a struct, given as "Shot", or the offset of a field, given as "Shot.from". It is for bindings
    /// that cannot read the header.
    fn layout(name: Text) -> Result<Count> {
        const LAYOUTS: &[(&str, usize)] = flak_bindgen::layouts!();
        let name = name.take()?;
        let found = LAYOUTS.iter().find(|(known, _)| *known == name).map(|(_, bytes)| Count::give(bytes));
        found.ok_or_else(|| Error::invalid(format_args!("there is no struct or field `{name}`")))
    }

    /// A photosensitivity warning, for a game to show at every launch.
    fn flash_warning() -> Result<Text> {
        Ok(Text::give(flak_feel::WARNING))
    }
}

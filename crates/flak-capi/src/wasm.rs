//! Memory for a JavaScript host to put arguments and results in.

use std::alloc::{Layout, alloc_zeroed, dealloc};

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), 8).ok()
}

/// `size` zeroed bytes, or null.
#[unsafe(no_mangle)]
pub extern "C" fn flak_allocate(size: usize) -> *mut u8 {
    // SAFETY: The size is not 0.
    layout(size).map_or(std::ptr::null_mut(), |layout| unsafe { alloc_zeroed(layout) })
}

/// # Safety
/// `bytes` is null, or is what `flak_allocate` gave for this size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flak_release(bytes: *mut u8, size: usize) {
    if let Some(layout) = layout(size).filter(|_| !bytes.is_null()) {
        // SAFETY: As above.
        unsafe { dealloc(bytes, layout) };
    }
}

//! Lists that are kept in order.

/// Puts an item in a sorted list that has each once, or takes it out.
pub(crate) fn enlist<T: Ord>(list: &mut Vec<T>, item: T, listed: bool) {
    match list.binary_search(&item) {
        Err(place) if listed => list.insert(place, item),
        Ok(place) if !listed => _ = list.remove(place),
        _ => {}
    }
}

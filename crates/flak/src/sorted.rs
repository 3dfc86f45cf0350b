//! Lists that are kept in order.

use crate::Event;

/// Puts an item in a sorted list that has each once, or takes it out.
pub(crate) fn enlist<T: Ord>(list: &mut Vec<T>, item: T, listed: bool) {
    match list.binary_search(&item) {
        Err(place) if listed => list.insert(place, item),
        Ok(place) if !listed => _ = list.remove(place),
        _ => {}
    }
}

/// Adds an event to those that are in order of time and id.
pub(crate) fn insert_event(events: &mut Vec<Event>, event: Event) {
    events.insert(events.partition_point(|other| (other.time, other.id) < (event.time, event.id)), event);
}

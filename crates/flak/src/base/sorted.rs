//! Lists that are kept in order.

use std::cmp::Ordering;

/// Puts an item in a sorted list that has each once, or takes it out.
pub(crate) fn enlist<T: Ord>(list: &mut Vec<T>, item: T, listed: bool) {
    match list.binary_search(&item) {
        Err(place) if listed => list.insert(place, item),
        Ok(place) if !listed => _ = list.remove(place),
        _ => {}
    }
}

/// Sorts by a total order, in which only identical items tie, so that any algorithm gives the same list.
///
/// The standard library's sort adds about 6 kB of code wherever it is called. In WebAssembly, which is downloaded, these
/// use a Shellsort instead. That is slower on long lists, so one that takes much of a step keeps `sort_unstable`.
pub(crate) trait TotalSort<T> {
    fn sort_total_by(&mut self, order: impl FnMut(&T, &T) -> Ordering);
    fn sort_total_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);
    fn sort_total(&mut self)
    where
        T: Ord;
}

impl<T> TotalSort<T> for [T] {
    fn sort_total_by(&mut self, mut order: impl FnMut(&T, &T) -> Ordering) {
        if cfg!(target_family = "wasm") {
            shellsort(self, |a, b| order(a, b).is_lt());
        } else {
            self.sort_unstable_by(order);
        }
    }

    fn sort_total_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        if cfg!(target_family = "wasm") {
            shellsort(self, |a, b| key(a) < key(b));
        } else {
            self.sort_unstable_by_key(key);
        }
    }

    fn sort_total(&mut self)
    where
        T: Ord,
    {
        if cfg!(target_family = "wasm") { shellsort(self, T::lt) } else { self.sort_unstable() }
    }
}

/// Insertion sorts over gaps that shrink to 1. A list that is in order already takes one pass.
fn shellsort<T>(items: &mut [T], mut is_less: impl FnMut(&T, &T) -> bool) {
    let mut gap = if items.is_sorted_by(|a, b| !is_less(b, a)) { 0 } else { items.len() };
    while gap > 1 {
        // Odd gaps mix the items in even places with those in odd ones.
        gap = (gap / 7 * 3) | 1;
        for mut place in gap..items.len() {
            while place >= gap && is_less(&items[place], &items[place - gap]) {
                items.swap(place, place - gap);
                place -= gap;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::shellsort;

    #[test]
    fn shellsort_agrees_with_the_standard_sort_and_is_never_quadratic() {
        let mut random = fastrand::Rng::with_seed(1);
        for len in (0..100).chain([1000, 30_000]) {
            let lists: [Vec<usize>; 5] = [
                (0..len).collect(),
                (0..len).rev().collect(),
                (0..len).map(|place| place % 2 * len + place).collect(),
                (0..len).map(|_| random.usize(..4)).collect(),
                (0..len).map(|_| random.usize(..)).collect(),
            ];
            for mut list in lists {
                let (mut expected, mut comparisons) = (list.clone(), 0);
                expected.sort_unstable();
                shellsort(&mut list, |a, b| {
                    comparisons += 1;
                    a < b
                });
                assert_eq!(list, expected);
                assert!(comparisons <= 40 * len, "{comparisons} comparisons for {len} items");
            }
        }
    }
}

use std::sync::{Mutex, PoisonError};

/// Values that last as long as the program, one for each key. So options and positions can point
/// to a game's numbers and still be `Copy`, for some hundred bytes a different set.
pub struct Kept<T: ?Sized + 'static>(Mutex<Vec<(&'static str, &'static T)>>);

impl<T: ?Sized> Kept<T> {
    #[expect(clippy::new_without_default, reason = "it is only ever a static")]
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// The value for `key`. The first time, `make` makes it.
    pub fn get(&self, key: &str, make: impl FnOnce(&'static str) -> &'static T) -> &'static T {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = kept.binary_search_by_key(&key, |(key, _)| key).unwrap_or_else(|place| {
            let key: &'static str = key.to_owned().leak();
            kept.insert(place, (key, make(key)));
            place
        });
        kept[place].1
    }
}

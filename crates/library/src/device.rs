/// What the library needs of a browser. Other tabs, and other sites of the same origin, write to
/// the same store at any time.
pub trait Device {
    /// The keys that start with `prefix`, each with at least the first `length` characters of its
    /// value.
    fn heads(&self, prefix: &str, length: usize) -> Vec<(String, String)>;

    fn get(&self, key: &str) -> Option<String>;

    /// A failure leaves the old value.
    fn set(&self, key: &str, value: &str) -> Result<(), StoreError>;

    fn remove(&self, key: &str);

    /// In milliseconds since 1970.
    fn now(&self) -> u64;

    /// For a seed or an id.
    fn random_number(&self) -> u64;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Blocked,
    Full,
}

//! Chained setters for definition structs, which cannot be written as literals because they may gain fields.

/// Writes `fn field(self, value) -> Self` for each field. `into` converts the value, and `some` wraps it.
macro_rules! setters {
    ($($how:ident $field:ident: $type:ty),* $(,)?) => {$(setters!(@$how $field $type);)*};
    (@set $field:ident $type:ty) => { setters!(@write $field, $type, $field); };
    (@some $field:ident $type:ty) => { setters!(@write $field, $type, Some($field)); };
    (@into $field:ident $type:ty) => { setters!(@write $field, impl Into<$type>, $field.into()); };
    (@some_into $field:ident $type:ty) => { setters!(@write $field, impl Into<$type>, Some($field.into())); };
    (@write $field:ident, $type:ty, $value:expr) => {
        #[doc = concat!("Sets [`", stringify!($field), "`](Self#structfield.", stringify!($field), ").")]
        #[must_use]
        #[inline]
        pub fn $field(mut self, $field: $type) -> Self {
            self.$field = $value;
            self
        }
    };
}
pub(crate) use setters;

//! Rust's enums with fields, as C structs with a `kind` and a field for each of any variant's.

/// Writes both conversions. A variant is `Name {}`, `Name(field)` or `Name { field, theirs: ours }`. One that only
/// a constructor can make is followed by `= expression;`.
macro_rules! variants {
    ($($type:ident, $kind:ident => flak::$core:ident { $($variant:ident $fields:tt $(= $made:expr;)?)* })*) => {$(
        impl Take for $type {
            type Core = flak::$core;

            #[inline]
            fn take(&self) -> Result<Self::Core> {
                match self.kind {
                    $($kind::$variant => {
                        variants!(@take self $fields);
                        Ok(variants!(@make $($made,)? flak::$core::$variant $fields))
                    })*
                    kind => Err(kind.unknown().under("kind")),
                }
            }
        }

        impl Give for $type {
            type Core<'a> = flak::$core;

            #[inline]
            #[allow(unreachable_patterns, clippy::field_reassign_with_default)]
            fn give(core: &flak::$core) -> Self {
                match core {
                    $(variants!(@pattern $core $variant $fields) => variants!(@give $kind::$variant, $fields),)*
                    _ => Self { kind: $kind(u32::MAX), ..Self::default() },
                }
            }
        }
    )*};
    (@make $made:expr $(, $($_:tt)*)?) => { $made };
    (@pattern $core:ident $variant:ident ($field:ident)) => { flak::$core::$variant($field) };
    (@pattern $core:ident $variant:ident { $($first:ident $(: $field:ident)?),* }) => {
        flak::$core::$variant { $($first $(: $field)?,)* .. }
    };
    (@take $own:ident ($field:ident)) => { variants!(@take $own { $field }) };
    (@take $own:ident { $($first:ident $(: $field:ident)?),* }) => { $(variants!(@let $own $($field)? $first);)* };
    (@let $own:ident $field:ident $($_:ident)?) => {
        let $field = $own.$field.take().map_err(|error| error.under(stringify!($field)))?;
    };
    (@give $kind:expr, ($field:ident)) => { variants!(@give $kind, { $field }) };
    (@give $kind:expr, { $($first:ident $(: $field:ident)?),* }) => {{
        let mut own = Self::default();
        own.kind = $kind;
        $(variants!(@set own $($field)? $first);)*
        own
    }};
    (@set $own:ident $field:ident $($_:ident)?) => { $own.$field = Give::give(std::borrow::Borrow::borrow($field)) };
}
pub(crate) use variants;

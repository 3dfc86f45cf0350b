//! Macros that derive a type's hash and stored form from one list of its fields.

/// Hashes and saves a struct. It names every field, so a new one cannot be forgotten.
///
/// ```text
/// digest_fields!(Gun: ammo, fired[COUNT], heat = 0.0; last_muzzle | table => Gun::check);
/// ```
///
/// - `Gun as Rifle:` keeps the name under which a renamed struct was released.
/// - Fields before `;` are hashed and saved. Those after it are only for show: they are saved, but not hashed.
/// - Those after `|` are caches. They are read as their `Default`, for the check to work out again.
/// - `[range]` refuses a file in which the field is outside it. See [`super::bounds`].
/// - `= value`, or `= { expression }`, is what a file from before the field was added gives it. An `Option` or a `Vec`
///   needs none.
/// - `=> check` is a `fn(&mut Self, &Reader) -> Read` that refuses whatever else could make a step panic or hang.
///   Handles of ammunition, materials and parts need no check.
macro_rules! digest_fields {
    (
        $type:ident $(as $stored:ident)?: $($field:ident $([$range:expr])? $(= $default:tt)?),*
        $(; $($shown:ident $([$shown_range:expr])? $(= $shown_default:tt)?),*)?
        $(| $($cache:ident),*)?
        $(=> $check:expr)?
    ) => {
        impl $crate::base::digest::Digest for $type {
            #[cfg_attr(not(target_family = "wasm"), inline)]
            fn digest(&self, hasher: &mut $crate::base::digest::Hasher) {
                let $type { $($field,)* $($($shown: _,)*)? $($($cache: _,)*)? } = self;
                $(hasher.add($field);)*
            }

            #[inline]
            fn digest_each(&self, visit: &mut dyn FnMut(&'static str, u64)) {
                $(visit(stringify!($field), $crate::base::digest::Hasher::default().add(&self.$field).finish());)*
            }
        }

        impl $crate::base::stored::StoredFields for $type {
            const FIELDS: &[&str] = &[$(stringify!($field),)* $($(stringify!($shown),)*)?];

            fn write_fields(&self, out: &mut $crate::base::stored::Writer) {
                $(out.add(&self.$field);)*
                $($(out.add(&self.$shown);)*)?
            }
        }

        impl $crate::base::stored::Stored for $type {
            fn write(&self, out: &mut $crate::base::stored::Writer) {
                use $crate::base::stored::{Layout, StoredFields};
                const NAME: &str = [$(stringify!($stored),)? stringify!($type)][0];
                static LAYOUT: Layout = Layout { name: NAME, fields: <$type as StoredFields>::FIELDS };
                out.record(&LAYOUT, |out| self.write_fields(out));
            }

            fn read(value: $crate::base::stored::Value) -> $crate::base::stored::Read<Self> {
                use $crate::base::stored::macros::read_field;
                let mut record = value.record()?;
                let read = $type {
                    $($field: read_field!(record, $field $([$range])? $(= $default)?),)*
                    $($($shown: read_field!(record, $shown $([$shown_range])? $(= $shown_default)?),)*)?
                    $($($cache: Default::default(),)*)?
                };
                $crate::base::stored::macros::checked!(read, value $(, $check)?)
            }
        }
    };
}
pub(crate) use digest_fields;

/// The same for an enum. The names of variants and fields are what is saved, so give a tuple's fields names too.
///
/// ```text
/// digest_variants!(Air: Vacuum, Dry { temperature, pressure }, Custom(density));
/// ```
macro_rules! digest_variants {
    (
        $type:ident: $($variant:ident
            $(($($item:ident),*))?
            $({$($field:ident $([$range:expr])? $(= $default:tt)?),*})?
        ),* $(,)?
        $(=> $check:expr)?
    ) => {
        impl $crate::base::digest::Digest for $type {
            #[cfg_attr(not(target_family = "wasm"), inline)]
            fn digest(&self, hasher: &mut $crate::base::digest::Hasher) {
                match self {$(
                    $type::$variant $(($($item),*))? $({$($field),*})? => {
                        hasher.add(&const { $crate::base::digest::of_name(stringify!($variant)) });
                        $($(hasher.add($item);)*)?
                        $($(hasher.add($field);)*)?
                    }
                )*}
            }
        }

        impl $crate::base::stored::Stored for $type {
            fn write(&self, out: &mut $crate::base::stored::Writer) {
                match self {$(
                    $type::$variant $(($($item),*))? $({$($field),*})? => {
                        out.record($crate::base::stored::layout!($variant: $($($item)*)? $($($field)*)?), |_out| {
                            $($(_out.add($item);)*)?
                            $($(_out.add($field);)*)?
                        })
                    }
                )*}
            }

            fn read(value: $crate::base::stored::Value) -> $crate::base::stored::Read<Self> {
                let record = &mut value.record()?;
                let read = match record.names.name.as_str() {
                    $(stringify!($variant) => $type::$variant
                        $(($(record.get(stringify!($item))?),*))?
                        $({$($field: $crate::base::stored::macros::read_field!(record, $field $([$range])? $(= $default)?)),*})?,
                    )*
                    _ => return record.is_unknown(stringify!($type)),
                };
                $crate::base::stored::macros::checked!(read, value $(, $check)?)
            }
        }
    };
}
pub(crate) use digest_variants;

/// The same for structs of one unnamed field, which are saved as that field.
macro_rules! digest_handles {
    ($($type:ident),* $(,)?) => {$(
        $crate::base::digest::digest_as! { $type: |handle| handle.0; }

        impl $crate::base::stored::Stored for $type {
            fn write(&self, out: &mut $crate::base::stored::Writer) {
                out.add(&self.0);
            }

            fn read(value: $crate::base::stored::Value) -> $crate::base::stored::Read<Self> {
                value.read().map($type)
            }
        }
    )*};
}
pub(crate) use digest_handles;

macro_rules! read_field {
    ($record:ident, $field:ident [$range:expr] $(= $default:tt)?) => {{
        let field = $crate::base::stored::macros::read_field!($record, $field $(= $default)?);
        $record.hold(stringify!($field), &field, $range)?;
        field
    }};
    ($record:ident, $field:ident = $default:tt) => { $record.get_or(stringify!($field), || Some($default))? };
    ($record:ident, $field:ident) => { $record.get(stringify!($field))? };
}
pub(crate) use read_field;

macro_rules! checked {
    ($read:ident, $value:ident) => {
        Ok($read)
    };
    ($read:ident, $value:ident, $check:expr) => {{
        let (mut read, check): (_, fn(&mut Self, &$crate::base::stored::Reader) -> $crate::base::stored::Read) =
            ($read, $check);
        if $value.reader.lax.get() { Ok(read) } else { check(&mut read, $value.reader).map(|()| read) }
    }};
}
pub(crate) use checked;

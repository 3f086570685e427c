//! Writes answers as JSON.

use std::fmt::Write;

/// A type that a solution can return.
pub trait Encode {
    fn encode(&self, out: &mut String);

    /// As with `Decode`, the usual types bring their own compiled rows and grids.
    fn encode_row(row: &[Self], out: &mut String)
    where
        Self: Sized,
    {
        list(row.len(), out, &|index, out| row[index].encode(out));
    }

    fn encode_grid(grid: &[Vec<Self>], out: &mut String)
    where
        Self: Sized,
    {
        list(grid.len(), out, &|index, out| Self::encode_row(&grid[index], out));
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, out: &mut String) {
        T::encode_row(self, out);
    }

    fn encode_row(row: &[Self], out: &mut String) {
        T::encode_grid(row, out);
    }
}

impl<T: Encode> Encode for [T] {
    fn encode(&self, out: &mut String) {
        T::encode_row(self, out);
    }
}

impl<T: Encode + ?Sized> Encode for &T {
    fn encode(&self, out: &mut String) {
        T::encode(self, out);
    }
}

impl Encode for str {
    fn encode(&self, out: &mut String) {
        out.push('"');
        for c in self.chars() {
            match c {
                '"' | '\\' => out.extend(['\\', c]),
                ..' ' => _ = write!(out, "\\u{:04x}", c as u32),
                _ => out.push(c),
            }
        }
        out.push('"');
    }
}

macro_rules! encode {
    ($($ty:ty),* => $write:expr) => {$(
        #[allow(clippy::unnecessary_cast, reason = "one body serves several types")]
        impl Encode for $ty {
            #[inline(never)]
            fn encode(&self, out: &mut String) {
                let write: fn(&Self, &mut String) = $write;
                write(self, out);
            }

            #[inline(never)]
            fn encode_row(row: &[Self], out: &mut String) {
                list(row.len(), out, &|index, out| row[index].encode(out));
            }

            #[inline(never)]
            fn encode_grid(grid: &[Vec<Self>], out: &mut String) {
                list(grid.len(), out, &|index, out| Self::encode_row(&grid[index], out));
            }
        }
    )*};
}

encode!(u32, u64, usize, u8 => |value, out| digits(*value as u64, out));
encode!(i32, i64, isize => |value, out| {
    if *value < 0 {
        out.push('-');
    }
    digits(value.unsigned_abs() as u64, out);
});
encode!(bool => |value, out| out.push_str(if *value { "true" } else { "false" }));
encode!(f32, f64 => |value, out| _ = write!(out, "{}", format!("{value:?}").replace("inf", "Infinity")));
encode!(() => |_, out| out.push_str("null"));
encode!(String => |value, out| value.as_str().encode(out));
encode!(char => |value, out| value.encode_utf8(&mut [0; 4]).encode(out));
encode!(Option<i32>, Option<u32>, Option<usize> => |value, out| match value {
    Some(value) => value.encode(out),
    None => ().encode(out),
});
// A checker's result.
encode!(Result<(), String> => |value, out| match value {
    Ok(()) => ().encode(out),
    Err(why) => why.encode(out),
});

// A generator's result.
macro_rules! encode_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Encode, $($rest: Encode),*> Encode for ($first, $($rest),*) {
            #[allow(non_snake_case)]
            fn encode(&self, out: &mut String) {
                let ($first, $($rest),*) = self;
                let parts: &[&dyn Encode] = &[$first, $($rest),*];
                list(parts.len(), out, &|index, out| parts[index].encode(out));
            }
        }
        encode_tuples!($($rest)*);
    };
}

encode_tuples!(A B C D E F G H);

/// `write!` takes three times as long.
fn digits(mut number: u64, out: &mut String) {
    let mut buffer = [0; 20];
    let mut start = buffer.len();
    while number > 0 || start == buffer.len() {
        start -= 1;
        buffer[start] = b'0' + (number % 10) as u8;
        number /= 10;
    }
    out.extend(buffer[start..].iter().map(|&digit| char::from(digit & 0x7F)));
}

#[inline(never)]
fn list(len: usize, out: &mut String, item: &dyn Fn(usize, &mut String)) {
    out.push('[');
    for index in 0..len {
        if index > 0 {
            out.push(',');
        }
        item(index, out);
    }
    out.push(']');
}

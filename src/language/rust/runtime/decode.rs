//! Reads the JSON of a request. ojay has checked it, so the only fault is a type that cannot hold it.

use std::str::FromStr;

use crate::serve::fail;

/// So many digits always fit an `i64`.
const SAFE_DIGITS: usize = 18;

#[derive(Default)]
pub struct Reader {
    text: Vec<u8>,
    at: usize,
}

/// A type that a solution can take.
///
/// Rows and grids have methods of their own so that those of the usual types are compiled here,
/// once and optimised, rather than into every solution.
pub trait Decode: Sized {
    fn decode(reader: &mut Reader) -> Self;

    fn decode_row(reader: &mut Reader) -> Vec<Self> {
        reader.list(Self::decode)
    }

    fn decode_grid(reader: &mut Reader) -> Vec<Vec<Self>> {
        reader.list(Self::decode_row)
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(reader: &mut Reader) -> Self {
        T::decode_row(reader)
    }

    fn decode_row(reader: &mut Reader) -> Vec<Self> {
        T::decode_grid(reader)
    }
}

macro_rules! decode {
    ($($ty:ty),* => $read:expr) => {$(
        impl Decode for $ty {
            fn decode(reader: &mut Reader) -> Self {
                let start = reader.at;
                let read: fn(&mut Reader) -> Option<Self> = $read;
                read(reader).unwrap_or_else(|| reader.unfit(start, stringify!($ty)))
            }

            #[inline(never)]
            fn decode_row(reader: &mut Reader) -> Vec<Self> {
                reader.list(Self::decode)
            }

            #[inline(never)]
            fn decode_grid(reader: &mut Reader) -> Vec<Vec<Self>> {
                reader.list(Self::decode_row)
            }
        }
    )*};
}

decode!(i32, i64, u32, u64, usize, isize, u8 => Reader::whole);
decode!(f32, f64, bool => |reader| reader.word().parse().ok());
decode!(String => Reader::string);
decode!(char => |reader| reader.string()?.parse().ok());
decode!(Option<i32> => |reader| match reader.word() {
    "null" => Some(None),
    word => word.parse().ok().map(Some),
});

impl Reader {
    pub fn open(&mut self) {
        if self.peek() != b'[' {
            self.unfit(self.at, "Vec");
        }
        self.at += 1;
    }

    /// Passes the end of a list, if it is here.
    pub fn close(&mut self) -> bool {
        let closed = self.peek() == b']';
        self.at += usize::from(closed);
        closed
    }

    pub fn list<T>(&mut self, item: fn(&mut Reader) -> T) -> Vec<T> {
        let mut items = Vec::new();
        self.open();
        while !self.close() {
            items.push(item(self));
        }
        items.shrink_to_fit();
        items
    }

    /// The first byte of the next value.
    pub fn peek(&mut self) -> u8 {
        self.at += usize::from(self.text.get(self.at) == Some(&b','));
        self.text.get(self.at).copied().unwrap_or(b']')
    }

    pub(crate) fn refill(&mut self) -> &mut Vec<u8> {
        self.at = 0;
        self.text.clear();
        &mut self.text
    }

    pub(crate) fn word(&mut self) -> &str {
        self.peek();
        std::str::from_utf8(self.until(|byte| matches!(byte, b',' | b']'))).unwrap_or("")
    }

    /// Most of any large case is short numbers, which are read in one pass.
    #[inline]
    fn whole<T: TryFrom<i64> + FromStr>(&mut self) -> Option<T> {
        let is_negative = self.peek() == b'-';
        let start = self.at + usize::from(is_negative);
        let mut number = 0_i64;
        for (count, &byte) in self.text.get(start..)?.iter().take(SAFE_DIGITS + 1).enumerate() {
            match byte {
                b'0'..=b'9' if count < SAFE_DIGITS => number = number * 10 + i64::from(byte - b'0'),
                b',' | b']' if count > 0 => {
                    self.at = start + count;
                    return T::try_from(if is_negative { -number } else { number }).ok();
                }
                _ => break,
            }
        }
        self.word().parse().ok()
    }

    fn string(&mut self) -> Option<String> {
        if self.peek() != b'"' {
            return None;
        }
        self.at += 1;
        let mut bytes = Vec::new();
        loop {
            bytes.extend_from_slice(self.until(|byte| matches!(byte, b'"' | b'\\')));
            if *self.take(1)? == *b"\"" {
                return String::from_utf8(bytes).ok();
            }
            bytes.push(match self.take(1)?[0] {
                b'n' => b'\n',
                b'r' => b'\r',
                b't' => b'\t',
                // ojay writes only control characters this way.
                b'u' => u8::from_str_radix(std::str::from_utf8(self.take(4)?).ok()?, 16).ok()?,
                byte => byte,
            });
        }
    }

    fn until(&mut self, stop: impl Fn(u8) -> bool) -> &[u8] {
        let count = self.text[self.at..].iter().take_while(|&&byte| !stop(byte)).count();
        self.take(count).unwrap_or_default()
    }

    fn take(&mut self, count: usize) -> Option<&[u8]> {
        let bytes = self.text.get(self.at..self.at + count)?;
        self.at += count;
        Some(bytes)
    }

    fn unfit(&self, start: usize, wanted: &str) -> ! {
        let found = String::from_utf8_lossy(&self.text[start..self.text.len().min(start + 30)]);
        let found = found.trim_start_matches(',').split([',', ']']).next().unwrap_or("");
        let mut fields = format!(r#","takes":"{wanted}","found":"#);
        crate::Encode::encode(found, &mut fields);
        fail("unfit-argument", &fields, "", None)
    }
}

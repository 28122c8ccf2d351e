//! Values that are read by their types, with no label.

use super::reader::{Input, Last};
use super::text::is_separator;
use crate::error::Error;

impl Input<'_> {
    /// Reads a number, a `char`, a `String`, a tuple or an array of them, or your own [`Readable`].
    ///
    /// A `String` ends only at blank space, so it may hold commas and slashes. A `char` is a word of
    /// one character. An error names the place and the type.
    #[inline]
    pub fn read<T: Readable>(&mut self) -> Result<T, Error> {
        T::read_from(self)
    }

    /// Reads `count` values, each as [`read`](Input::read) does.
    pub fn list<T: Readable>(&mut self, count: usize) -> Result<Vec<T>, Error> {
        // A wrong count alone must not take much memory.
        let mut values = Vec::with_capacity(count.min(1 << 22));
        for _ in 0..count {
            values.push(self.read()?);
        }
        Ok(values)
    }
}

/// What [`Input::read`] and [`Input::list`] can read. Implement it to read a type of your own.
///
/// ```
/// use bfs_core::{Error, Input, Readable};
///
/// struct Road {
///     towns: [usize; 2],
///     name: String,
/// }
///
/// impl Readable for Road {
///     fn read_from(input: &mut Input) -> Result<Road, Error> {
///         Ok(Road { towns: input.read()?, name: input.read()? })
///     }
/// }
///
/// let roads: Vec<Road> = Input::new("0 1 A1\n1 2 B,7\n".as_bytes())?.list(2)?;
/// assert_eq!((roads[1].towns, &roads[1].name[..]), ([1, 2], "B,7"));
/// # Ok::<(), Error>(())
/// ```
pub trait Readable: Sized {
    /// Reads one value from the next words of `input`.
    fn read_from(input: &mut Input) -> Result<Self, Error>;
}

/// `$plain` reads such a number quickly, if it can.
macro_rules! readable_numbers {
    ($plain:expr => $($Number:ty)*) => {$(
        impl Readable for $Number {
            #[inline(always)]
            fn read_from(input: &mut Input) -> Result<Self, Error> {
                match $plain(&mut *input, |_: &Self| true) {
                    Some(number) => Ok(number),
                    None => input.any_number(concat!("a number of type ", stringify!($Number))),
                }
            }
        }
    )*};
}

readable_numbers!(Input::plain_number => u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
readable_numbers!(|_, _| None => f32 f64);

// bundle: optional
impl Readable for String {
    fn read_from(input: &mut Input) -> Result<String, Error> {
        input.word("a String")
    }
}

// bundle: optional
impl Readable for char {
    fn read_from(input: &mut Input) -> Result<char, Error> {
        input.last = Last::Text;
        let length = input.next_word()?;
        // The character itself may be a comma, and a comma may follow it.
        let first = input.cursor.letter_at(0)?.map_or(0, |(_, length)| length);
        match input.cursor.scan(first, |letter| !is_separator(letter))? == first {
            true => {
                input.parse("a char", first).and_then(|letter| input.pass_commas().map(|()| letter))
            }
            false => Err(input.cursor.unexpected("a char", length)),
        }
    }
}

/// A number that counts from 1 in the text, and from 0 in the program. A 0 in the text is an error.
///
/// ```
/// use bfs_core::{FromOne, Input};
///
/// let (FromOne(from), FromOne(to)) = Input::new("1 5".as_bytes())?.read()?;
/// assert_eq!((from, to), (0, 4));
/// # Ok::<(), bfs_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FromOne(pub usize);

impl Readable for FromOne {
    #[inline]
    fn read_from(input: &mut Input) -> Result<FromOne, Error> {
        let number = input.read::<usize>()?.checked_sub(1);
        number.map(FromOne).ok_or_else(|| input.error("a number that counts from 1", "0"))
    }
}

impl<T: Readable, const N: usize> Readable for [T; N] {
    fn read_from(input: &mut Input) -> Result<[T; N], Error> {
        Ok(input.list(N)?.try_into().ok().expect("the list has that length"))
    }
}

/// Makes the tuple of all these types readable, and each shorter one.
macro_rules! readable_tuples {
    () => {};
    ($First:ident $($Rest:ident)*) => {
        impl<$First: Readable, $($Rest: Readable),*> Readable for ($First, $($Rest),*) {
            #[inline]
            fn read_from(input: &mut Input) -> Result<Self, Error> {
                Ok((input.read()?, $(input.read::<$Rest>()?),*))
            }
        }
        readable_tuples!($($Rest)*);
    };
}

readable_tuples!(A B C D E F G H I J K L);

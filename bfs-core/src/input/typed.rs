//! Values that are read by their types, with no label.

use super::plain_words::plain_integer;
use super::reader::Input;
use super::text::{is_blank, is_separator};
use crate::error::Error;
use std::any::type_name;
use std::fmt::Display;
use std::str::FromStr;

impl Input<'_> {
    /// Reads a number, a `char`, a `String`, or a tuple or an array of them.
    ///
    /// A `String` ends only at blank space, so it may hold commas and slashes. A `char` is a word of
    /// one character. An error names the place and the type.
    ///
    /// ```
    /// let mut input = bfs_core::Input::new("2 R a,b\n7 8\n".as_bytes())?;
    /// let (count, heading, name): (usize, char, String) = input.read()?;
    /// let heights: Vec<i32> = input.list(count)?;
    /// assert_eq!((heading, &name[..], heights), ('R', "a,b", vec![7, 8]));
    /// # Ok::<(), bfs_core::Error>(())
    /// ```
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

    /// Moves to the next character that is not blank, and returns the text up to blank space.
    fn next_text(&mut self, what: &str) -> Result<&str, Error> {
        self.has_started = true;
        let cursor = self.cursor()?;
        cursor.restore_unless_comment();
        // In `7, a` the comma belongs to the number.
        cursor.skip(|letter| is_separator(letter) && !is_blank(letter));
        while cursor.skip(is_blank).is_empty() {
            if !cursor.next_raw_line()? {
                return Err(cursor.unexpected(what));
            }
        }
        Ok(cursor.rest().split(is_blank).next().unwrap_or_default())
    }
}

/// What [`Input::read`] can read. Users never name this trait.
pub trait Readable: Sized {
    fn read_from(input: &mut Input) -> Result<Self, Error>;
}

pub trait Integer: FromStr + TryFrom<i64> {}

impl Integer for u8 {}
impl Integer for u16 {}
impl Integer for u32 {}
impl Integer for u64 {}
impl Integer for u128 {}
impl Integer for usize {}
impl Integer for i8 {}
impl Integer for i16 {}
impl Integer for i32 {}
impl Integer for i64 {}
impl Integer for i128 {}
impl Integer for isize {}

impl<T: Integer> Readable for T
where
    T::Err: Display,
{
    #[inline(always)]
    fn read_from(input: &mut Input) -> Result<T, Error> {
        let number = input.plain_word(
            #[inline(always)]
            |text| plain_integer(text),
        );
        match number? {
            Some(number) => Ok(number),
            None => any_number(input),
        }
    }
}

// bundle: optional
impl Readable for f32 {
    fn read_from(input: &mut Input) -> Result<f32, Error> {
        any_number(input)
    }
}

// bundle: optional
impl Readable for f64 {
    fn read_from(input: &mut Input) -> Result<f64, Error> {
        any_number(input)
    }
}

#[inline(never)]
fn any_number<T: FromStr>(input: &mut Input) -> Result<T, Error>
where
    T::Err: Display,
{
    input.parse_next(format_args!("a number of type {}", type_name::<T>()))
}

impl Readable for String {
    fn read_from(input: &mut Input) -> Result<String, Error> {
        if let Some(word) = input.parse_plain_word()? {
            return Ok(word);
        }
        let text = input.next_text("a String")?.to_owned();
        input.cursor()?.take(text.len());
        Ok(text)
    }
}

impl Readable for char {
    fn read_from(input: &mut Input) -> Result<char, Error> {
        if let Some(letter) = input.parse_plain_word()? {
            return Ok(letter);
        }
        let text = input.next_text("a char")?;
        let mut letters = text.chars();
        let only = letters.next().filter(|_| letters.next().map_or(true, is_separator));
        let length = only.map_or(text.len(), char::len_utf8);
        let cursor = input.cursor()?;
        cursor.take(length);
        only.ok_or_else(|| cursor.unexpected("a char"))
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

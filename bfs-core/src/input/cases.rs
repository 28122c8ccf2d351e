//! Where the cases of an input end.

use super::reader::Input;
use super::text::words;
use crate::error::Error;

impl Input<'_> {
    /// Whether nothing is left but separators. It waits for the next line to see, but skips nothing.
    pub fn is_at_end(&mut self) -> Result<bool, Error> {
        if self.plain_word_start().is_some() {
            return Ok(false);
        }
        let cursor = self.cursor()?;
        Ok(!cursor.has_word() && cursor.line_ahead(0)?.is_none())
    }

    /// Whether another case comes before `end`, which are the words that close the input, such as
    /// `"0 0"`. If they come next, they are read. The end of the input counts as well.
    ///
    /// The words may be on several lines. If more words follow on their line, as in the map row
    /// `# #`, that line starts a case, unless it is the last line and `end` has letters or digits.
    ///
    /// ```
    /// let (mut input, mut cells) = (bfs_core::Input::new("2 3\n1 4\n0 0\n".as_bytes())?, 0);
    /// while input.has_case_before("0 0")? {
    ///     cells += input.size()?.cells().count();
    /// }
    /// assert_eq!(cells, 10);
    /// # Ok::<(), bfs_core::Error>(())
    /// ```
    pub fn has_case_before(&mut self, end: &str) -> Result<bool, Error> {
        if self
            .plain_word_start()
            .is_some_and(|byte| !end.is_empty() && !end.contains(byte as char))
        {
            return Ok(true);
        }
        let cursor = self.cursor()?;
        let end_words = Vec::from_iter(words(end).map(String::from));
        let mut ahead =
            Vec::from_iter(words(cursor.rest()).take(end_words.len() + 1).map(String::from));
        let mut offset = 0;
        while ahead.len() < end_words.len() && end_words.starts_with(&ahead) {
            let Some((line, after)) = cursor.line_ahead(offset)? else {
                return Ok(!ahead.is_empty());
            };
            ahead.extend(words(&line).take(end_words.len() + 1).map(String::from));
            offset = after;
        }
        let is_end = ahead == end_words
            || ahead.starts_with(&end_words)
                && end.contains(char::is_alphanumeric)
                && cursor.line_ahead(offset)?.is_none();
        if is_end {
            for _ in end_words {
                self.next_token()?;
            }
        }
        Ok(!is_end)
    }
}

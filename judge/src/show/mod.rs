//! Why an answer is what it is, as text or as a picture.

mod picture;
mod scene;
mod text;

pub use picture::write_picture;
pub use scene::Scene;
pub use text::text;

//! Why an answer is what it is, as text or as a picture.

mod picture;
mod scene;
mod text;
mod times;

pub use picture::write_picture;
pub use scene::Scene;
pub use text::text;
pub use times::times;

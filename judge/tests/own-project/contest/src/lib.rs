pub const FLOOR: u8 = b'.';

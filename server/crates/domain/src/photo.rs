//! The limits on photos, which a page checks before it sends one and the server checks again.

pub const LARGEST_MEGABYTES: usize = 25;
pub const LARGEST_BYTES: usize = LARGEST_MEGABYTES * 1024 * 1024;
pub const MOST_MEGAPIXELS: u64 = 110;
pub const MOST_ON_A_VISIT: i64 = 200;

//! The bytes around a serialised state, which tell a whole state of this FMU from anything else.
//!
//! | Bytes | Field, little-endian |
//! |---|---|
//! | 8 | `TERRAFMU` |
//! | 4 | Format version |
//! | 16 | Fingerprint of the scene's text |
//! | 8 | Length of the whole, in bytes |
//! | any | The state, in postcard's encoding |
//! | 4 | CRC-32 of all that precedes it |

use serde::{Serialize, de::DeserializeOwned};

use crate::ports::Guid;

const MAGIC: &[u8; 8] = b"TERRAFMU";

/// Raise this whenever a type inside the state, or the table of built-in variables, changes after a release,
/// and keep a reader for each earlier version.
const VERSION: u32 = 1;

const HEADER_BYTES: usize = 8 + 4 + 16 + 8;
const CHECKSUM_BYTES: usize = 4;

/// The largest serialised state: several kilometres of rut.
pub const MAX_STATE_BYTES: u64 = 4 << 30;

/// Why a state cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum StateError {
    /// The magic is missing.
    #[error("the bytes are not a serialised terrafmu state")]
    NotAState,
    /// Another format version.
    #[error("the state has format version {0}, and this FMU reads version {VERSION}")]
    Version(u32),
    /// Fewer bytes than the header needs or declares.
    #[error("the state is truncated: it has {found} bytes, and needs {expected}")]
    #[allow(missing_docs)]
    Truncated { found: u64, expected: u64 },
    /// More bytes than the header declares.
    #[error("the state is altered: it has {found} bytes, and was written with {expected}")]
    #[allow(missing_docs)]
    Extended { found: u64, expected: u64 },
    /// The checksum differs.
    #[error("the state is altered: its checksum does not match")]
    Checksum,
    /// Another scene, or other start values.
    #[error(
        "the state belongs to another FMU: its scene has the fingerprint {found}, and this FMU's has {expected}; \
         pack the same scene text, with the same start values"
    )]
    #[allow(missing_docs)]
    Foreign { found: Guid, expected: Guid },
    /// Past [`MAX_STATE_BYTES`].
    #[error("the state has {0} bytes, and the limit is {MAX_STATE_BYTES}")]
    TooLarge(u64),
    /// The envelope is whole, and its content is not a state of this scene.
    #[error("the state does not fit this FMU: {0}")]
    Misfit(String),
}

fn misfit(cause: impl ToString) -> StateError {
    StateError::Misfit(cause.to_string())
}

/// Refuses a size past the limit, before any of the bytes are touched.
pub fn check_state_size(bytes: usize) -> Result<(), StateError> {
    if bytes as u64 > MAX_STATE_BYTES { Err(StateError::TooLarge(bytes as u64)) } else { Ok(()) }
}

/// The length of what [`seal`] gives.
pub(super) fn sealed_size(content: &impl Serialize) -> Result<usize, StateError> {
    let size = HEADER_BYTES + postcard::serialized_size(content).map_err(misfit)? + CHECKSUM_BYTES;
    check_state_size(size)?;
    Ok(size)
}

pub(super) fn seal(fingerprint: Guid, content: &impl Serialize) -> Result<Vec<u8>, StateError> {
    let size = sealed_size(content)?;
    let mut bytes = Vec::with_capacity(size);
    bytes.extend(MAGIC);
    bytes.extend(VERSION.to_le_bytes());
    bytes.extend(fingerprint.to_bytes());
    bytes.extend((size as u64).to_le_bytes());
    postcard::to_extend(content, &mut bytes).map_err(misfit)?;
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Ok(bytes)
}

pub(super) fn open<T: DeserializeOwned>(fingerprint: Guid, bytes: &[u8]) -> Result<T, StateError> {
    check_state_size(bytes.len())?;
    if bytes.iter().zip(MAGIC).any(|(found, expected)| found != expected) {
        return Err(StateError::NotAState);
    }
    let found = bytes.len() as u64;
    let parts = Parts::of(bytes)
        .ok_or(StateError::Truncated { found, expected: (HEADER_BYTES + CHECKSUM_BYTES) as u64 })?;
    if parts.version != VERSION {
        Err(StateError::Version(parts.version))
    } else if found < parts.length {
        Err(StateError::Truncated { found, expected: parts.length })
    } else if found > parts.length {
        Err(StateError::Extended { found, expected: parts.length })
    } else if crc32fast::hash(parts.checked) != parts.checksum {
        Err(StateError::Checksum)
    } else if parts.fingerprint != fingerprint {
        Err(StateError::Foreign { found: parts.fingerprint, expected: fingerprint })
    } else {
        postcard::from_bytes_exact(parts.content).map_err(misfit)
    }
}

struct Parts<'a> {
    version: u32,
    fingerprint: Guid,
    length: u64,
    content: &'a [u8],
    /// All that the checksum covers.
    checked: &'a [u8],
    checksum: u32,
}

impl<'a> Parts<'a> {
    fn of(bytes: &'a [u8]) -> Option<Self> {
        let (checked, checksum) = bytes.split_last_chunk()?;
        let (version, rest) = checked.strip_prefix(MAGIC)?.split_first_chunk()?;
        let (fingerprint, rest) = rest.split_first_chunk()?;
        let (length, content) = rest.split_first_chunk()?;
        Some(Self {
            version: u32::from_le_bytes(*version),
            fingerprint: Guid::from_bytes(*fingerprint),
            length: u64::from_le_bytes(*length),
            content,
            checked,
            checksum: u32::from_le_bytes(*checksum),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Content = (String, Vec<f64>);

    fn sealed() -> (Guid, Content, Vec<u8>) {
        let (fingerprint, content) = (Guid::of("a scene"), ("rut".into(), vec![0.1, -2.0, 3e300]));
        let bytes = seal(fingerprint, &content).unwrap();
        (fingerprint, content, bytes)
    }

    #[test]
    fn the_content_comes_back_from_the_size_announced() {
        let (fingerprint, content, bytes) = sealed();
        assert_eq!(bytes.len(), sealed_size(&content).unwrap());
        assert_eq!(open::<Content>(fingerprint, &bytes).unwrap(), content);
    }

    #[test]
    fn every_truncation_is_called_one() {
        let (fingerprint, _, bytes) = sealed();
        for length in 0..bytes.len() {
            assert!(matches!(
                open::<Content>(fingerprint, &bytes[..length]),
                Err(StateError::Truncated { .. })
            ));
        }
    }

    #[test]
    fn every_flipped_bit_is_refused_and_never_blamed_on_another_fmu() {
        let (fingerprint, _, bytes) = sealed();
        for bit in 0..8 * bytes.len() {
            let mut altered = bytes.clone();
            altered[bit / 8] ^= 1 << (bit % 8);
            let error = open::<Content>(fingerprint, &altered).unwrap_err();
            assert!(
                !matches!(error, StateError::Foreign { .. } | StateError::Misfit(_)),
                "bit {bit}: {error}"
            );
        }
    }
}

//! The places in any OS at which a run pauses, so that the host can follow what is going on.

const BRKV: u16 = 0x0202;
const WRCHV: u16 = 0x020e;
const OSRDCH: u16 = 0xffe0;
const OSWORD: u16 = 0xfff1;
const OSBYTE: u16 = 0xfff4;
const READ_LINE: u8 = 0;

/// A JMP or JSR has just arrived here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OsCall {
    /// Where WRCHV points.
    WriteCharacter,
    /// Where BRKV points.
    Error,
    /// OSRDCH.
    ReadCharacter,
    /// OSWORD 0.
    ReadLine,
    /// OSBYTE.
    Byte,
}

impl OsCall {
    #[inline(always)]
    pub(super) fn at(address: u16, a: u8, read: impl Fn(u16) -> u8) -> Option<Self> {
        let vector = |at: u16| u16::from_le_bytes([read(at), read(at + 1)]);
        match address {
            _ if address == vector(WRCHV) => Some(Self::WriteCharacter),
            _ if address == vector(BRKV) => Some(Self::Error),
            ..OSRDCH => None,
            OSRDCH => Some(Self::ReadCharacter),
            OSWORD if a == READ_LINE => Some(Self::ReadLine),
            OSBYTE => Some(Self::Byte),
            _ => None,
        }
    }
}

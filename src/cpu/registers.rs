//! The CPU's state between instructions, and the status register.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Cpu;

/// The bits of the status register.
pub(crate) mod flag {
    pub const CARRY: u8 = 0x01;
    pub const ZERO: u8 = 0x02;
    pub const INTERRUPT_MASK: u8 = 0x04;
    pub const DECIMAL: u8 = 0x08;
    /// Exists only in the copy that BRK and PHP push.
    pub const BREAK: u8 = 0x10;
    pub const ALWAYS_SET: u8 = 0x20;
    pub const OVERFLOW: u8 = 0x40;
    pub const NEGATIVE: u8 = 0x80;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Registers {
    pub pc: u16,
    pub a: u8,
    pub x: u8,
    pub y: u8,
    pub s: u8,
    pub p: u8,
}

/// Flags that are set show as capitals.
impl fmt::Display for Registers {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { a, x, y, s, p, .. } = self;
        let flags: String = (0..8)
            .zip("nv-bdizc".chars())
            .map(|(place, name)| {
                if p << place & 0x80 != 0 {
                    name.to_ascii_uppercase()
                } else {
                    name
                }
            })
            .collect();
        write!(
            formatter,
            "A={a:02X} X={x:02X} Y={y:02X} S={s:02X} P={flags}"
        )
    }
}

/// What the CPU does after the present instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Next {
    Instruction,
    /// The first instruction after BRK, an interrupt or reset, which nothing can come before.
    Handler,
    Interrupt,
    Reset,
    /// Nothing, until a reset.
    Jammed,
}

impl<B> Cpu<B> {
    #[inline(always)]
    pub(super) fn status(&self) -> u8 {
        let bit = |set: bool, flag: u8| if set { flag } else { 0 };
        self.other_flags
            | flag::ALWAYS_SET
            | bit(self.carry, flag::CARRY)
            | bit(self.overflow, flag::OVERFLOW)
            | bit(self.zero(), flag::ZERO)
            | bit(self.negative(), flag::NEGATIVE)
    }

    #[inline(always)]
    pub(super) fn set_status(&mut self, status: u8) {
        self.carry = status & flag::CARRY != 0;
        self.set_negative_and_zero(status, !status & flag::ZERO);
        self.overflow = status & flag::OVERFLOW != 0;
        self.other_flags = status & (flag::DECIMAL | flag::INTERRUPT_MASK);
    }

    #[inline(always)]
    pub(super) fn zero(&self) -> bool {
        self.result & 0xff == 0
    }

    #[inline(always)]
    pub(super) fn negative(&self) -> bool {
        self.result & 0x8080 != 0
    }

    /// Sets N and Z by `value`, and passes it on.
    #[inline(always)]
    pub(super) fn test(&mut self, value: u8) -> u8 {
        self.result = value.into();
        value
    }

    /// Sets N by one value and Z by another.
    #[inline(always)]
    pub(super) fn set_negative_and_zero(&mut self, for_negative: u8, for_zero: u8) {
        self.result = u16::from_le_bytes([u8::from(for_zero != 0), for_negative]);
    }

    /// Reads D or I.
    #[inline(always)]
    pub(super) fn flag(&self, flag: u8) -> bool {
        self.other_flags & flag != 0
    }

    /// Changes D or I.
    #[inline(always)]
    pub(super) fn set_flag(&mut self, flag: u8, set: bool) {
        self.other_flags = self.other_flags & !flag | if set { flag } else { 0 };
    }
}

//! For each address, a guess at the function that runs the code there.
//!
//! A function checks each opcode as it comes to it. So a guess can be stale but never harmful, and
//! neither a write to memory nor a change of ROM has to clear any.

use std::ops::Range;

use super::{
    idioms,
    threaded::{Handler, decline, wrong_guess},
};
use crate::machine::memory::{ADDRESSES, CODE_BYTES, View};

/// A sprint's code stays within one of these, so it needs no check for devices or for another bank.
/// The stack is left out, since a JSR there can write over its own operand.
const PLAIN_CODE: [Range<usize>; 5] = [
    0x0000..0x0100,
    0x0200..0x8000,
    0x8000..0xc000,
    0xc000..0xfc00,
    0xff00..ADDRESSES,
];
const LONGEST_INSTRUCTION: usize = 3;

pub(in crate::machine) struct Guesses([Handler; ADDRESSES]);

impl Guesses {
    pub fn new() -> Box<Self> {
        Box::new(Self([wrong_guess; ADDRESSES]))
    }

    #[inline(always)]
    pub(super) fn at(&self, address: u16) -> Handler {
        self.0[usize::from(address)]
    }

    #[cold]
    pub(super) fn renew(&mut self, address: u16, memory: &View) {
        let (at, code) = (usize::from(address), memory.window(address).code(address));
        let region = PLAIN_CODE.iter().find(|region| region.contains(&at));
        // The address that follows the code must be in the region too.
        self.0[at] = match region.map_or(0, |region| region.end - 1 - at) {
            CODE_BYTES.. => idioms::longest(code),
            LONGEST_INSTRUCTION.. => idioms::single(code),
            _ => decline,
        };
    }
}

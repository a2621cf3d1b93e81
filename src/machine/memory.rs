//! RAM and ROM.
//!
//! | Addresses | Contents |
//! |---|---|
//! | &0000-&7FFF | RAM |
//! | &8000-&BFFF | the selected one of 16 sideways slots |
//! | &C000-&FFFF | the OS, but for the devices at &FC00-&FEFF |

use std::{cell::Cell, ops::RangeInclusive};

use super::roms::{BANK_SIZE, Roms, SLOTS};

pub(super) const RAM_SIZE: usize = 0x8000;
pub(super) type Ram = [u8; RAM_SIZE];

const SIDEWAYS_RAM_SLOTS: RangeInclusive<u8> = 4..=7;

const SIDEWAYS_START: usize = 0x8000;
const OS_START: usize = 0xc000;

/// In `Memory::bytes`, RAM and the OS are at their own addresses, and the slots follow.
const SLOTS_START: usize = 0x1_0000;
const LARGEST_OFFSET: usize = SLOTS_START + (SLOTS - 1) * BANK_SIZE - SIDEWAYS_START;
pub(super) const ADDRESSES: usize = 0x1_0000;
/// How far past an address its code may be looked at.
pub(super) const CODE_BYTES: usize = 16;
const WINDOW_SIZE: usize = ADDRESSES + CODE_BYTES;
const SIZE: usize = LARGEST_OFFSET + WINDOW_SIZE;

pub(super) type Code = [Cell<u8>];

/// An array that any address can index with no check. It is right for some 16 KiB of them.
#[derive(Clone, Copy)]
pub(super) struct Window<'a>(&'a [Cell<u8>; WINDOW_SIZE]);

impl<'a> Window<'a> {
    #[inline(always)]
    pub fn byte(self, address: u16) -> &'a Cell<u8> {
        &self.0[usize::from(address)]
    }

    #[inline(always)]
    pub fn code(self, address: u16) -> &'a Code {
        &self.0[usize::from(address)..][..CODE_BYTES]
    }
}

/// The page table: memory as it is paged now, in a window for each 16 KiB.
pub(super) struct View<'a>([Window<'a>; 4]);

impl<'a> View<'a> {
    #[inline(always)]
    pub fn window(&self, address: u16) -> Window<'a> {
        self.0[usize::from(address) / BANK_SIZE]
    }

    #[inline(always)]
    pub fn ram(&self) -> Window<'a> {
        self.0[0]
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Memory {
    bytes: [u8; SIZE],
    selected_slot: u8,
}

#[inline(always)]
fn slot_start(slot: u8) -> usize {
    SLOTS_START + usize::from(slot) * BANK_SIZE
}

impl Memory {
    pub fn new(roms: &Roms) -> Box<Self> {
        let mut memory = Box::new(Self {
            bytes: [0; SIZE],
            selected_slot: 0,
        });
        let banks = memory.bytes[OS_START..].chunks_mut(BANK_SIZE);
        for (bank, image) in banks.zip(roms.images()) {
            let Some(image) = image else { continue };
            // A smaller chip ignores the top address line, and so appears twice.
            for copy in bank.chunks_mut(image.len()) {
                copy.copy_from_slice(image);
            }
        }
        memory
    }

    #[inline(always)]
    pub fn ram(&self) -> &Ram {
        self.bytes.first_chunk().expect("RAM comes first")
    }

    /// A sideways slot, or with `None` the OS.
    pub fn bank(&self, slot: Option<u8>) -> &[u8] {
        &self.bytes[slot.map_or(OS_START, slot_start)..][..BANK_SIZE]
    }

    /// Main and sideways RAM.
    pub fn writable(&mut self) -> [&mut [u8]; 2] {
        let (low, high) = self
            .bytes
            .split_at_mut(slot_start(*SIDEWAYS_RAM_SLOTS.start()));
        [
            &mut low[..RAM_SIZE],
            &mut high[..SIDEWAYS_RAM_SLOTS.len() * BANK_SIZE],
        ]
    }

    #[inline(always)]
    pub fn selected_slot(&self) -> u8 {
        self.selected_slot % SLOTS as u8
    }

    pub fn select_slot(&mut self, value: u8) {
        self.selected_slot = value % SLOTS as u8;
    }

    #[inline(always)]
    pub fn read(&self, address: u16) -> u8 {
        self.bytes[self.offset(address) + usize::from(address)]
    }

    pub fn write(&mut self, address: u16, value: u8) {
        let writable = match usize::from(address) {
            ..SIDEWAYS_START => true,
            SIDEWAYS_START..OS_START => SIDEWAYS_RAM_SLOTS.contains(&self.selected_slot),
            _ => false,
        };
        if writable {
            self.bytes[self.offset(address) + usize::from(address)] = value;
        }
    }

    #[inline]
    pub fn view(&mut self) -> View<'_> {
        let offset = self.offset(SIDEWAYS_START as u16);
        let cells = Cell::from_mut(&mut self.bytes).as_array_of_cells();
        let window =
            |offset: usize| Window(cells[offset..].first_chunk().expect("SIZE allows for it"));
        View([0, 0, offset, 0].map(window))
    }

    /// What turns an address into an index of `bytes`.
    #[inline(always)]
    fn offset(&self, address: u16) -> usize {
        match usize::from(address) {
            SIDEWAYS_START..OS_START => slot_start(self.selected_slot()) - SIDEWAYS_START,
            _ => 0,
        }
    }
}

//! The Model B: its memory map, clocks and wiring.
//!
//! There are two ways to run it, which give the same state, picture and sound.
//! [`Machine::step_cycle`] ticks every chip once, and is the definition. [`Machine::run_until`] runs
//! whole instructions, and lets the chips catch up when they are touched or an event is due.

mod board;
mod fast;
mod io;
mod memory;
mod os_call;
pub(crate) mod roms;
mod schedule;
mod state;
mod stepped;
pub(crate) mod video;
mod wiring;

#[cfg(test)]
mod heard;
#[cfg(test)]
mod lockstep;

use crate::{
    chips::{keyboard::Key, sound::SampleBuffer},
    cpu::{Next, Registers},
    storage::{Loaded, Media},
};
use board::Board;
use fast::Guesses;
use memory::Memory;
pub(crate) use os_call::OsCall;
use roms::Roms;
pub(crate) use state::State;
use stepped::Progress;
use video::Screen;

/// The CPU's clock rate. All times are counted in these cycles.
pub const CYCLES_PER_SECOND: u64 = 2_000_000;

/// A BBC Micro Model B. Get one from a [`Session`](crate::Session).
pub struct Machine {
    /// As they were at the end of the last whole instruction.
    registers: Registers,
    next: Next,
    /// How far `step_cycle` has gone into the instruction after that.
    progress: Progress,
    /// Cycles since power-on. The board may be behind.
    now: u64,
    memory: Box<Memory>,
    guesses: Box<Guesses>,
    board: Board,
}

impl Machine {
    pub(crate) fn new(roms: &Roms, media: Media) -> Self {
        let mut machine = Self {
            registers: Registers::default(),
            next: Next::Reset,
            progress: Progress::default(),
            now: 0,
            memory: Memory::new(roms),
            guesses: Guesses::new(),
            board: Board::new(media),
        };
        machine.press_break();
        machine
    }

    /// Cycles since power-on.
    pub fn cycles(&self) -> u64 {
        self.now
    }

    /// Presses or releases a key on the matrix.
    pub fn set_key(&mut self, key: Key, down: bool) {
        self.synced_board()
            .change(|chips| chips.keyboard.set_key(key, down));
    }

    /// Lets go of every key.
    pub fn release_keys(&mut self) {
        self.synced_board()
            .change(|chips| chips.keyboard.release_all());
    }

    /// Taps Break, which resets the CPU and leaves memory alone.
    pub fn press_break(&mut self) {
        self.synced_board().reset();
        self.next = Next::Reset;
        self.progress = Progress::default();
    }

    /// Whether the keyboard's CAPS LOCK light is on.
    pub fn caps_lock(&self) -> bool {
        self.board.chips.caps_lock()
    }

    /// Whether the keyboard's SHIFT LOCK light is on.
    pub fn shift_lock(&self) -> bool {
        self.board.chips.shift_lock()
    }

    /// The 32 KiB of main memory.
    pub fn ram(&self) -> &[u8] {
        self.memory.ram()
    }

    /// Draws from now on. Until a screen is attached, no time is spent on pixels.
    pub fn attach_screen(&mut self) {
        self.synced_board().screen.get_or_insert_with(Screen::new);
    }

    /// The picture, if a screen is attached.
    pub fn screen(&self) -> Option<&Screen> {
        self.board.screen.as_ref()
    }

    /// Makes so many samples a second from now on.
    pub fn attach_speaker(&mut self, sample_rate: u32) {
        self.synced_board().samples = Some(SampleBuffer::new(sample_rate));
    }

    /// Takes the mono samples made since the last call.
    pub fn take_samples(&mut self) -> impl Iterator<Item = i16> {
        self.synced_board()
            .samples
            .iter_mut()
            .flat_map(SampleBuffer::drain)
    }

    pub(crate) fn media(&mut self) -> &mut Media {
        &mut self.board.media
    }

    pub(crate) fn loaded(&self) -> Option<&Loaded> {
        self.board.media.loaded.as_ref()
    }

    /// Writes out the files that the guest has left open.
    pub(crate) fn flush_files(&mut self) {
        self.board.chips.host_link.flush(&mut self.board.media);
    }

    pub(crate) fn registers(&self) -> Registers {
        self.registers
    }

    /// Only between instructions.
    pub(crate) fn set_registers(&mut self, registers: Registers) {
        debug_assert!(self.progress.is_between_instructions());
        self.registers = registers;
    }

    pub(crate) fn next(&self) -> Next {
        self.next
    }

    pub(crate) fn selected_slot(&self) -> u8 {
        self.memory.selected_slot()
    }

    /// Reads memory as the CPU sees it, but disturbs no device.
    pub(crate) fn peek(&self, address: u16) -> u8 {
        if io::contains(address) {
            self.board.peek_io(address)
        } else {
            self.memory.read(address)
        }
    }

    pub(crate) fn peek_word(&self, address: u16) -> u16 {
        u16::from_le_bytes([self.peek(address), self.peek(address.wrapping_add(1))])
    }

    pub(crate) fn poke(&mut self, address: u16, bytes: &[u8]) {
        self.synced_board();
        for (offset, &byte) in bytes.iter().enumerate() {
            self.memory.write(address.wrapping_add(offset as u16), byte);
        }
    }

    fn synced_board(&mut self) -> &mut Board {
        self.board.sync(self.now, self.memory.ram());
        &mut self.board
    }
}

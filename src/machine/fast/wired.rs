//! A bus for any one instruction, which brings the chips up to date as it touches them.

use crate::{
    cpu::Bus,
    machine::{
        OsCall,
        board::Board,
        io::{self, Device},
        memory::{Memory, RAM_SIZE},
    },
};

pub(super) struct WiredBus<'a> {
    memory: &'a mut Memory,
    board: &'a mut Board,
    pub now: u64,
    pub os_call: Option<OsCall>,
}

impl<'a> WiredBus<'a> {
    pub fn new(memory: &'a mut Memory, board: &'a mut Board, now: u64) -> Self {
        Self {
            memory,
            board,
            now,
            os_call: None,
        }
    }

    #[inline(never)]
    fn read_device(&mut self, address: u16) -> u8 {
        let device = self.reach(address);
        self.board.read_io(device, address, self.memory.ram())
    }

    /// Waits for the end of an access to a device.
    #[inline(always)]
    fn reach(&mut self, address: u16) -> Device {
        let device = Device::at(address).expect("only a device's address is sent here");
        let start = self.now;
        self.now += device.cycles(start);
        self.board.arrive(start, self.now, self.memory.ram());
        device
    }
}

impl Bus for WiredBus<'_> {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        if io::contains(address) {
            return self.read_device(address);
        }
        self.now += 1;
        self.memory.read(address)
    }

    #[inline(never)]
    fn write(&mut self, address: u16, value: u8) {
        if io::contains(address) {
            let device = self.reach(address);
            return self.board.write_io(device, address, value, self.memory);
        }
        self.now += 1;
        if usize::from(address) < RAM_SIZE && self.board.screen.is_some() {
            self.board
                .draw_before_write(address, self.now, self.memory.ram());
        }
        self.memory.write(address, value);
    }

    #[inline]
    fn poll(&mut self, irq_masked: bool) -> bool {
        let lines = self.board.lines_before(self.now, self.memory.ram());
        lines.interrupt(irq_masked)
    }

    fn take_nmi(&mut self) -> bool {
        let nmi = self.board.lines_before(self.now, self.memory.ram()).nmi;
        if nmi {
            self.board.clear_nmi();
        }
        nmi
    }

    fn jumped(&mut self, target: u16, a: u8) {
        self.os_call = OsCall::at(target, a, |at| self.memory.read(at));
    }
}

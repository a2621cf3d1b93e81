//! Loads, stores, moves between registers, the stack, and the flag instructions.

use super::{Bus, Cpu, Next, flag};

const STACK: u16 = 0x100;

impl<B: Bus> Cpu<B> {
    #[inline(always)]
    pub(super) fn lda(&mut self, value: u8) {
        self.a = self.test(value);
    }

    #[inline(always)]
    pub(super) fn ldx(&mut self, value: u8) {
        self.x = self.test(value);
    }

    #[inline(always)]
    pub(super) fn ldy(&mut self, value: u8) {
        self.y = self.test(value);
    }

    #[inline(always)]
    pub(super) fn sta(&mut self) -> u8 {
        self.a
    }

    #[inline(always)]
    pub(super) fn stx(&mut self) -> u8 {
        self.x
    }

    #[inline(always)]
    pub(super) fn sty(&mut self) -> u8 {
        self.y
    }

    #[inline(always)]
    pub(super) fn tax(&mut self) {
        self.x = self.test(self.a);
    }

    #[inline(always)]
    pub(super) fn tay(&mut self) {
        self.y = self.test(self.a);
    }

    #[inline(always)]
    pub(super) fn txa(&mut self) {
        self.a = self.test(self.x);
    }

    #[inline(always)]
    pub(super) fn tya(&mut self) {
        self.a = self.test(self.y);
    }

    #[inline(always)]
    pub(super) fn tsx(&mut self) {
        self.x = self.test(self.s);
    }

    #[inline(always)]
    pub(super) fn txs(&mut self) {
        self.s = self.x;
    }

    #[inline(always)]
    pub(super) fn nop(&mut self) {}

    #[inline(always)]
    pub(super) fn clc(&mut self) {
        self.carry = false;
    }

    #[inline(always)]
    pub(super) fn sec(&mut self) {
        self.carry = true;
    }

    #[inline(always)]
    pub(super) fn cld(&mut self) {
        self.set_flag(flag::DECIMAL, false);
    }

    #[inline(always)]
    pub(super) fn sed(&mut self) {
        self.set_flag(flag::DECIMAL, true);
    }

    #[inline(always)]
    pub(super) fn clv(&mut self) {
        self.overflow = false;
    }

    /// CLI, SEI and PLP change I after the poll, so it takes effect one instruction late.
    #[inline(always)]
    pub(super) fn cli(&mut self) -> Next {
        self.idle();
        let next = self.poll();
        self.set_flag(flag::INTERRUPT_MASK, false);
        self.bus.irq_unmasked();
        next
    }

    #[inline(always)]
    pub(super) fn sei(&mut self) -> Next {
        self.idle();
        let next = self.poll();
        self.set_flag(flag::INTERRUPT_MASK, true);
        next
    }

    #[inline(always)]
    pub(super) fn plp(&mut self) -> Next {
        let status = self.first_pull();
        let next = self.poll();
        self.set_status(status);
        self.bus.irq_unmasked();
        next
    }

    #[inline(always)]
    pub(super) fn pla(&mut self) {
        self.read_stack();
        let value = self.pull();
        self.lda(value);
    }

    #[inline(always)]
    pub(super) fn pha(&mut self) {
        self.push(self.a);
    }

    #[inline(always)]
    pub(super) fn php(&mut self) {
        self.push(self.status() | flag::BREAK);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, value: u8) {
        self.bus.write_low(STACK | u16::from(self.s), value);
        self.s = self.s.wrapping_sub(1);
    }

    #[inline(always)]
    pub(super) fn read_stack(&mut self) -> u8 {
        self.bus.read_low(STACK | u16::from(self.s))
    }

    #[inline(always)]
    pub(super) fn pull(&mut self) -> u8 {
        self.s = self.s.wrapping_add(1);
        self.read_stack()
    }

    /// The three cycles from an opcode to the first byte that it pulls.
    #[inline(always)]
    pub(super) fn first_pull(&mut self) -> u8 {
        self.idle();
        self.read_stack();
        self.pull()
    }
}

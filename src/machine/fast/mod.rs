//! Running whole instructions, with the chips left behind until they matter.
//!
//! Most instructions touch only memory, and no interrupt can follow them. They run in a [`Sprint`],
//! which knows nothing of the chips. It stops short of any other instruction, and that one runs on
//! the [`WiredBus`].

mod beam;
mod guesses;
mod idioms;
mod sprint;
mod threaded;
mod wired;

use super::{Machine, OsCall};
use crate::cpu::{Cpu, Next};
use beam::Beam;
pub(super) use guesses::Guesses;
use sprint::Sprint;
use wired::WiredBus;

/// In cycles. Unoptimised, each instruction of a sprint takes a large frame on the host's stack.
const LONGEST_SPRINT: u64 = if cfg!(unoptimised) { 64 } else { 8192 };

impl Machine {
    /// Runs to the end of the instruction that reaches `time`, unless an OS call comes first.
    pub(crate) fn run_until(&mut self, time: u64) -> Option<OsCall> {
        while self.now < time || !self.progress.is_between_instructions() {
            let os_call = match self.next {
                _ if !self.progress.is_between_instructions() => self.step(),
                Next::Jammed => {
                    self.now = time;
                    None
                }
                _ => self.run_instructions(time),
            };
            if os_call.is_some() {
                return os_call;
            }
        }
        self.synced_board();
        None
    }

    fn run_instructions(&mut self, end: u64) -> Option<OsCall> {
        let (mut cpu, mut os_call) = (Cpu::new(&self.registers, ()), None);
        while self.now < end && os_call.is_none() && self.next != Next::Jammed {
            if matches!(self.next, Next::Instruction | Next::Handler)
                && !self.board.lines.interrupt(cpu.irq_masked())
            {
                self.sprint(&mut cpu, end);
            }
            os_call = self.run_wired(&mut cpu);
        }
        self.registers = cpu.registers();
        os_call
    }

    /// Stops before `end`, and before the next event.
    fn sprint(&mut self, cpu: &mut Cpu<()>, end: u64) {
        let limit = end.min(self.now + LONGEST_SPRINT);
        let deadline = limit.min(self.board.schedule.next_event) - 1;
        let countdown = deadline.wrapping_sub(self.now) as i64;
        let mut sprint = Sprint {
            cpu: *cpu,
            countdown,
            memory: self.memory.view(),
            guesses: &mut self.guesses,
            beam: Beam::new(&self.board, deadline),
            irq_is_waiting: self.board.lines.irq,
        };
        sprint.run();
        *cpu = sprint.cpu;
        self.now += (countdown - sprint.countdown) as u64;
    }

    fn run_wired(&mut self, cpu: &mut Cpu<()>) -> Option<OsCall> {
        let mut wired = cpu.on(WiredBus::new(&mut self.memory, &mut self.board, self.now));
        self.next = wired.step(self.next);
        (*cpu, self.now) = (wired.on(()), wired.bus.now);
        wired.bus.os_call
    }
}

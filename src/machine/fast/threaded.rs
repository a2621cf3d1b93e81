//! Threaded code: a function for each phrase of instructions, which ends by calling the next one.
//!
//! The optimiser turns those last calls into jumps, and the host predicts each by itself. Only speed
//! relies on that: a sprint is short enough for the stack without it.

use std::hint::{black_box, cold_path};

use super::sprint::{After, Sprint};
use crate::{
    cpu::Known,
    machine::memory::{Code, Window},
};

/// Takes the program counter, the countdown, and the window that holds the code. As arguments, they
/// stay in the host's registers.
pub(super) type Handler = for<'a> fn(&mut Sprint<'a>, u16, i64, Window<'a>) -> Stop;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Declined,
    WrongGuess,
}

impl Sprint<'_> {
    /// Runs up to the first instruction that it must decline.
    #[inline]
    pub fn run(&mut self) {
        while jump(self, self.cpu.pc, self.countdown) == Stop::WrongGuess {
            self.guesses.renew(self.cpu.pc, &self.memory);
        }
    }

    #[inline(always)]
    fn stop(&mut self, pc: u16, countdown: i64, why: Stop) -> Stop {
        (self.cpu.pc, self.countdown) = (pc, countdown);
        // A caller that knew the answer would make a call and return it, and not jump.
        black_box(why)
    }
}

#[inline(always)]
fn jump(sprint: &mut Sprint, pc: u16, countdown: i64) -> Stop {
    let window = sprint.memory.window(pc);
    sprint.guesses.at(pc)(sprint, pc, countdown, window)
}

#[cold]
#[inline(never)]
pub(super) fn wrong_guess<'a>(
    sprint: &mut Sprint<'a>,
    pc: u16,
    countdown: i64,
    _: Window<'a>,
) -> Stop {
    sprint.stop(pc, countdown, Stop::WrongGuess)
}

#[cold]
#[inline(never)]
pub(super) fn decline<'a>(sprint: &mut Sprint<'a>, pc: u16, countdown: i64, _: Window<'a>) -> Stop {
    sprint.stop(pc, countdown, Stop::Declined)
}

pub(super) fn handle<'a, P: Phrase>(
    sprint: &mut Sprint<'a>,
    pc: u16,
    countdown: i64,
    window: Window<'a>,
) -> Stop {
    P::run(sprint, pc, countdown, window, window.code(pc))
}

/// A list of opcodes, as a type: `()`, or a pair of an opcode and the rest.
pub(super) trait Phrase {
    /// The same with one more at its end.
    type Then<Last: Known>: Phrase;

    fn run<'a>(
        sprint: &mut Sprint<'a>,
        pc: u16,
        countdown: i64,
        window: Window<'a>,
        code: &Code,
    ) -> Stop;
}

impl Phrase for () {
    type Then<Last: Known> = (Last, ());

    #[inline(always)]
    fn run<'a>(
        sprint: &mut Sprint<'a>,
        pc: u16,
        countdown: i64,
        window: Window<'a>,
        _: &Code,
    ) -> Stop {
        sprint.guesses.at(pc)(sprint, pc, countdown, window)
    }
}

impl<First: Known, Rest: Phrase> Phrase for (First, Rest) {
    type Then<Last: Known> = (First, Rest::Then<Last>);

    #[inline(always)]
    fn run<'a>(
        sprint: &mut Sprint<'a>,
        pc: u16,
        countdown: i64,
        window: Window<'a>,
        code: &Code,
    ) -> Stop {
        if code[0].get() != First::BYTE {
            return wrong_guess(sprint, pc, countdown, window);
        }
        if !sprint.can_run::<First>(pc, countdown, code) {
            cold_path();
            return decline(sprint, pc, countdown, window);
        }
        let After {
            pc,
            countdown,
            branched,
        } = sprint.execute::<First>(pc, countdown, code);
        if branched {
            return jump(sprint, pc, countdown);
        }
        Rest::run(sprint, pc, countdown, window, &code[First::LENGTH..])
    }
}

//! Lets each chip fall behind until it is touched, or until one of its outputs could change.

use super::{board::Board, memory::Ram};
use crate::chips::via::Side;

/// The most cycles that the ADC, the disc controller and the tape are left behind by.
const LONGEST_WAIT: u64 = 1 << 24;

/// The parts of the board that can interrupt, each of which keeps a time of its own.
#[derive(Clone, Copy)]
pub(super) enum Part {
    /// With the keyboard.
    SystemVia,
    UserVia,
    Video,
    Adc,
    Fdc,
    /// The cassette deck and the ACIA.
    Tape,
}

const PARTS: usize = 6;

pub(super) struct Schedule {
    /// The time that each part has run to.
    pub reached: [u64; PARTS],
    /// Left alone, each part's outputs stay as they are until this time at least.
    due: [u64; PARTS],
    /// The earliest of those.
    pub next_event: u64,
}

impl Schedule {
    /// For when every part is at `time`, and nothing is known of what comes next.
    pub fn at(time: u64) -> Self {
        Self {
            reached: [time; PARTS],
            due: [time + 1; PARTS],
            next_event: time + 1,
        }
    }

    #[inline(always)]
    fn set_due(&mut self, part: Part, time: u64) {
        if std::mem::replace(&mut self.due[part as usize], time) != time {
            self.next_event = self.due.into_iter().fold(u64::MAX, u64::min);
        }
    }
}

impl Board {
    /// Moves on to `time`, by way of every event up to then.
    #[inline]
    pub fn catch_up(&mut self, time: u64, ram: &Ram) {
        while self.schedule.next_event <= time {
            self.now = self.schedule.next_event;
            self.update_parts(ram, |_, due| due);
        }
        self.now = time;
    }

    /// Brings every chip to `time`.
    pub fn sync(&mut self, time: u64, ram: &Ram) {
        self.catch_up(time, ram);
        self.update_parts(ram, |behind, _| behind);
        self.sync_sound();
    }

    /// Updates the parts that `wanted` picks, given whether each is behind and whether it is due.
    #[inline(never)]
    fn update_parts(&mut self, ram: &Ram, wanted: impl Fn(bool, bool) -> bool) {
        use Part::*;
        for part in [SystemVia, UserVia, Video, Adc, Fdc, Tape] {
            let Schedule { reached, due, .. } = &self.schedule;
            if wanted(
                reached[part as usize] < self.now,
                due[part as usize] <= self.now,
            ) {
                self.touch(part, ram, |_| ());
            }
        }
    }

    /// Brings a part up to date, lets `access` at it, and then lets its wires follow.
    #[inline(always)]
    pub fn touch<T>(&mut self, part: Part, ram: &Ram, access: impl FnOnce(&mut Self) -> T) -> T {
        self.advance(part, ram);
        let value = access(self);
        self.follow_outputs(part, ram);
        self.schedule.set_due(part, self.next_change(part));
        self.lines = self.chips.lines();
        value
    }

    #[inline(always)]
    fn advance(&mut self, part: Part, ram: &Ram) {
        let reached = std::mem::replace(&mut self.schedule.reached[part as usize], self.now);
        let (chips, cycles, ticks) = (
            &mut self.chips,
            self.now - reached,
            self.now / 2 - reached / 2,
        );
        match part {
            Part::SystemVia => {
                chips.system_via.advance(ticks);
                if chips.keyboard_is_scanning() {
                    chips.keyboard.scan(ticks);
                    chips.propagate_keyboard();
                }
            }
            Part::UserVia => chips.user_via.advance(ticks),
            Part::Video if cycles == 0 => {}
            Part::Video => chips.video.advance(cycles, ram, self.screen.as_mut()),
            Part::Adc => chips.adc.advance(cycles),
            Part::Fdc => chips.fdc.advance(cycles as u32, &mut self.media),
            Part::Tape => chips.play_tape(cycles, self.media.tape()),
        }
    }

    #[inline(always)]
    fn follow_outputs(&mut self, part: Part, ram: &Ram) {
        match part {
            Part::Video => self.drive_line_1(Side::A, self.chips.video.vsync(), ram),
            Part::Adc => self.drive_line_1(Side::B, self.chips.adc.is_converting(), ram),
            Part::Fdc => self.chips.propagate_nmi(),
            Part::SystemVia | Part::UserVia | Part::Tape => {}
        }
    }

    #[inline(never)]
    fn drive_line_1(&mut self, side: Side, level: bool, ram: &Ram) {
        if self.chips.system_via.line_1(side) != level {
            self.touch(Part::SystemVia, ram, |board| {
                board.chips.system_via.set_line_1(side, level);
            });
        }
    }

    /// The part must be up to date.
    #[inline(always)]
    fn next_change(&self, part: Part) -> u64 {
        let chips = &self.chips;
        let after_ticks = |ticks: u64| (self.now / 2 + ticks) * 2;
        let after =
            |cycles: Option<u64>| self.now + cycles.unwrap_or(LONGEST_WAIT).clamp(1, LONGEST_WAIT);
        match part {
            Part::SystemVia => after_ticks(
                chips
                    .system_via
                    .ticks_to_irq()
                    .min(chips.ticks_to_key_edge()),
            ),
            Part::UserVia => after_ticks(chips.user_via.ticks_to_irq()),
            Part::Video => self.now + chips.video.cycles_to_vsync_edge(),
            Part::Adc => after(chips.adc.cycles_to_event()),
            Part::Fdc => after(chips.fdc.cycles_to_event().map(u64::from)),
            Part::Tape => after(chips.cycles_to_next_tone(self.media.tape())),
        }
    }

    pub fn sync_sound(&mut self) {
        let cycles = self.now - std::mem::replace(&mut self.sound_time, self.now);
        self.chips.sound.advance(cycles, self.samples.as_mut());
    }
}

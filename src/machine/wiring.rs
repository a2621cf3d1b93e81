//! The chips, and the wires between them.
//!
//! | System VIA | Joined to |
//! |---|---|
//! | port A | the slow data bus: the keyboard and the sound chip |
//! | PB0-PB3 | the addressable latch: which output, and its level |
//! | CA1 | vertical sync |
//! | CA2 | the keyboard's interrupt |
//! | CB1 | the ADC's end of conversion |
//!
//! The user VIA's printer and user ports have nothing plugged in.

use serde::{Deserialize, Serialize};

use super::video::Video;
use crate::chips::{
    adc::Adc,
    cassette::Cassette,
    fdc::Fdc,
    host_link::HostLink,
    keyboard::Keyboard,
    serial::Serial,
    sound::SoundChip,
    via::{Side, Via},
};
use crate::storage::Tone;

/// The outputs of the addressable latch. The lights and the two enables are active low.
mod latch {
    pub const SOUND_DISABLED: u8 = 0x01;
    pub const AUTO_SCAN: u8 = 0x08;
    pub const SCREEN_SIZE_SHIFT: u8 = 4;
    pub const CAPS_LIGHT_OFF: u8 = 0x40;
    pub const SHIFT_LIGHT_OFF: u8 = 0x80;
}

/// The pin of port A on which the keyboard answers.
const KEY_IS_DOWN: u8 = 0x80;

/// The CPU's interrupt inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Lines {
    pub irq: bool,
    /// There has been an edge that the CPU has not yet served.
    pub nmi: bool,
}

impl Lines {
    pub fn interrupt(self, irq_masked: bool) -> bool {
        self.nmi || self.irq && !irq_masked
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Chips {
    pub system_via: Via,
    pub user_via: Via,
    pub keyboard: Keyboard,
    pub video: Video,
    pub sound: SoundChip,
    pub adc: Adc,
    pub serial: Serial,
    pub cassette: Cassette,
    pub fdc: Fdc,
    pub host_link: HostLink,
    latch: u8,
    /// The byte that the sound chip has taken, while its write enable stays low.
    sound_byte: Option<u8>,
    nmi_level: bool,
    pub nmi_pending: bool,
}

impl Chips {
    pub fn new() -> Self {
        Self {
            system_via: Via::default(),
            user_via: Via::default(),
            keyboard: Keyboard::default(),
            video: Video::new(),
            sound: SoundChip::new(),
            adc: Adc::default(),
            serial: Serial::default(),
            cassette: Cassette::default(),
            fdc: Fdc::default(),
            host_link: HostLink::default(),
            latch: latch::SOUND_DISABLED | latch::CAPS_LIGHT_OFF | latch::SHIFT_LIGHT_OFF,
            sound_byte: None,
            nmi_level: false,
            nmi_pending: false,
        }
    }

    pub fn lines(&self) -> Lines {
        Lines {
            irq: self.system_via.irq() || self.user_via.irq() || self.serial.irq(),
            nmi: self.nmi_pending,
        }
    }

    pub fn caps_lock(&self) -> bool {
        self.latch & latch::CAPS_LIGHT_OFF == 0
    }

    pub fn shift_lock(&self) -> bool {
        self.latch & latch::SHIFT_LIGHT_OFF == 0
    }

    pub fn keyboard_is_scanning(&self) -> bool {
        self.latch & latch::AUTO_SCAN != 0
    }

    /// Carries each output that can change with time to the input that it drives.
    pub fn propagate(&mut self) {
        let via = &mut self.system_via;
        via.set_line_1(Side::A, self.video.vsync());
        via.set_line_1(Side::B, self.adc.is_converting());
        self.propagate_nmi();
        self.propagate_keyboard();
    }

    pub fn propagate_nmi(&mut self) {
        let nmi_level = self.fdc.nmi();
        self.nmi_pending |= nmi_level && !self.nmi_level;
        self.nmi_level = nmi_level;
    }

    pub fn propagate_keyboard(&mut self) {
        self.system_via
            .set_line_2(Side::A, self.keyboard.interrupt());
    }

    /// Left alone, the keyboard's scan can set no flag in fewer 1 MHz ticks than this.
    pub fn ticks_to_key_edge(&self) -> u64 {
        let heeded = self.keyboard_is_scanning() && self.system_via.awaits_line_2(Side::A);
        let ticks = heeded.then(|| self.keyboard.ticks_to_edge());
        ticks.flatten().unwrap_or(u64::MAX)
    }

    /// Plays the tape into the ACIA, for no longer than [`Self::cycles_to_next_tone`].
    #[inline]
    pub fn play_tape(&mut self, cycles: u64, tape: &[Tone]) {
        if self.serial.motor_is_on()
            && let Some(tone) = self.cassette.play(cycles, tape)
        {
            self.serial.hear(tone);
        }
    }

    pub fn cycles_to_next_tone(&self, tape: &[Tone]) -> Option<u64> {
        let cycles = self.cassette.cycles_to_event(tape);
        cycles.filter(|_| self.serial.motor_is_on())
    }

    /// Follows port B. Gives the screen size, if that has changed.
    pub fn drive_latch(&mut self) -> Option<u8> {
        let (port, before) = (self.system_via.output(Side::B), self.latch);
        self.latch = before & !(1 << (port & 7)) | (port >> 3 & 1) << (port & 7);
        let size = |latch: u8| latch >> latch::SCREEN_SIZE_SHIFT & 3;
        (size(self.latch) != size(before)).then(|| size(self.latch))
    }

    /// Follows port A.
    pub fn drive_keyboard(&mut self) {
        let key_number = self.system_via.output(Side::A);
        let key_is_up = !self.keyboard_is_scanning() && !self.keyboard.select(key_number);
        self.system_via
            .pull_low(Side::A, if key_is_up { KEY_IS_DOWN } else { 0 });
    }

    /// Follows port A. Gives a byte for the sound chip, if there is a new one.
    pub fn drive_sound(&mut self) -> Option<u8> {
        let enabled = self.latch & latch::SOUND_DISABLED == 0;
        let byte = enabled.then(|| self.system_via.output(Side::A));
        let before = std::mem::replace(&mut self.sound_byte, byte);
        byte.filter(|_| byte != before)
    }
}

//! The devices at &FC00-&FEFF: which one an address means, and how fast it is.

use super::{
    board::Board,
    memory::{Memory, Ram},
    schedule::Part,
};
use crate::chips::via::Side;

pub(super) const FIRST: u16 = 0xfc00;
const LAST: u16 = 0xfeff;

/// What is left on the data bus when no device answers: the address's high byte, last fetched.
const FLOATING_BUS: u8 = 0xfe;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Device {
    HostLink,
    EmptyExpansionBus,
    Crtc,
    Acia,
    SerialUla,
    VideoUla,
    RomSelect,
    SystemVia,
    UserVia,
    Fdc,
    Adc,
    /// Econet and the Tube.
    NotFitted,
}

#[inline(always)]
pub(super) fn contains(address: u16) -> bool {
    (FIRST..=LAST).contains(&address)
}

impl Device {
    pub fn at(address: u16) -> Option<Self> {
        Some(match address {
            ..FIRST | 0xff00.. => return None,
            0xfc00..=0xfcff => Self::HostLink,
            0xfd00..=0xfdff => Self::EmptyExpansionBus,
            0xfe00..=0xfe07 => Self::Crtc,
            0xfe08..=0xfe0f => Self::Acia,
            0xfe10..=0xfe1f => Self::SerialUla,
            0xfe20..=0xfe2f => Self::VideoUla,
            0xfe30..=0xfe3f => Self::RomSelect,
            0xfe40..=0xfe5f => Self::SystemVia,
            0xfe60..=0xfe7f => Self::UserVia,
            0xfe80..=0xfe9f => Self::Fdc,
            0xfec0..=0xfedf => Self::Adc,
            0xfea0..=0xfebf | 0xfee0..=LAST => Self::NotFitted,
        })
    }

    /// How long an access that starts at `time` takes. A 1 MHz device holds the CPU until a whole
    /// cycle of its own clock has passed.
    pub fn cycles(self, time: u64) -> u64 {
        match self {
            Self::VideoUla | Self::RomSelect | Self::Fdc | Self::NotFitted => 1,
            _ => 2 + time % 2,
        }
    }
}

impl Board {
    /// The board must have caught up.
    #[inline]
    pub fn read_io(&mut self, device: Device, address: u16, ram: &Ram) -> u8 {
        use Part::*;
        match device {
            Device::HostLink => self.chips.host_link.read(address as u8),
            Device::EmptyExpansionBus => 0xff,
            Device::Crtc => self.touch(Video, ram, |it| it.chips.video.read_crtc(address)),
            Device::Acia => self.touch(Tape, ram, |it| it.chips.serial.read_acia(address)),
            Device::SerialUla => 0,
            Device::SystemVia => self.touch(SystemVia, ram, |it| it.chips.system_via.read(address)),
            Device::UserVia => self.touch(UserVia, ram, |it| it.chips.user_via.read(address)),
            Device::Fdc => self.touch(Fdc, ram, |it| it.chips.fdc.read(address as u8 & 7)),
            Device::Adc => self.touch(Adc, ram, |it| it.chips.adc.read(address)),
            Device::VideoUla | Device::RomSelect | Device::NotFitted => FLOATING_BUS,
        }
    }

    /// The board must have caught up.
    #[inline]
    pub fn write_io(&mut self, device: Device, address: u16, value: u8, memory: &mut Memory) {
        use Part::*;
        let ram = memory.ram();
        match device {
            Device::HostLink => self.write_host_link(address, value, ram),
            // Choosing a register changes nothing that shows, so the picture can stay behind.
            Device::Crtc if address & 1 == 0 => self.chips.video.write_crtc(address, value),
            Device::Crtc => self.touch(Video, ram, |it| it.chips.video.write_crtc(address, value)),
            // Nor does the palette, while nothing is drawn.
            Device::VideoUla if address & 1 != 0 && self.screen.is_none() => {
                self.chips.video.write_ula(address, value)
            }
            Device::VideoUla => {
                self.touch(Video, ram, |it| it.chips.video.write_ula(address, value))
            }
            Device::Acia => self.touch(Tape, ram, |it| it.chips.serial.write_acia(address, value)),
            Device::SerialUla => self.touch(Tape, ram, |it| it.chips.serial.write_ula(value)),
            Device::RomSelect => memory.select_slot(value),
            Device::SystemVia => self.touch(SystemVia, ram, |it| {
                it.write_system_via(address, value, ram)
            }),
            Device::UserVia => {
                self.touch(UserVia, ram, |it| it.chips.user_via.write(address, value))
            }
            Device::Fdc => self.touch(Fdc, ram, |it| {
                it.chips.fdc.write(address as u8 & 7, value, &mut it.media)
            }),
            Device::Adc => self.touch(Adc, ram, |it| it.chips.adc.write(address, value)),
            Device::EmptyExpansionBus | Device::NotFitted => {}
        }
    }

    /// Code can run from the host link's RAM, and a trace must be able to show it.
    pub fn peek_io(&self, address: u16) -> u8 {
        match Device::at(address) {
            Some(Device::HostLink) => self.chips.host_link.peek(address as u8),
            _ => FLOATING_BUS,
        }
    }

    /// The filing system may change the discs, and wind the tape.
    fn write_host_link(&mut self, address: u16, value: u8, ram: &Ram) {
        self.touch(Part::Fdc, ram, |_| ());
        self.touch(Part::Tape, ram, |Self { chips, media, .. }| {
            let tape_position = &mut chips.cassette.position;
            chips
                .host_link
                .write(address as u8, value, media, tape_position);
        });
    }

    fn write_system_via(&mut self, address: u16, value: u8, ram: &Ram) {
        let light_pen_was_low = self.chips.system_via.holds_line_2_low(Side::B);
        self.chips.system_via.write(address, value);
        if light_pen_was_low && !self.chips.system_via.holds_line_2_low(Side::B) {
            self.touch(Part::Video, ram, |it| it.chips.video.strobe_light_pen());
        }
        if let Some(size) = self.chips.drive_latch() {
            self.touch(Part::Video, ram, |it| it.chips.video.set_screen_size(size));
        }
        self.chips.drive_keyboard();
        self.chips.propagate_keyboard();
        if let Some(byte) = self.chips.drive_sound() {
            self.sync_sound();
            self.chips.sound.write(byte);
        }
    }
}

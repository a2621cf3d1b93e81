//! Where files live: the host folder, disc and tape images, and the built-in programs.
//!
//! The host gathers them in [`Media`] and lends that to the machine, whose
//! [`FilingSystem`] serves the guest's calls from it.

mod archive;
mod atomic;
mod built_in;
mod disc;
mod error;
mod filing;
mod folder;
mod image;
mod inf;
mod media;
mod name;
mod open;
mod saved;
mod shelf;
mod tape;
#[cfg(test)]
mod tests;
pub mod tools;
mod volume;

pub(crate) use disc::{BLANK, Disc, SECTOR_SIZE, SECTORS_PER_TRACK, results, sector_id};
pub(crate) use error::Refusal;
pub(crate) use filing::{Call, FilingSystem, Registers, Reply};
pub(crate) use image::Image;
pub(crate) use media::{Loaded, Media};
pub(crate) use open::{Opened, open, open_disc};
pub(crate) use saved::SavedMedia;
pub(crate) use tape::Tone;

//! Everything outside the machine that it can load from and save to.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{
    disc::{Disc, Side},
    error::Error,
    folder::Folder,
    image::Image,
    name::Name,
    shelf::Shelf,
    tape::Tone,
    volume::{File, Volume},
};
use crate::listing::Dialect;

/// Where the guest's names lead.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Source {
    Folder,
    Discs,
    /// A tape or a zipped folder. The host folder lies behind it and takes what is saved.
    Shelf,
}

/// The program that was last loaded from a file.
pub(crate) struct Loaded {
    pub(crate) name: String,
    pub(crate) tokens: Vec<u8>,
}

impl Loaded {
    pub(crate) fn named(name: String) -> Self {
        Self {
            name,
            tokens: Vec::new(),
        }
    }
}

/// The host owns this and lends it to the machine.
pub(crate) struct Media {
    pub(super) folder: Folder,
    pub(super) discs: Vec<Disc>,
    pub(super) shelf: Shelf,
    /// The names that the guest has saved to the folder since the shelf was filled.
    pub(super) saved_over: Vec<Name>,
    /// What is selected after Break.
    pub(super) first_source: Source,
    pub(super) dialect: Option<Dialect>,
    pub(crate) loaded: Option<Loaded>,
    notes: Vec<String>,
}

impl Media {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self {
            folder: Folder::new(folder),
            discs: Vec::new(),
            shelf: Shelf::default(),

            saved_over: Vec::new(),
            first_source: Source::Folder,
            dialect: None,
            loaded: None,
            notes: Vec::new(),
        }
    }

    /// Replaces the discs or the tape. The image is selected from the next Break.
    pub(crate) fn insert(&mut self, image: Image) {
        match image {
            Image::Discs(discs) => (self.discs, self.first_source) = (discs, Source::Discs),
            Image::Tape(shelf) | Image::Files(shelf) => {
                (self.shelf, self.first_source) = (shelf, Source::Shelf);
                self.saved_over.clear();
            }
        }
    }

    /// What is in the cassette deck.
    pub(crate) fn tape(&self) -> &[Tone] {
        &self.shelf.tones
    }

    /// Overrides the detection of the dialect, for the text listings that the guest loads.
    pub(crate) fn set_dialect(&mut self, dialect: Option<Dialect>) {
        self.dialect = dialect;
    }

    pub(crate) fn dialect(&self) -> Option<Dialect> {
        self.dialect
    }

    /// What the user should be told since the last call, a line each.
    pub(crate) fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    pub(crate) fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    pub(super) fn has(&self, source: Source) -> bool {
        match source {
            Source::Folder => true,
            Source::Discs => !self.discs.is_empty(),
            Source::Shelf => !self.shelf.files.is_empty(),
        }
    }

    /// The disc in physical drive 0 or 1.
    pub(crate) fn disc(&mut self, drive: usize) -> Option<&mut Disc> {
        self.discs.get_mut(drive)
    }

    /// DFS calls the second sides drives 2 and 3.
    pub(super) fn side(&mut self, drive: u8) -> Result<Side<'_>, Error> {
        let (drive, side) = (usize::from(drive % 2), usize::from(drive / 2));
        let disc = self.disc(drive).filter(|disc| side < disc.sides());
        Ok(disc.ok_or(Error::NoDisc)?.side(side))
    }

    /// Uses a drive, or with none the host folder.
    pub(super) fn on<T>(
        &mut self,
        drive: Option<u8>,
        action: impl FnOnce(&mut dyn Volume) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match drive {
            Some(drive) => action(&mut self.side(drive)?),
            None => action(&mut self.folder),
        }
    }

    pub(super) fn write(&mut self, drive: Option<u8>, file: &File) -> Result<(), Error> {
        self.on(drive, |volume| volume.write(file))?;
        if drive.is_none() && !self.saved_over.contains(&file.entry.name) {
            self.saved_over.push(file.entry.name.clone());
        }
        Ok(())
    }
}

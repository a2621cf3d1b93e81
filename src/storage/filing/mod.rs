//! The host's half of the filing system, which behaves as Acorn's DFS 1.20 does.

mod blocks;
mod channels;
mod commands;
mod control;
mod dialogue;
mod guest;
mod paths;
mod programs;
mod reports;
mod sectors;
mod whole_files;

use serde::{Deserialize, Serialize};

use channels::Channels;
use dialogue::Dialogue;
use guest::Guest;
pub(crate) use guest::{Registers, Reply};
use paths::Place;

use super::{
    error::Error,
    media::{Media, Source},
};

const OSBYTE_ACKNOWLEDGE_ESCAPE: u8 = 0x7e;

/// What the filing ROM can ask for: the seven filing vectors in order, and three more.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Call {
    File,
    Args,
    GetByte,
    PutByte,
    Transfer,
    Find,
    Control,
    Service,
    /// Escape was pressed during a printout, or in place of a key.
    Escape,
    /// The key that was asked for is in A.
    Key,
}

impl Call {
    pub(crate) fn from_number(number: u8) -> Option<Self> {
        use Call::*;
        let calls = [
            File, Args, GetByte, PutByte, Transfer, Find, Control, Service, Escape, Key,
        ];
        calls.get(usize::from(number)).copied()
    }
}

/// All that the filing system remembers from one call to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FilingSystem {
    /// `None` until the guest makes a choice.
    chosen_source: Option<Source>,
    current: Place,
    library: Place,
    channels: Channels,
    /// `*OPT 1`: each load and save prints the file's `*INFO`.
    is_verbose: bool,
    /// The address of what followed the name in the last `*RUN`.
    command_tail: u16,
    /// The command that is waiting for a key.
    dialogue: Option<Dialogue>,
}

impl FilingSystem {
    /// `fetched` is the guest's memory that earlier replies to this call asked for.
    pub(crate) fn serve(
        &mut self,
        call: Call,
        registers: Registers,
        fetched: &[u8],
        media: &mut Media,
        tape_position: &mut usize,
    ) -> Reply {
        let guest = Guest::new(registers, fetched);
        let mut server = Server {
            state: self,
            media,
            tape_position,
            guest,
        };
        let outcome = match call {
            Call::File => server.osfile(),
            Call::Args => server.osargs(),
            Call::GetByte => server.osbget(),
            Call::PutByte => server.osbput(),
            Call::Transfer => server.osgbpb(),
            Call::Find => server.osfind(),
            Call::Control => server.control(),
            Call::Service => server.service(),
            Call::Escape => {
                server.guest.osbyte(OSBYTE_ACKNOWLEDGE_ESCAPE, 0);
                let failure = server.end_dialogue().err();
                Err(failure.unwrap_or(Error::Escape).into())
            }
            Call::Key => match server.take_key() {
                Ok(()) => return server.guest.resume(),
                Err(error) => Err(error.into()),
            },
        };
        server.guest.reply(outcome)
    }

    /// Writes out every open file when the guest can no longer be told of a failure.
    pub(crate) fn rescue_open_files(&mut self, media: &mut Media) {
        for channel in self.channels.all() {
            if let Err(error) = channel.flush(media) {
                media.note(format!(
                    "{} was left open and could not be written: {error}",
                    channel.name()
                ));
            }
        }
    }
}

/// Serves one call. Each module adds the calls of its topic.
struct Server<'a> {
    state: &'a mut FilingSystem,
    media: &'a mut Media,
    tape_position: &'a mut usize,
    guest: Guest<'a>,
}

impl Server<'_> {
    fn source(&self) -> Source {
        let chosen = self
            .state
            .chosen_source
            .filter(|&source| self.media.has(source));
        chosen.unwrap_or(self.media.first_source)
    }

    fn is_on_tape(&self) -> bool {
        self.source() == Source::Shelf && self.media.shelf.is_tape()
    }
}

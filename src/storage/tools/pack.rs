//! Makes a disc that boots on a real BBC Micro.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Error, Report, list::catalogue};
use crate::{
    listing::{self, Dialect},
    storage::{
        Disc, Image, Opened, atomic,
        disc::{Boot, LONGEST_LEAF, LONGEST_TITLE},
        error, inf,
        name::Name,
        open,
        volume::{File, NO_ADDRESS, Volume},
    },
};

/// PAGE with Acorn's DFS, and the entry point of BASIC II, both in the I/O processor.
const BASIC_ADDRESSES: (u32, u32) = (0xffff_1900, 0xffff_8023);
const MOST_PROGRAM_BYTES: usize = 0x7c00 - 0x1900;

/// What to put on a disc.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Packing {
    /// Listings, built-in programs and other files. The first is started, unless one is `!BOOT`.
    pub files: Vec<PathBuf>,
    /// Up to 12 characters. The default is the first file's name.
    pub title: Option<String>,
    /// The dialect of the text listings. The default is BBC BASIC, which is all that a real machine has.
    pub dialect: Option<Dialect>,
    /// Whether an image that is already there may be replaced.
    pub may_replace: bool,
}

/// Writes an 80-track `.ssd` image at `path`, and gives its catalogue.
pub fn pack(path: &Path, packing: &Packing) -> Result<Report, Error> {
    if !path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("ssd"))
    {
        return Err(Error::about(path, "the new disc's name must end in .ssd"));
    }
    if !packing.may_replace && fs::symlink_metadata(path).is_ok() {
        return Err(Error::about(path, "it already exists; --force replaces it"));
    }
    let mut notes = Vec::new();
    let mut files: Vec<File> = Vec::new();
    for source in &packing.files {
        let file = prepare(source, packing.dialect, &mut notes)?;
        if files
            .iter()
            .any(|other| other.entry.name.is(&file.entry.name))
        {
            return Err(Error::about(
                source,
                format!("another file is already called {}", file.entry.name),
            ));
        }
        files.push(file);
    }
    let first = files
        .first()
        .ok_or_else(|| Error::about(path, "there is nothing to pack"))?;
    let title = packing
        .title
        .clone()
        .unwrap_or_else(|| first.entry.name.leaf.clone());
    if title.len() > LONGEST_TITLE || !title.chars().all(|c| matches!(c, ' '..='~')) {
        let cause = format!("a title is at most {LONGEST_TITLE} plain characters");
        return Err(Error::about(path, cause));
    }
    let boot = arrange_boot(&mut files);

    let mut disc = Disc::blank();
    let mut side = disc.side(0);
    for file in &files {
        side.write(file)
            .map_err(|cause| Error::about(path, explain(cause, &file.entry.name)))?;
    }
    side.edit(|catalogue| (catalogue.title, catalogue.boot) = (title, boot))
        .map_err(|cause| Error::about(path, cause))?;
    atomic::replace(path, disc.bytes()).map_err(|cause| Error::about(path, cause))?;
    Ok(Report {
        text: catalogue(&Image::Discs(vec![disc])),
        notes,
    })
}

fn prepare(path: &Path, dialect: Option<Dialect>, notes: &mut Vec<String>) -> Result<File, Error> {
    let Opened::Listing(data) = open(path)? else {
        return Err(Error::about(path, "an image cannot go on a disc"));
    };
    let host_name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut file = File::new(Name::new(&host_name), data);
    let is_named_as_listing = matches!(&*file.entry.name.extension(), "bas" | "txt" | "md");
    if let Ok(description) = fs::read(path.with_file_name(format!("{host_name}.inf"))) {
        inf::apply(&description, &mut file.entry);
    }
    let is_plain = file.entry.load == NO_ADDRESS;
    if is_plain || is_named_as_listing {
        file.entry.name = shorten(&path.file_stem().unwrap_or_default().to_string_lossy());
    }
    let is_text = listing::is_text(&file.data);
    if is_text && file.entry.name.is(&Name::new(Boot::FILE)) {
        file.data = String::from_utf8_lossy(&file.data)
            .replace("\r\n", "\r")
            .replace('\n', "\r")
            .into();
    } else if is_text && (is_named_as_listing || !path.exists()) {
        file.data = tokenise(&file.data, dialect, |note| {
            notes.push(format!("{}: {note}", path.display()))
        })
        .map_err(|cause| Error::about(path, cause))?;
    }
    if listing::is_tokenised(&file.data) && (is_plain || is_text) {
        (file.entry.load, file.entry.run) = BASIC_ADDRESSES;
        if file.data.len() > MOST_PROGRAM_BYTES {
            let size = file.data.len();
            let cause = format!(
                "it takes {size} bytes, and a machine with a DFS has room for {MOST_PROGRAM_BYTES}"
            );
            return Err(Error::about(path, cause));
        }
    }
    Ok(file)
}

fn tokenise(
    text: &[u8],
    dialect: Option<Dialect>,
    mut note: impl FnMut(String),
) -> Result<Vec<u8>, listing::Error> {
    let program = listing::load(text, dialect.or(Some(Dialect::Bbc)))?;
    program.notes.into_iter().for_each(&mut note);
    match (
        dialect,
        listing::load(text, None).map(|detected| detected.dialect),
    ) {
        (None, Ok(other)) if other != Dialect::Bbc => {
            note(format!(
                "packed as BBC BASIC, though it may be {other}; --dialect overrides this"
            ));
        }
        (Some(other), _) if other != Dialect::Bbc => {
            note(format!("as {other}, it needs Beeblet's BASIC"))
        }
        _ => {}
    }
    Ok(program.bytes)
}

/// The first seven of the characters that DFS takes in a name, in capitals.
fn shorten(stem: &str) -> Name {
    let is_allowed = |c: &char| c.is_ascii_graphic() && !".:\"#*|".contains(*c);
    let name = Name::new(stem);
    let leaf: String = name
        .leaf
        .chars()
        .filter(is_allowed)
        .take(LONGEST_LEAF)
        .collect();
    Name {
        leaf: leaf.to_ascii_uppercase(),
        ..name
    }
}

/// Adds a `!BOOT` that starts the first file, unless there is one.
fn arrange_boot(files: &mut Vec<File>) -> Boot {
    let name = Name::new(Boot::FILE);
    if let Some(own) = files.iter().find(|file| file.entry.name.is(&name)) {
        return Boot::to_suit(&own.data);
    }
    let File { entry, data } = &files[0];
    let command = match entry.run {
        _ if listing::is_tokenised(data) => format!("CHAIN \"{}\"", entry.name),
        NO_ADDRESS => "*CAT".into(),
        _ => format!("*RUN {}", entry.name),
    };
    files.insert(0, File::new(name, format!("*BASIC\r{command}\r").into()));
    Boot::Exec
}

fn explain(error: error::Error, name: &Name) -> String {
    match error {
        error::Error::CatalogueFull => "a disc holds 31 files, !BOOT among them".into(),
        error::Error::DiscFull => format!("{name} does not fit in what is left of 200 KiB"),
        error::Error::BadName => {
            format!("\"{name}\" is not a DFS name, which has 1 to 7 characters")
        }
        other => other.to_string(),
    }
}

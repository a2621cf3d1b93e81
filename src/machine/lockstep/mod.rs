//! Holds `run_until` to `step_cycle`: the same state, pixels and samples.

mod code;
mod meddling;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{Machine, roms::Roms};
use crate::{cpu::Next, storage::Media};

struct Pair {
    stepped: Machine,
    fast: Machine,
}

impl Pair {
    fn new(roms: &Roms, drawing: bool) -> Self {
        let [stepped, fast] = [(); 2].map(|()| {
            let mut machine = Machine::new(roms, Media::new("no such folder".into()));
            if drawing {
                machine.attach_screen();
                machine.attach_speaker(48_000);
            }
            machine
        });
        Self { stepped, fast }
    }

    fn both(&mut self, action: impl Fn(&mut Machine)) {
        action(&mut self.stepped);
        action(&mut self.fast);
    }

    fn run_and_compare(&mut self, cycles: u64) {
        let Self { stepped, fast } = self;
        let end = fast.now + cycles;
        while fast.run_until(end).is_some() {}
        while stepped.now < end || !stepped.progress.is_between_instructions() {
            stepped.step_cycle();
        }
        assert_eq!(
            (fast.now, fast.registers, fast.next),
            (stepped.now, stepped.registers, stepped.next)
        );
        assert_eq!(fast.board.chips, stepped.board.chips);
        assert!(fast.memory == stepped.memory, "memory differs at {end}");
        assert!(
            fast.take_samples().eq(stepped.take_samples()),
            "sound differs at {end}"
        );
        let [fast, stepped] = [fast, stepped].map(|machine| {
            machine
                .screen()
                .map(|screen| (screen.fields(), screen.pixels()))
        });
        assert!(fast == stepped, "the picture differs at {end}");
    }

    fn press_a_key(&mut self, random: &mut StdRng) {
        let key = ["A", "Z", "SHIFT", "RETURN", "F9", "1"]
            .choose(random)
            .unwrap()
            .parse()
            .unwrap();
        let down = random.random();
        self.both(|machine| machine.set_key(key, down));
    }
}

#[test]
fn running_random_bytes() {
    let mut random = StdRng::seed_from_u64(6502);
    // Many bytes are &FE, so that many addresses are devices'.
    let mut bytes = |count: usize| -> Vec<u8> {
        (0..count)
            .map(|_| random.random::<u8>())
            .map(|byte| if byte & 0x0f == 2 { 0xfe } else { byte })
            .collect()
    };
    for _ in 0..60 {
        let mut roms = Roms::built_in();
        roms.fit(None, bytes(0x4000)).unwrap();
        roms.fit(Some(0), bytes(0x4000)).unwrap();
        let (mut pair, ram) = (Pair::new(&roms, true), bytes(0x8000));
        pair.both(|machine| machine.poke(0, &ram));
        while pair.fast.now < 20_000 && pair.fast.next != Next::Jammed {
            pair.run_and_compare(2_000);
        }
    }
}

#[test]
fn booting_and_typing_on_our_roms() {
    let mut random = StdRng::seed_from_u64(1981);
    let mut pair = Pair::new(&Roms::built_in(), true);
    while pair.fast.now < 1_500_000 {
        pair.run_and_compare(random.random_range(1..80_000));
        pair.press_a_key(&mut random);
    }
}

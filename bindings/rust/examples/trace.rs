//! Prints the trace of one game, as tests/everywhere/trace.c does.
//!
//! Usage: trace SPEC SEED [ACTION]...

use std::env;
use std::error::Error;

use wargame::{Bot, Match, Record, Rules, Side};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().collect();
    let (spec, seed, actions) = match &arguments[..] {
        [_, spec, seed, actions @ ..] => (spec, seed.parse()?, actions),
        _ => return Err("usage: trace SPEC SEED [ACTION]...".into()),
    };
    let rules = Rules::new(spec)?;
    let mut record = Record::new(&rules, seed)?;
    let mut bot = Bot::new(&rules, "master:iterations=2", seed)?;
    let mut observation = vec![0; rules.observation_size()];

    for action in actions {
        let advice = bot.choose(record.state())?;
        record.apply(action.parse()?)?;
        println!("step {action} {advice} {:016x}", record.state().hash());
    }
    for side in Side::BOTH {
        record.state().observe(side, &mut observation);
        let sum: u64 = (1..).zip(&observation).map(|(place, &byte)| place * u64::from(byte)).sum();
        println!("observation {sum}");
    }
    for game in Match::new("greedy", "random", 2).seed(seed).play(&rules)? {
        let [first, second] = game.scores;
        println!("match {:016x} {} {first} {second}", game.seed, game.decisions);
    }
    for game in ["battle-cry", "travelbattle"] {
        print!("{}", wargame::generate(game, seed)?);
    }
    print!("{}", record.save());
    Ok(())
}

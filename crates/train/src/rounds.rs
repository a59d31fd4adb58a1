//! Rounds of self-play and fitting, saved in a folder so that they can be resumed.

use super::boards::Boards;
use super::files::{
    in_file, load_file, load_network, read_games, weights_to_bytes, write_atomically,
};
use super::games::SelfPlayGame;
use super::{Error, conv, count, selfplay};
use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::PathBuf;
use tictactoe_search::engine::{Networks, SeededRng};

/// A round is fitted to its own games and those of the rounds just before, this many in all.
const ROUNDS_PER_FIT: usize = 3;
const EPOCHS: usize = 3;
const DUEL_GAMES: usize = 400;
/// Each thread plays this many games between writes.
const GAMES_PER_WRITE: usize = 50;

#[derive(clap::Args)]
pub struct Training {
    /// Where the games and the networks are saved
    folder: PathBuf,
    boards: Boards,
    /// The network that plays the first round
    network: String,
    #[arg(value_parser = count)]
    rounds: usize,
    /// The games in each round
    #[arg(value_parser = count)]
    games: usize,
    /// The nodes for each move
    #[arg(value_parser = count)]
    nodes: usize,
    #[arg(value_parser = count)]
    threads: usize,
}

impl Training {
    /// Each round plays with the network of the one before.
    pub(crate) fn run(&self) -> Result<(), Error> {
        let mut player = load_network(&self.network)?;
        self.prepare_folder()?;
        for round in 1..=self.rounds {
            let path = self.path(round, "bin");
            let is_new = !path.exists();
            if is_new {
                self.play(round, player)?;
                let mut games = Vec::new();
                for earlier in round.saturating_sub(ROUNDS_PER_FIT) + 1..=round {
                    games.extend(read_games(&self.path(earlier, "games"))?);
                }
                let weights =
                    weights_to_bytes(conv::fit(player.conv(games[0].shape), games, EPOCHS));
                write_atomically(&path, &weights)?;
            }
            let next = load_file(&path)?;
            println!("the network of round {round} is {}", path.display());
            if is_new {
                let players = [next, player].map(|networks| (networks, self.nodes));
                let score = selfplay::duel(self.boards, players, self.games.min(DUEL_GAMES));
                println!("round {round} scores {score} against the one before");
            }
            player = next;
        }
        Ok(())
    }

    /// Refuses a folder whose games were played with other settings.
    fn prepare_folder(&self) -> Result<(), Error> {
        fs::create_dir_all(&self.folder).map_err(|error| in_file(&self.folder, error))?;
        let Training {
            boards,
            network,
            games,
            nodes,
            ..
        } = self;
        let settings = format!("{boards}, network {network}, {games} games and {nodes} nodes");
        let path = self.folder.join("settings");
        if !path.exists() {
            return write_atomically(&path, settings.as_bytes());
        }
        let earlier = fs::read_to_string(&path).map_err(|error| in_file(&path, error))?;
        if earlier != settings {
            let problem = format!("it was begun with {earlier}: give those, or another folder");
            return Err(in_file(&self.folder, problem));
        }
        Ok(())
    }

    fn path(&self, round: usize, extension: &str) -> PathBuf {
        self.folder.join(format!("{round}.{extension}"))
    }

    /// Plays the games that the round still lacks. Each game has its own seed, so the games are the
    /// same however often training is stopped.
    fn play(&self, round: usize, player: Networks) -> Result<(), Error> {
        let path = self.path(round, "games");
        // Windows cannot shorten a file that is open for appending.
        let mut file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(&path)?;
        let text = fs::read_to_string(&path)?;
        file.set_len(text.rfind('\n').map_or(0, |end| end + 1) as u64)?;
        file.seek(SeekFrom::End(0))?;
        let missing: Vec<usize> = (text.matches('\n').count()..self.games).collect();
        let game = |&number: &usize| {
            let mut rng = SeededRng::new(number as u64, round as u64);
            selfplay::training_game(self.boards.pick(&mut rng), player, self.nodes, &mut rng)
        };
        for batch in missing.chunks(GAMES_PER_WRITE * self.threads) {
            let games: Vec<SelfPlayGame> = std::thread::scope(|scope| {
                let play = |numbers: &'_ [usize]| numbers.iter().map(game).collect::<Vec<_>>();
                let shares = batch.chunks(GAMES_PER_WRITE);
                let threads: Vec<_> = shares
                    .map(|share| scope.spawn(move || play(share)))
                    .collect();
                let ended = threads.into_iter().map(|thread| thread.join());
                ended
                    .flat_map(|games| games.expect("no game panics"))
                    .collect()
            });
            let lines: Vec<String> = games.iter().map(|game| format!("{game}\n")).collect();
            file.write_all(lines.concat().as_bytes())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;

    fn training(folder: &Path, threads: usize) -> Training {
        Training {
            folder: folder.into(),
            boards: Boards::All,
            network: "current".into(),
            rounds: 2,
            games: 6,
            nodes: 300,
            threads,
        }
    }

    #[test]
    fn a_folder_that_was_begun_with_other_settings_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        training(folder.path(), 1).prepare_folder().unwrap();
        training(folder.path(), 2).prepare_folder().unwrap();
        let other = Training {
            network: "small".into(),
            ..training(folder.path(), 1)
        };
        let error = other.run().unwrap_err().to_string();
        assert!(error.contains("network current, 6 games"), "{error}");
    }

    #[test]
    fn training_that_is_cut_off_goes_on_to_the_same_weights() {
        let [whole, cut] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let read = |folder: &Path, name| fs::read(folder.join(name)).unwrap();
        training(whole.path(), 1).run().unwrap();
        assert_ne!(read(whole.path(), "1.bin"), read(whole.path(), "2.bin"));

        for name in ["settings", "1.games", "1.bin"] {
            fs::copy(whole.path().join(name), cut.path().join(name)).unwrap();
        }
        let games = read(whole.path(), "2.games");
        fs::write(cut.path().join("2.games"), &games[..games.len() / 2]).unwrap();
        training(cut.path(), 2).run().unwrap();
        assert_eq!(read(cut.path(), "2.games"), games);
        assert_eq!(read(cut.path(), "2.bin"), read(whole.path(), "2.bin"));
    }
}

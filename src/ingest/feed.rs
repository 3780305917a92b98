//! Hands each file's bytes from the thread that unpacks them to one that reads them, a bounded amount at a time.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

const BLOCK: usize = 256 << 10;
const BLOCKS_AHEAD: usize = 16;

/// The receiving end. It fails where the file could not be read further.
pub struct Feed {
    block: Cursor<Vec<u8>>,
    failure: Option<io::Error>,
    rest: Option<Receiver<io::Result<Vec<u8>>>>,
}

/// What is left to send of a file that is longer than one block.
pub struct Remainder(SyncSender<io::Result<Vec<u8>>>);

impl Feed {
    pub fn open(file: &mut dyn Read) -> (Self, Option<Remainder>) {
        let mut block = Vec::with_capacity(8 << 10);
        let outcome = file.take(BLOCK as u64).read_to_end(&mut block);
        let (sender, rest) = (block.len() == BLOCK).then(|| sync_channel(BLOCKS_AHEAD)).unzip();
        (Self { block: Cursor::new(block), failure: outcome.err(), rest }, sender.map(Remainder))
    }

    pub fn start(&self) -> &[u8] {
        self.block.get_ref()
    }
}

impl Remainder {
    /// Reads to the end even if no one listens any more, so that damage is found whatever the timing.
    pub fn send(self, file: &mut dyn Read) {
        loop {
            let mut block = Vec::with_capacity(BLOCK);
            let outcome = file.take(BLOCK as u64).read_to_end(&mut block);
            let _ = self.0.send(Ok(block));
            match outcome {
                Ok(BLOCK) => {}
                Ok(_) => return,
                Err(error) => return drop(self.0.send(Err(error))),
            }
        }
    }
}

impl Read for Feed {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.block.position() == self.block.get_ref().len() as u64 {
            let next = self.failure.take().map(Err).or_else(|| self.rest.as_ref()?.recv().ok());
            let Some(block) = next.transpose()? else { break };
            self.block = Cursor::new(block);
        }
        self.block.read(out)
    }
}

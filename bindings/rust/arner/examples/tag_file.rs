//! For bench/bindings.py: at each line of input, tags every line of a file and counts the people.
//! A second argument asks for keys and confidence.

use arner::{Flags, Model};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file =
        std::fs::read_to_string(std::env::args().nth(1).ok_or("usage: tag_file FILE [detail]")?)?;
    let lines: Vec<_> = file.lines().collect();
    let flags = std::env::args().nth(2).map_or(Flags::NONE, |_| Flags::KEYS | Flags::CONFIDENCE);
    let mut session = Model::builtin()?.session()?;
    for _ in std::io::stdin().lines() {
        let mut people = 0;
        for &line in &lines {
            let tagging = session.tag(line, flags)?;
            people += tagging.entities().filter(|entity| entity.kind() == "PER").count();
        }
        println!("{people}");
    }
    Ok(())
}

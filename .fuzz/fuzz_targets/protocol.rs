//! Whatever is sent, every reply is a line of the protocol.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut replies = Vec::new();
    // Some commands search at any level.
    let budget = tictactoe::Budget::unlimited().with_nodes(100);
    let engine = tictactoe::Engine::new(tictactoe::Level::Casual, 1).with_budget(budget);
    tictactoe::gomocup::serve(data, &mut replies, engine).unwrap();
    for reply in String::from_utf8(replies).unwrap().lines() {
        let known = [
            "OK", "ERROR ", "UNKNOWN ", "name=", "SWAP", "FORBID ", "MESSAGE ", "INFO ",
        ]
        .iter()
        .any(|start| reply.starts_with(start));
        assert!(
            known
                || reply
                    .split([',', ' '])
                    .all(|number| number.parse::<u8>().is_ok()),
            "{reply}"
        );
    }
});

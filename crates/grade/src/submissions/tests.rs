use super::lms::{LmsName, parse_time};
use super::*;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::io::{Cursor, Write};
use std::path::{Component, Path};
use zip::write::SimpleFileOptions;

type Files = Vec<(String, Vec<u8>)>;

const FILE: &str = "TicTacToe.java";

fn texts(files: &[(&str, &str)]) -> Files {
    files
        .iter()
        .map(|(path, text)| (path.to_string(), text.as_bytes().to_vec()))
        .collect()
}

fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(
            path,
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
        )
        .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn write(folder: &Path, files: &Files) {
    for (path, bytes) in files {
        std::fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        std::fs::write(folder.join(path), bytes).unwrap();
    }
}

struct Read {
    id: Option<String>,
    work: Submission,
    notes: String,
}

impl Read {
    /// The student's name, and the code or else the problem.
    fn summary(&self) -> String {
        let code = || String::from_utf8_lossy(&self.work.files[0].1).into_owned();
        format!(
            "{}: {}",
            self.work.student,
            self.work.problem.clone().unwrap_or_else(code)
        )
    }

    fn paths(&self) -> Vec<String> {
        let mut paths: Vec<_> = self
            .work
            .files
            .iter()
            .map(|(path, _)| path.display().to_string())
            .collect();
        paths.sort();
        paths
    }
}

fn read_paths(paths: &[PathBuf], wanted: &[&str]) -> Result<Vec<Read>, ReadError> {
    let wanted: Vec<String> = wanted.iter().map(|file| file.to_string()).collect();
    let read = |entry: &Entry| {
        let (work, notes) = entry.read(&wanted);
        Read {
            id: entry.id.clone(),
            work,
            notes: notes.join(" "),
        }
    };
    Ok(find(paths, &wanted, false)?
        .entries
        .iter()
        .map(read)
        .collect())
}

fn read_zip(bytes: &[u8]) -> Result<Vec<Read>, ReadError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class.zip");
    std::fs::write(&path, bytes).unwrap();
    read_paths(&[path], &[FILE])
}

fn summaries(class: &[Read]) -> Vec<String> {
    class.iter().map(Read::summary).collect()
}

/// Reads the files as a folder and as a zip, which must come to the same.
fn read_class(files: &Files) -> Vec<Read> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class");
    write(&path, files);
    let class = read_paths(&[path], &[FILE]).unwrap();
    assert_eq!(
        summaries(&class),
        summaries(&read_zip(&zipped(files)).unwrap())
    );
    class
}

fn replace_bytes(bytes: &mut [u8], old: &[u8], new: &[u8]) {
    while let Some(start) = bytes.windows(old.len()).position(|part| part == old) {
        bytes[start..][..new.len()].copy_from_slice(new);
    }
}

/// Makes a zip whose one file claims to have this size.
fn zip_claiming(size: u32) -> Vec<u8> {
    let mut bytes = zipped(&texts(&[(FILE, "four")]));
    let listing = bytes
        .windows(4)
        .position(|part| part == b"PK\x01\x02")
        .unwrap();
    bytes[listing + 24..][..4].copy_from_slice(&size.to_le_bytes());
    bytes
}

#[test]
fn each_systems_names_are_understood() {
    for (name, expected) in [
        ("Ada North_101_assignsubmission_file_", "Ada North|101|"),
        ("Ada North_101_assignsubmission_file", "Ada North|101|"),
        (
            "Ada North_101_assignsubmission_file_my_game.zip",
            "Ada North|101|my_game.zip",
        ),
        (
            "Default group_assignsubmission_onlinetext",
            "Default group||",
        ),
        (
            "12340-9876 - Ada North - Mar 5, 2027 1159 PM",
            "Ada North|12340|",
        ),
        (
            "1-2 - Team 1 - Ada - 5 March 2027 2359 - a - b.zip",
            "Team 1 - Ada|1|a - b.zip",
        ),
        (
            "northada_123_456_TicTacToe-1.java",
            "northada|123|TicTacToe-1.java",
        ),
        (
            "northada_LATE_123_456_hw_3_1.zip",
            "northada|123|hw_3_1.zip",
        ),
        ("northada_123_text.html", "northada|123|text.html"),
        ("LATE_anon_Qx7b2_456_a.py", "anon_Qx7b2||a.py"),
        ("Assignment3_260800000.zip", ""),
        ("Assignment_3_260800000_final.zip", ""),
    ] {
        let text = |lms: LmsName| {
            format!(
                "{}|{}|{}",
                lms.student,
                lms.id.unwrap_or_default(),
                lms.file
            )
        };
        assert_eq!(
            LmsName::parse(name, false).map(text).unwrap_or_default(),
            expected
        );
    }
}

#[test]
fn dates_are_ordered_by_time() {
    let dates = [
        "Dec 31, 2026 1159 PM",
        "Jan 1, 2027 1205 AM",
        "Jan 1, 2027 905 AM",
        "Jan 1, 2027 1201 PM",
        "Jan 1, 2027 1.01 p.m.",
        "1 January, 2027 2027",
        "2 févr. 2027 09 h 05",
        "2027-02-10 0800",
    ];
    let times = dates.map(|date| parse_time(date).expect(date));
    assert!(times.is_sorted_by(|a, b| a < b), "{times:?}");
}

#[test]
fn the_latest_attempt_with_code_counts() {
    let class = read_class(&texts(&[
        ("index.html", ""),
        ("1-9 - Ada - Mar 9, 2027 900 PM/TicTacToe.java", "old"),
        ("1-9 - Ada - Mar 10, 2027 800 AM/TicTacToe.java", "new"),
        ("1-9 - Ada - Mar 11, 2027 800 AM/report.pdf", ""),
    ]));
    assert_eq!(summaries(&class), ["Ada: new"]);
    assert!(
        class[0]
            .notes
            .starts_with("Handed in 3 times. Graded that of Mar 10")
    );
}

#[test]
fn canvas_files_get_their_names_back() {
    let class = read_class(&texts(&[
        ("northada_LATE_1_7_TicTacToe-2.java", "new"),
        ("northada_LATE_1_6_TicTacToe.java", "old"),
        ("northada_LATE_1_8_Helper-1.java", ""),
        ("northada_LATE_1_9_book-1.txt", ""),
    ]));
    assert_eq!(summaries(&class), ["northada: new"]);
    assert_eq!(
        class[0].paths(),
        ["Helper.java", FILE, "book-1.txt", "book.txt"]
    );
    assert!(class[0].notes.contains("late"));
}

#[test]
fn a_project_is_one_submission_with_its_data() {
    let class = read_class(&texts(&[
        ("A3/src/game/TicTacToe.java", "code"),
        ("A3/src/game/data/book.txt", ""),
        ("A3/src/util/Helper.java", ""),
        ("A3/weights.json", ""),
        ("A3/photo_2027_03_05.png", ""),
        ("A3/bin/game/TicTacToe.java", "built"),
        ("A3/.history/TicTacToe.java", "old"),
        ("A3/env/pyvenv.cfg", ""),
        ("A3/env/lib/TicTacToe.java", "installed"),
        ("__MACOSX/A3/._TicTacToe.java", ""),
    ]));
    assert_eq!(summaries(&class), ["class: code"]);
    assert_eq!(
        class[0].paths(),
        [
            FILE,
            "data/book.txt",
            "photo_2027_03_05.png",
            "util/Helper.java",
            "weights.json"
        ]
    );
}

#[test]
fn nobody_in_a_plain_class_is_dropped() {
    let class = read_class(&texts(&[
        ("ada/TicTacToe.java", "a"),
        ("ada/old/TicTacToe.java", "old"),
        ("ada/old/Helper.java", "old"),
        ("bin/tictactoe (1).JAVA", "b"),
        ("cy.java", "c"),
        ("di.rar", ""),
        ("ed.zip", "cut short"),
        ("flo/Game.java", ""),
        ("gus/.DS_Store", ""),
        ("grades.csv", ""),
        ("feedback/ada.feedback.txt", ""),
    ]));
    let expected = [
        "ada: a",
        "bin: b",
        "cy.java: c",
        "di: Cannot read di.rar: it is not a zip",
        "ed: Cannot read ed.zip: the zip is damaged",
        "flo: There is no TicTacToe.java. Handed in: Game.java.",
        "gus: There is no TicTacToe.java. Nothing was handed in.",
    ];
    assert_eq!(class.len(), expected.len());
    for (found, start) in summaries(&class).iter().zip(expected) {
        assert!(found.starts_with(start), "{found}");
    }
    assert_eq!(class[0].paths(), [FILE]);
    assert!(
        class[0]
            .notes
            .contains("Graded TicTacToe.java, and not old/TicTacToe.java")
    );
}

#[test]
fn paths_from_a_shell_are_grouped_by_student() {
    let folder = tempfile::tempdir().unwrap();
    let files = texts(&[
        ("ada/A.java", "a"),
        ("ada/B.java", ""),
        ("bo_1_2_A.java", "b"),
        ("bo_1_3_B.java", ""),
        ("index.html", ""),
    ]);
    write(folder.path(), &files);
    let paths: Vec<_> = files
        .iter()
        .map(|(path, _)| folder.path().join(path))
        .collect();
    assert_eq!(
        summaries(&read_paths(&paths, &["A.java", "B.java"]).unwrap()),
        ["bo: b", "ada: a"]
    );
}

#[test]
fn sections_are_found_among_other_things() {
    let section = |name: &str| {
        zipped(&texts(&[(
            &format!("{name}_1_assignsubmission_file/{FILE}"),
            "x",
        )]))
    };
    let files = vec![
        ("a.zip".to_owned(), section("Ada")),
        ("b.zip".to_owned(), section("Bo")),
    ];
    assert_eq!(summaries(&read_class(&files)), ["Ada: x", "Bo: x"]);
}

#[test]
fn names_in_any_encoding_are_read() {
    for (raw, name) in [
        (&b"Zo\x89 M\x81ller"[..], "Zoë Müller"),
        (b"Fran\xe7ois M\xfcller", "François Müller"),
        (b"\x88\xa2\xa0\xad \x8f\xa5\xe2\xe0\xae\xa2", "Иван Петров"),
        ("Zoe\u{308}".as_bytes(), "Zoë"),
    ] {
        let stand_in = "Q".repeat(raw.len());
        let mut bytes = zipped(&texts(&[(
            &format!("{stand_in}_1_assignsubmission_file_/{FILE}"),
            "",
        )]));
        replace_bytes(&mut bytes, stand_in.as_bytes(), raw);
        assert_eq!(read_zip(&bytes).unwrap()[0].work.student, name);
    }
}

#[test]
fn a_bad_zip_is_refused_and_costs_only_its_own_student() {
    let escaping = |path| zipped(&texts(&[(FILE, "x"), (path, "")]));
    let mut cut_short = zipped(&vec![("a.zip".to_owned(), escaping("fine"))]);
    cut_short.truncate(cut_short.len() - 40);
    for (bytes, cause) in [
        (escaping("../up"), "outside its folder"),
        (escaping("a\\..\\..\\up"), "outside its folder"),
        (escaping("/top"), "outside its folder"),
        (escaping("C:\\top"), "outside its folder"),
        (escaping(&"a/".repeat(100)), "too deep"),
        (zip_claiming(3 << 30), "unpacks to too much"),
        (cut_short, "damaged"),
    ] {
        let error = read_zip(&bytes).err().expect(cause).to_string();
        assert!(error.contains(cause), "{error}");
        let mut files = texts(&[("Ada_1_assignsubmission_file/TicTacToe.java", "a")]);
        files.push(("Bo_2_assignsubmission_file/work.zip".to_owned(), bytes));
        let class = summaries(&read_class(&files));
        assert!(
            class[0] == "Ada: a" && class[1].contains(cause),
            "{class:?}"
        );
    }
}

#[test]
fn a_students_limits_hold_inside_zips() {
    let nested = (0..6).fold(zip_claiming(4), |inner, _| {
        zipped(&vec![("a.zip".to_owned(), inner)])
    });
    for (bytes, cause) in [
        (zip_claiming(100 << 20), "64 MiB"),
        (zip_claiming(2), "cannot be unpacked"),
        (nested, "too deep"),
    ] {
        let class = summaries(&read_zip(&bytes).unwrap());
        assert!(class[0].contains(cause), "{class:?}");
    }
}

#[cfg(unix)]
#[test]
fn links_are_not_followed() {
    let folder = tempfile::tempdir().unwrap();
    let at = |path| folder.path().join(path);
    write(
        folder.path(),
        &texts(&[
            ("answer/TicTacToe.java", "secret"),
            ("ada/TicTacToe.java", "a"),
            ("bo/notes", ""),
        ]),
    );
    std::os::unix::fs::symlink(at("answer"), at("ada/data")).unwrap();
    std::os::unix::fs::symlink(at("answer/TicTacToe.java"), at("bo/TicTacToe.java")).unwrap();
    let class = read_paths(&[at("ada"), at("bo")], &[FILE]).unwrap();
    assert_eq!(class[0].paths(), [FILE]);
    assert!(class[1].summary().contains("symbolic link"));
}

/// Makes a download in which each student's code is their ID, and returns what should be found.
fn random_download(rng: &mut ChaCha8Rng) -> (Files, Vec<String>) {
    let (system, wrapper) = (
        rng.random_range(0..5),
        *["", "Download/"].choose(rng).unwrap(),
    );
    let (mut files, mut expected) = (Files::new(), Vec::new());
    for id in 1..=rng.random_range(1..6) {
        let mut name = ["Ada North", "Zoë O'Neil", "李 明", "Bo Li-Ng"]
            .choose(rng)
            .unwrap()
            .to_string();
        let file = [
            FILE,
            "tictactoe.java",
            "TicTacToe (1).java",
            "TicTacToe-3.java",
        ]
        .choose(rng)
        .unwrap();
        let is_zipped = rng.random_bool(0.5);
        let has_folders = is_zipped || system < 2;
        let folder = if has_folders {
            ["", "A3/", "A3/src/", "A3/src/a/b/"].choose(rng).unwrap()
        } else {
            ""
        };
        let mut own = texts(&[
            (&format!("{folder}{file}"), &id.to_string()),
            (&format!("{folder}book.txt"), ""),
        ]);
        if has_folders {
            own.extend(texts(&[
                ("__MACOSX/._TicTacToe.java", ""),
                (".git/TicTacToe.java", ""),
            ]));
        }
        if is_zipped {
            own = vec![("my_work.zip".to_owned(), zipped(&own))];
        }
        let prefix = match system {
            0 => format!("{name}_{id}_assignsubmission_file_/"),
            1 => format!("{id}-77 - {name} - Mar 5, 2027 1159 PM/"),
            2 => format!("{name}_{id}_assignsubmission_file_"),
            3 => format!("{id}-77 - {name} - Mar 5, 2027 1159 PM - "),
            _ => {
                name = name.to_lowercase().replace([' ', '\'', '-'], "");
                format!("{name}{}_{id}_900_", ["", "_LATE"].choose(rng).unwrap())
            }
        };
        files.extend(
            own.into_iter()
                .map(|(path, bytes)| (format!("{wrapper}{prefix}{path}"), bytes)),
        );
        expected.push(format!("{id} {name}: {id}"));
    }
    files.shuffle(rng);
    (files, expected)
}

#[test]
fn every_student_gets_their_own_files_in_any_download() {
    for seed in 0..200 {
        let (files, expected) = random_download(&mut ChaCha8Rng::seed_from_u64(seed));
        let class = read_class(&files);
        let mut found: Vec<_> = class
            .iter()
            .map(|read| format!("{} {}", read.id.as_ref().unwrap(), read.summary()))
            .collect();
        found.sort();
        assert_eq!(found, expected, "seed {seed}");
        assert!(
            class.iter().all(|read| read.paths() == [FILE, "book.txt"]),
            "seed {seed}"
        );
    }
}

#[test]
fn a_damaged_download_never_panics_or_leads_outside() {
    for seed in 0..500 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut bytes = zipped(&random_download(rng).0);
        for _ in 0..rng.random_range(1..8) {
            let index = rng.random_range(0..bytes.len());
            bytes[index] = *[b'/', b'\\', b'.', b'_', 0, 0xff, rng.random()]
                .choose(rng)
                .unwrap();
        }
        for Read { work, .. } in read_zip(&bytes).unwrap_or_default() {
            assert_eq!(work.problem.is_some(), work.files.is_empty(), "seed {seed}");
            assert!(!work.student.contains(char::is_control), "seed {seed}");
            let mut parts = work.files.iter().flat_map(|(path, _)| path.components());
            assert!(
                parts.all(|part| matches!(part, Component::Normal(_))),
                "seed {seed}"
            );
        }
    }
}

//! Grades correct solutions that are built in different ways, and the same solutions with one bug each.

use serde::Deserialize;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use tictactoe_grade::submissions::Submission;
use tictactoe_grade::{Assignment, Grade, Grader};
use tictactoe_search::budget::Monitor;

const SOLUTIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions");
const ASSIGNMENTS: [&str; 3] = ["nxn-java", "classic-java", "minimax-python"];

type Files = Vec<(PathBuf, Vec<u8>)>;

#[derive(Deserialize)]
struct Bug {
    solution: String,
    /// The part that has to lose marks.
    part: String,
    what: String,
    file: String,
    old: String,
    new: String,
}

fn bugs() -> Vec<Bug> {
    changes(include_str!("solutions/bugs.toml"))
}

fn changes(text: &str) -> Vec<Bug> {
    #[derive(Deserialize)]
    struct List {
        bug: Vec<Bug>,
    }
    toml::from_str::<List>(text).unwrap().bug
}

/// The files in a folder and below it, by their names alone.
fn files_in(folder: &Path) -> Files {
    let entries = fs::read_dir(Path::new(SOLUTIONS).join(folder)).unwrap();
    let files = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("__pycache__"));
    files
        .flat_map(|path| match path.is_dir() {
            true => files_in(&path),
            false => vec![(path.file_name().unwrap().into(), fs::read(path).unwrap())],
        })
        .collect()
}

fn with_bug(bug: &Bug) -> Files {
    let mut files = files_in(bug.solution.as_ref());
    let (_, bytes) = files
        .iter_mut()
        .find(|(path, _)| Path::new(&bug.file).ends_with(path))
        .unwrap();
    let text = String::from_utf8(bytes.clone()).unwrap();
    assert_eq!(text.matches(&bug.old).count(), 1, "{}", bug.what);
    *bytes = text.replace(&bug.old, &bug.new).into();
    files
}

/// Grades on two threads, and returns the grades in order.
fn grade_all(assignment: &str, class: Vec<Files>) -> Vec<Grade> {
    let assignment = Assignment::load(assignment.as_ref()).unwrap();
    let grader = Grader::new(&assignment, files_in("with".as_ref()), false).unwrap();
    let (queue, grades) = (
        Mutex::new(class.into_iter().enumerate()),
        Mutex::new(Vec::new()),
    );
    let work = || {
        while let Some((index, files)) = { queue.lock().unwrap().next() } {
            let submission = Submission {
                student: "Student".into(),
                path: String::new(),
                files,
                problem: None,
            };
            let grade = grader.grade(&submission, &Monitor::default()).unwrap();
            grades.lock().unwrap().push((index, grade));
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(work);
        work();
    });
    let mut grades = grades.into_inner().unwrap();
    grades.sort_by_key(|(index, _)| *index);
    grades.into_iter().map(|(_, grade)| grade).collect()
}

/// Returns the bugs that cost nothing in their own part.
fn missed_bugs(bugs: &[&Bug]) -> Vec<String> {
    let (mut missed, mut spread) = (Vec::new(), 0);
    for assignment in ASSIGNMENTS {
        let own: Vec<_> = bugs
            .iter()
            .filter(|bug| bug.solution.starts_with(assignment))
            .collect();
        let grades = grade_all(assignment, own.iter().map(|bug| with_bug(bug)).collect());
        for (bug, grade) in own.into_iter().zip(grades) {
            let lost: Vec<_> = grade
                .parts
                .iter()
                .filter(|part| part.score < part.out_of)
                .collect();
            println!("{} {}: {}", bug.solution, bug.part, bug.what);
            for part in &lost {
                let remarks: Vec<_> = part
                    .remarks
                    .iter()
                    .flat_map(|remark| remark.lines().next())
                    .collect();
                println!(
                    "    {} {}/{}: {}",
                    part.name,
                    part.score,
                    part.out_of,
                    remarks.join(" ")
                );
            }
            spread += usize::from(lost.iter().any(|part| part.name != bug.part));
            if lost.iter().all(|part| part.name != bug.part) {
                missed.push(format!("{} {}: {}", bug.solution, bug.part, bug.what));
            }
        }
    }
    println!(
        "{} bugs, {} missed, and {spread} that cost marks in another part too",
        bugs.len(),
        missed.len()
    );
    missed
}

#[test]
fn every_bug_fits_its_solution() {
    for bug in bugs() {
        assert_ne!(
            with_bug(&bug),
            files_in(bug.solution.as_ref()),
            "{}",
            bug.what
        );
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn every_correct_solution_gets_full_marks() {
    for assignment in ASSIGNMENTS {
        let folders = fs::read_dir(Path::new(SOLUTIONS).join(assignment)).unwrap();
        let folders: Vec<PathBuf> = folders.map(|entry| entry.unwrap().path()).collect();
        let grades = grade_all(
            assignment,
            folders.iter().map(|folder| files_in(folder)).collect(),
        );
        for (folder, grade) in folders.iter().zip(grades) {
            assert_eq!(grade.score, grade.out_of, "{folder:?}: {grade:#?}");
        }
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_harmless_change_costs_nothing() {
    for change in changes(include_str!("solutions/harmless.toml")) {
        let (assignment, _) = change.solution.split_once('/').unwrap();
        let grade = &grade_all(assignment, vec![with_bug(&change)])[0];
        assert_eq!(grade.score, grade.out_of, "{}: {grade:#?}", change.what);
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_starter_gets_nothing_and_the_same_twice() {
    for name in ASSIGNMENTS {
        let starter = Assignment::load(name.as_ref())
            .unwrap()
            .starter()
            .into_iter();
        let files: Files = starter
            .map(|(name, text)| (name.into(), text.into()))
            .collect();
        let grades = grade_all(name, vec![files; 2]);
        assert_eq!(
            (grades[0].score, &grades[0]),
            (0.0, &grades[1]),
            "{:#?}",
            grades[0]
        );
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_bug_in_each_part_loses_marks_there() {
    let bugs = bugs();
    let mut sample: Vec<&Bug> = bugs.iter().collect();
    sample.sort_by_key(|bug| &bug.part);
    sample.dedup_by_key(|bug| &bug.part);
    assert_eq!(missed_bugs(&sample), [""; 0]);
}

#[test]
#[ignore = "needs a JDK and Python, and takes several minutes"]
fn of_all_bugs_98_percent_lose_marks_in_their_part() {
    let bugs = bugs();
    let wanted = std::env::var("BUGS").unwrap_or_default();
    let is_wanted =
        |bug: &&Bug| format!("{} {}: {}", bug.solution, bug.part, bug.what).contains(&wanted);
    let bugs: Vec<&Bug> = bugs.iter().filter(is_wanted).collect();
    let missed = missed_bugs(&bugs);
    assert!(
        !bugs.is_empty() && 50 * missed.len() <= bugs.len(),
        "{missed:#?}"
    );
}

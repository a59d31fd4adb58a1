//! The names that Moodle, Brightspace and Canvas give to the entries of a download.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum System {
    Moodle,
    Brightspace,
    Canvas,
}

/// The year, the month, the day, and the time as in `2359`.
pub type Time = [u32; 4];

#[derive(Debug, PartialEq, Eq)]
pub struct LmsName {
    pub system: System,
    pub student: String,
    /// The system's number for the student or the group.
    pub id: Option<String>,
    /// The name that the student gave the file. It is empty for a folder.
    pub file: String,
    /// Brightspace's date as it is written. The entries of one attempt share it.
    pub date: String,
    pub is_late: bool,
}

impl LmsName {
    pub fn parse(name: &str, is_folder: bool) -> Option<LmsName> {
        let canvas = || canvas(name).filter(|_| !is_folder);
        moodle(name).or_else(|| brightspace(name)).or_else(canvas)
    }

    fn new(system: System, student: &str, id: Option<&str>, file: &str) -> LmsName {
        LmsName {
            system,
            student: student.trim().to_owned(),
            id: id.map(str::to_owned),
            file: file.to_owned(),
            date: String::new(),
            is_late: false,
        }
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads `NAME_ID_assignsubmission_PLUGIN`, which may go on with `_` and a file's name. The default
/// group has no ID.
fn moodle(name: &str) -> Option<LmsName> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let file = match rest.split_once('_') {
        Some((_, file)) => file,
        None if rest.contains('.') => rest,
        None => "",
    };
    Some(match owner.rsplit_once('_') {
        Some((student, id)) if is_number(id) => {
            LmsName::new(System::Moodle, student, Some(id), file)
        }
        _ => LmsName::new(System::Moodle, owner, None, file),
    })
}

/// Reads `USER-ASSIGNMENT - NAME - DATE`, which may go on with ` - ` and a file's name.
fn brightspace(name: &str) -> Option<LmsName> {
    let parts: Vec<&str> = name.split(" - ").collect();
    let (user, assignment) = parts[0].split_once('-')?;
    if !is_number(user) || !is_number(assignment) {
        return None;
    }
    let date = (2..parts.len()).find(|&index| numbers(parts[index]).any(is_year))?;
    let (student, file) = (parts[1..date].join(" - "), parts[date + 1..].join(" - "));
    Some(LmsName {
        date: parts[date].to_owned(),
        ..LmsName::new(System::Brightspace, &student, Some(user), &file)
    })
}

/// Reads `name_USER_FILEID_FILE`, or `name_USER_text.html` for typed text. `LATE` may follow the
/// name. With anonymous grading there is no name, and the user is `anon_CODE`.
fn canvas(name: &str) -> Option<LmsName> {
    let parts: Vec<&str> = name.split('_').collect();
    let is_late = |part: &&str| part.eq_ignore_ascii_case("late");
    let anonymous = match parts[..] {
        ["anon", _, ..] => Some(1),
        ["LATE", "anon", _, ..] => Some(2),
        _ => None,
    };
    let user = anonymous.or_else(|| (1..parts.len()).find(|&index| is_number(parts[index])))?;
    let file = match &parts[user + 1..] {
        [page @ ("text.html" | "link.html")] => page.to_string(),
        [id, file @ ..] if is_number(id) && !file.is_empty() => file.join("_"),
        _ => return None,
    };
    let (student, id, is_late) = match &parts[..user] {
        _ if anonymous.is_some() => (format!("anon_{}", parts[user]), None, user == 2),
        [words @ .., last] if user > 1 && is_late(last) => {
            (words.join("_"), Some(parts[user]), true)
        }
        words => (words.join("_"), Some(parts[user]), false),
    };
    // Canvas writes names in lower case, which tells them from `Assignment_3_2027_final.zip`.
    (anonymous.is_some() || student == student.to_lowercase()).then(|| LmsName {
        is_late,
        ..LmsName::new(System::Canvas, &student, id, &file)
    })
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_digit())
        .filter(|word| !word.is_empty())
}

fn is_year(number: &str) -> bool {
    number.len() == 4 && number.starts_with("20")
}

/// Reads a date such as `Mar 5, 2027 1159 PM`, `5 March 2027 2359` or `2027-03-05 2359`.
pub fn parse_time(date: &str) -> Option<Time> {
    // These are how the months start in English, French, Spanish, Portuguese, Dutch and German.
    const MONTHS: [&str; 12] = [
        "jan ene",
        "feb fév fev",
        "mar mär maa mrt",
        "apr avr abr",
        "may mai mei",
        "jun juin",
        "jul juil",
        "aug aoû ago",
        "sep set",
        "oct okt out",
        "nov",
        "dec déc dic dez",
    ];
    let date = date.to_lowercase().replace('.', "");
    let words = || date.split(|letter: char| !letter.is_alphabetic());
    let is_named = |starts: &&str| {
        starts
            .split(' ')
            .any(|start| words().any(|word| word.starts_with(start)))
    };
    let named_month = MONTHS.iter().position(is_named);
    let numbers: Vec<&str> = numbers(&date).collect();
    let (year, month, day, clock) = match (named_month, &numbers[..]) {
        (Some(month), [day, year, clock @ ..]) if is_year(year) => {
            (year, month as u32 + 1, day, clock)
        }
        (None, [year, month, day, clock @ ..]) if is_year(year) => {
            (year, month.parse().ok()?, day, clock)
        }
        _ => return None,
    };
    let mut clock = u32::from(clock.concat().parse::<u16>().ok()?);
    match words().find(|word| ["am", "pm"].contains(word)) {
        Some("am") => clock %= 1200,
        Some(_) => clock = clock % 1200 + 1200,
        None => {}
    }
    Some([year.parse().ok()?, month, day.parse().ok()?, clock])
}

//! `--format`: grades as Gradescope's `results.json`, and as JUnit XML.

use super::Report;
use super::text::{has_lost_marks, headline, points};
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use serde_json::json;
use std::io;
use tictactoe_grade::PartGrade;
use tictactoe_text::printable;

type Xml = Writer<Vec<u8>>;

/// Every format is given as `text`, so that Gradescope shows no student's words as HTML.
pub fn gradescope(report: &Report) -> String {
    let test = |part: &PartGrade| {
        json!({
            "name": part.name,
            "score": part.score,
            "max_score": part.out_of,
            "status": if has_lost_marks(part) { "failed" } else { "passed" },
            "output": part.remarks.join("\n\n"),
        })
    };
    let sentences: Vec<String> = report
        .problem
        .iter()
        .chain(&report.notes)
        .cloned()
        .collect();
    let results = json!({
        "score": report.grade.score,
        "output": sentences.join("\n"),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": report.grade.parts.iter().map(test).collect::<Vec<_>>(),
    });
    results.to_string()
}

/// Writes a suite for each student, with a test case for each part.
pub fn junit(assignment: &str, reports: &[Report]) -> String {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    let declared = xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)));
    let parts = reports.iter().flat_map(|report| &report.grade.parts);
    let suites = |xml: &mut Xml| {
        reports
            .iter()
            .try_for_each(|report| write_suite(xml, report))
    };
    declared
        .and_then(|()| write_group(&mut xml, "testsuites", assignment, parts, suites))
        .expect("memory takes every write");
    String::from_utf8(xml.into_inner()).expect("XML is text")
}

/// Writes an element with its counts of tests and failures.
fn write_group<'a>(
    xml: &mut Xml,
    tag: &str,
    name: &str,
    parts: impl Iterator<Item = &'a PartGrade> + Clone,
    content: impl FnOnce(&mut Xml) -> io::Result<()>,
) -> io::Result<()> {
    let tests = parts.clone().count().to_string();
    let failures = parts
        .filter(|part| has_lost_marks(part))
        .count()
        .to_string();
    let attributes = [
        ("name", &*legal(name)),
        ("tests", &tests),
        ("failures", &failures),
        ("errors", "0"),
    ];
    xml.create_element(tag)
        .with_attributes(attributes)
        .write_inner_content(content)?;
    Ok(())
}

fn write_suite(xml: &mut Xml, report: &Report) -> io::Result<()> {
    let grade = &report.grade;
    write_group(xml, "testsuite", &report.label, grade.parts.iter(), |xml| {
        xml.create_element("properties")
            .write_inner_content(|xml| {
                for (name, value) in [("score", grade.score), ("out_of", grade.out_of)] {
                    xml.create_element("property")
                        .with_attributes([("name", name), ("value", &*points(value))])
                        .write_empty()?;
                }
                Ok(())
            })?;
        for part in &grade.parts {
            write_case(xml, &report.label, part)?;
        }
        if !report.notes.is_empty() {
            xml.create_element("system-out")
                .write_text_content(BytesText::new(&legal(&report.notes.join("\n"))))?;
        }
        Ok(())
    })
}

fn write_case(xml: &mut Xml, student: &str, part: &PartGrade) -> io::Result<()> {
    let case = xml.create_element("testcase").with_attributes([
        ("name", &*legal(&part.name)),
        ("classname", &*legal(student)),
    ]);
    if !has_lost_marks(part) {
        return case.write_empty().map(drop);
    }
    let message = format!(
        "{} of {}: {}",
        points(part.score),
        points(part.out_of),
        headline(part)
    );
    case.write_inner_content(|xml| {
        xml.create_element("failure")
            .with_attributes([("message", &*legal(&message)), ("type", "LostMarks")])
            .write_text_content(BytesText::new(&legal(&part.remarks.join("\n\n"))))
            .map(drop)
    })?;
    Ok(())
}

/// Replaces the characters that XML forbids even when they are escaped.
fn legal(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(printable).collect();
    lines
        .join("\n")
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

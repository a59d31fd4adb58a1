//! The rules that a game can be played under. Each rule states its properties in
//! `Rule::properties`, and other code asks for a property instead of comparing with a rule.

use super::{ErrorKind, Mark};
use std::{fmt, str::FromStr};
use tictactoe_text::quote;

/// Defines `Rule` together with all that has to list its variants.
macro_rules! rules {
    ($(#[$attribute:meta])* pub enum Rule { $($(#[$doc:meta])* $rule:ident,)* }) => {
        $(#[$attribute])*
        pub enum Rule { $($(#[$doc])* $rule,)* }

        impl Rule {
            /// Every rule, the default first.
            pub const ALL: &[Rule] = &[$(Rule::$rule),*];

            /// The searches ask this often, so each answer is computed by the compiler.
            #[inline]
            pub(crate) fn same_as_freestyle(self) -> SameAsFreestyle {
                match self { $(Rule::$rule => const { Rule::$rule.properties().same_as_freestyle() },)* }
            }
        }
    };
}

rules! {
    /// What counts as a win, and which moves are legal. It parses from, and displays as, its name.
    ///
    /// ```
    /// use tictactoe::{Position, Rule};
    /// let six: Position = "xxxxxx./ooo.oo. o 5 standard".parse()?;
    /// assert_eq!((six.shape().rule(), six.outcome()), (Rule::Standard, None));
    /// # Ok::<(), tictactoe::NotationError>(())
    /// ```
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Rule {
        /// K or more in a row win.
        #[default]
        Freestyle,
        /// Exactly K in a row win. A longer run does nothing.
        Standard,
        /// x needs exactly five, and may not play a [`Foul`](crate::Foul). o needs five or more.
        Renju,
        /// Five win unless the opponent holds the cell at both ends. Six or more always win.
        Caro,
        /// Exactly five win, unless the opponent holds the cell at both ends.
        CaroExact,
    }
}

/// What stands on the cell before a line and on the one after it. The board's edge is `None`.
pub(crate) type Flanks = [Option<Mark>; 2];

/// Everything that tells one rule from another. There is no default, so a new rule has to state
/// every property.
///
/// Under every rule the sides take turns to add one mark, and a win needs K in a row. The searches
/// rely on that, so a rule that breaks it needs a new property that they ask for.
struct Properties {
    name: &'static str,
    gomocup_number: i64,
    /// Whether more than K in a row win for x.
    overline_wins_for_x: bool,
    overline_wins_for_o: bool,
    /// Whether a line wins although the opponent holds the cell at both of its ends.
    blocked_line_wins: bool,
    /// Whether x has to start, and may not play a [`Foul`](crate::Foul).
    restricts_x: bool,
    needs_five: bool,
}

impl Properties {
    /// Proofs are wrong if this claims too much. It names every property, so that a new one cannot
    /// be overlooked.
    const fn same_as_freestyle(self) -> SameAsFreestyle {
        let Properties {
            name: _,
            gomocup_number: _,
            overline_wins_for_x,
            overline_wins_for_o,
            blocked_line_wins,
            restricts_x,
            needs_five: _,
        } = self;
        let ignores_flanks = overline_wins_for_x && overline_wins_for_o && blocked_line_wins;
        match (restricts_x, ignores_flanks) {
            (true, _) => SameAsFreestyle::Never,
            (false, true) => SameAsFreestyle::Always,
            (false, false) => SameAsFreestyle::WithoutFlanks,
        }
    }
}

/// The boards on which a rule gives exactly the game of freestyle.
pub(crate) enum SameAsFreestyle {
    Always,
    /// Only where every line runs from edge to edge, and so has no cell before or after it.
    WithoutFlanks,
    Never,
}

impl Rule {
    /// This is always inlined, so that reading one property compiles to a comparison.
    #[inline(always)]
    const fn properties(self) -> Properties {
        match self {
            Rule::Freestyle => Properties {
                name: "freestyle",
                gomocup_number: 0,
                overline_wins_for_x: true,
                overline_wins_for_o: true,
                blocked_line_wins: true,
                restricts_x: false,
                needs_five: false,
            },
            Rule::Standard => Properties {
                name: "standard",
                gomocup_number: 1,
                overline_wins_for_x: false,
                overline_wins_for_o: false,
                blocked_line_wins: true,
                restricts_x: false,
                needs_five: false,
            },
            Rule::Renju => Properties {
                name: "renju",
                gomocup_number: 4,
                overline_wins_for_x: false,
                overline_wins_for_o: true,
                blocked_line_wins: true,
                restricts_x: true,
                needs_five: true,
            },
            Rule::Caro => Properties {
                name: "caro",
                gomocup_number: 8,
                overline_wins_for_x: true,
                overline_wins_for_o: true,
                blocked_line_wins: false,
                restricts_x: false,
                needs_five: true,
            },
            Rule::CaroExact => Properties {
                name: "caro-exact",
                gomocup_number: 9,
                overline_wins_for_x: false,
                overline_wins_for_o: false,
                blocked_line_wins: false,
                restricts_x: false,
                needs_five: true,
            },
        }
    }

    /// The rule's name in lower case.
    pub fn name(self) -> &'static str {
        self.properties().name
    }
}

/// These are for this project's other crates, and may change.
impl Rule {
    /// Whether K of `mark` in a row win between these flanks. A line that does not win now never
    /// will, since marks are only added.
    #[inline]
    pub fn line_wins(self, mark: Mark, flanks: Flanks) -> bool {
        let overline_wins = match mark {
            Mark::X => self.properties().overline_wins_for_x,
            Mark::O => self.properties().overline_wins_for_o,
        };
        (overline_wins || !flanks.contains(&Some(mark)))
            && !(self.blocked_ends_stop_a_line() && flanks == [Some(mark.other()); 2])
    }

    /// Whether K of `mark` in a row win between any flanks.
    #[inline]
    pub fn ignores_flanks(self, mark: Mark) -> bool {
        self.line_wins(mark, [Some(mark); 2]) && !self.blocked_ends_stop_a_line()
    }

    /// Whether some empty cells can be forbidden to `mark`.
    #[inline]
    pub fn restricts(self, mark: Mark) -> bool {
        self.properties().restricts_x && mark == Mark::X
    }

    /// The marks that may make a game's first move.
    pub fn starters(self) -> &'static [Mark] {
        match self.properties().restricts_x {
            true => &[Mark::X],
            false => &Mark::BOTH,
        }
    }

    /// Whether the opponent can stop a line by taking the cell at both of its ends.
    #[inline]
    pub fn blocked_ends_stop_a_line(self) -> bool {
        !self.properties().blocked_line_wins
    }

    /// Whether the rule can only be played with a line of five.
    pub fn needs_five(self) -> bool {
        self.properties().needs_five
    }

    /// Whether the rule gives the game of freestyle on every board. To ask about one board, use
    /// [`Shape::plays_as_freestyle`](crate::Shape::plays_as_freestyle).
    #[inline]
    pub fn is_freestyle(self) -> bool {
        matches!(self.same_as_freestyle(), SameAsFreestyle::Always)
    }

    /// The rule's number in Gomocup's `INFO rule`, which some file formats use too.
    pub fn gomocup_number(self) -> i64 {
        self.properties().gomocup_number
    }

    /// The rule that has this number in Gomocup's `INFO rule`, if there is one.
    pub fn of_gomocup_number(number: i64) -> Option<Rule> {
        let has_number = |rule: &Rule| rule.gomocup_number() == number;
        Rule::ALL.iter().copied().find(has_number)
    }

    /// Lists every rule as `describe` words it, with `conjunction` before the last one.
    pub fn list(describe: fn(&Rule) -> String, conjunction: &str) -> String {
        let mut words: Vec<String> = Rule::ALL.iter().map(describe).collect();
        let last = words.pop().unwrap_or_default();
        format!("{} {conjunction} {last}", words.join(", "))
    }
}

/// Text that names no rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a rule: choose {names}", names = Rule::list(Rule::to_string, "or"))]
pub struct UnknownRule(String);

impl UnknownRule {
    /// What went wrong, for a caller to match on.
    pub fn kind(&self) -> ErrorKind {
        ErrorKind::Malformed
    }
}

impl FromStr for Rule {
    type Err = UnknownRule;

    fn from_str(text: &str) -> Result<Rule, UnknownRule> {
        let is_named = |rule: &Rule| rule.name().eq_ignore_ascii_case(text.trim());
        let rule = Rule::ALL.iter().copied().find(is_named);
        rule.ok_or_else(|| UnknownRule(quote(text)))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

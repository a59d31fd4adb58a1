### The page's English. It adds to crates/messages/src/en.ftl, and a message here replaces the one there with its ID.

## Punctuation, sides and cells

sentence-gap = { " " }
list-gap = ,{ " " }
sentence = { $clause }.
Side-X = { $stones ->
    [yes] Black
   *[no] X
  }
Side-O = { $stones ->
    [yes] White
   *[no] O
  }
place-short = { $place ->
    [tl] top left
    [t] top
    [tr] top right
    [l] left
   *[c] centre
    [r] right
    [bl] bottom left
    [b] bottom
    [br] bottom right
  }
place-long = { $place ->
    [tl] the top left corner
    [t] the top side
    [tr] the top right corner
    [l] the left side
   *[c] the centre
    [r] the right side
    [bl] the bottom left corner
    [b] the bottom side
    [br] the bottom right corner
  }
Label-RowAndColumn = { $place ->
    [none] row { $row }, column { $col }
   *[other] { place-long }
  }
Label-Row = { $place ->
    [t] the top row
    [c] the middle row
    [b] the bottom row
   *[none] row { $row }
  }
Label-Column = { $place ->
    [l] the left column
    [c] the middle column
    [r] the right column
   *[none] column { $col }
  }

## Players

Name-Person = You
Name-Friend = { $is_named ->
    [yes] { $name }
   *[no] Your friend
  }
Name-Unnamed = Player { $number }
Name-Level = { $level ->
    [random] Random
    [casual] Casual
    [hard] Hard
    [best] The strongest
   *[other] Level { $level }
  }
players = { $board }. { Side-X }: { $x }. { Side-O }: { $o }.

## The other front ends' messages, in the page's words

Label-Square = { $side ->
    [3] Tic-tac-toe
   *[other] { $side }×{ $side }
  }
Label-Rule = { $line ->
    [5] { rule-name }
   *[other] { rule-name }, exactly { $line }
  }
Outlook-Held = Draws without hints: { $count } of { $total }.
Feedback-NoneInGame = This game has no puzzle in it: no short win that only one move leads to.
Refusal-OnlyViewing = This game is open for viewing. To move in it, press “{ play-on }”.
Refusal-ComputersMoveHere = It is the computer’s move here. To let it move, press “{ play-on }”.
Label-ChanceOfX = { Side-X } { $chance }%
Label-Chance = { $chance_of_x }
Label-EstimatedChance = { Side-X } { $chance_of_x }%
Label-Forbidden = forbidden to { Side-X }: { foul }
Label-LinesFor = { $mark } to move
Label-LinesAtDepth = { $mark } to move, depth { $depth }
Label-ShortValue = { $value ->
    [win] { $plies ->
        [0] ✓
       *[other] ✓{ $plies }
      }
    [draw] =
    [loss] ✗
   *[unknown] ?
  }
Status-ToMove = { $player_is ->
    [you] Your turn
   *[other] { $player }’s turn
  }
Status-ToPlace = { $player_is ->
    [you] Place stone { $number } of { $total } ({ $mark })
   *[other] { $player } places stone { $number } of { $total } ({ $mark })
  }
Status-ToChoose = { $player_is ->
    [you] Choose a colour
   *[other] { $player } chooses a colour
  }
Status-PersonWins = { $player_is ->
    [you] You win!
   *[other] { $player } wins!
  }
Status-Draw = It’s a draw.
Status-FindWin = Play { $mark } and win in { moves }
Status-FindDefence = Play { $mark } and do not lose
Feedback-Punished = That is { $idea }. Play could go on: { $line }.
Remark-Overlooked = { $player } overlooked that the opponent can play { $idea }: { $line }.
Status-Solved = Solved!
News-Played = { $player } played { $cell }.
News-Placed = { $player } placed { $cells }.
News-TookBlack = { $player } took Black.
News-TookWhite = { $player } took White.
News-TookWhiteAndPlayed = { $player } took White, and played { $cells }.
News-WillAdd = { $player } chose to add two stones.
News-Added = { $player } added two stones: { $cells }.
News-Passed = { $player } passed, since every empty point is forbidden to { Side-X }.
News-KeptAsCopy = This game has changed somewhere else. Both versions are kept under My games.
Refusal-Forbidden = That point is forbidden to { Side-X }: it makes { foul }.
News-Status = { $status_is ->
    [solved] { $status }
   *[other] { $status }.
  }
Advice-Rule = { $rule ->
    [renju] { Side-X } starts, and may not make two open threes, two fours, or six or more in a row.
    [caro] Five that are blocked at both ends do not win.
    [caro-exact] Five that are blocked at both ends do not win, and nor do six.
   *[standard] Only the exact number in a row wins, and a longer line does not.
  }
Advice-Hint = { $places ->
    [yes] Take { $cell }: it { $reason }.
   *[no] Play { $cell }: it { $reason }.
  }
Advice-WhiteMovesNext = White moves next.
Advice-SettingUp = Tap a cell to put a mark on it, and again to take it off.
Advice-Estimate = { Side-X } { $chance_of_x }%, by the computer’s estimate. Best line: { $line }.
Advice-ChanceOfX = { Side-X } { $chance }%, by the computer’s estimate.
Advice-EngineAgrees = The computer would have played the same.
Advice-EnginePrefers = The computer would have played { $cell }.
Reason-LooksBest = looks strongest
Nudge-Win = You can win now.
Nudge-Block = { $other } threatens to win.
Nudge-Make = Look for { $idea }.
Nudge-CornerTrap = { $other } has opposite corners, which is a trap. Do not take a corner.
Nudge-Stop = { $other } is about to make { $idea }.
Nudge-PreparesFork = You can prepare a fork.
Nudge-Builds = Add to a line of yours.
Nudge-Hinders = Get in the way of one of { $other }’s lines.
Nudge-TakesSpace = Look for a cell with room around it.
Explanation-FoulTrap = It makes a four on { $lines }, and { Side-X } is forbidden to block it.
whose-move = { $player_is ->
    [you] Your move
   *[other] { $player }’s move
  }
Remark-Mistake = { whose-move } { $mistake }.
Remark-PlayInstead = { whose-move } { $mistake }. The right move was { $cell }.
Remark-LooksBetter = { whose-move } { $mistake }. A better try was { $cell }.
Mistake-Forbidden = was on a forbidden point
Mistake-MissedWin = missed a win
Mistake-MissedBlock = missed a block
Mistake-LetWinSlip = let the win slip
Mistake-GaveUpDraw = gave up the draw
Mistake-PassedUpWin = passed up a sure win
Mistake-LostTheGame = { $mistake } and lost the game
Mistake-WentWrong = is where it went wrong
Mistake-ProvenLost = left no way to save the game
chance-change = { Side-X } { $before }% → { $after }%
Mistake-ChanceDrops = { $judgement ->
    [inaccuracy] was a slip ({ chance-change })
    [mistake] was a mistake ({ chance-change })
   *[blunder] was a blunder ({ chance-change })
  }
Remark-Marked = Mistakes: { Side-X } { $x }, { Side-O } { $o }.
Feedback-Defended = Every other move loses.
Feedback-SameAsReview = That is the move that the review found.
Feedback-AsGoodAsReview = That is good too. The review found { $found }.
Feedback-Wrong = That move { $flaw }.
Feedback-Refuted = That move { $flaw }: { $other } answers with { $reply }.
Feedback-Right = Right. { $other } answers with { $cell }. Go on.
Feedback-Won = { $theme ->
    [win] You completed the line.
    [fork] One move made two threats, and only one could be stopped.
    [forcing] Every move was a threat, so your opponent never had a choice.
    [threats] One threat led to the next, until they could not all be stopped.
    [forbidden] The only block was on a forbidden point.
   *[quiet] A quiet move set up more than your opponent could stop.
  }

## Starting, and problems

title = tictactoe: tic-tac-toe and five in a row
loading = Loading…
downloading = Downloading the engine: { $percent }%
old-browser = This browser is too old for the game. It needs Chrome or Edge 111, Firefox 121, Safari 16.4, or a later version.
load-failed = The game could not be loaded. Check the connection, and reload the page.
new-version = A new version is ready. Reload the page to use it.
last-game-unfinished = Your last game is unfinished. It is in the menu, under My games.
language-unavailable = That language has to be downloaded first, which needs a connection.
language-not-stored = This browser does not let the page remember a language. Choose it in the browser’s own settings.
server-down = The server is not answering. Your game is safe, and goes on when you run tictactoe web again.
server-busy = Waiting: the server is busy.
terminal-stopped = The game in the terminal has stopped.
type-in-terminal = Type your moves in the terminal.
game-over = Game over
choose-rule = Choose the rule under “Read as”.
retry = Try again
dismiss = Dismiss
close = Close

## Clauses, which `sentence` or another message completes

server-not-done = the server is not answering, so nothing was done
not-loaded = the game has not loaded yet
download-failed = the engine could not be downloaded
engine-failed = the engine failed ({ $cause })
file-too-large = the file is too large: the limit is { $limit } MiB
file-unreadable = the file cannot be read
move-gone = the game has changed, and that move is no longer shown

## The four places, which share the width of a phone

play = Play
learn = Learn
puzzles = Puzzles
analyse = Analyse

## The board. Most of this is heard, and not seen.

board = Board
announcer = What has happened
keys = Keys on the board: arrows move, Enter plays, U undoes, R redoes, H hints, T shows threats, V shows values, M finds the last move, O shows another line, and comma and full stop step.
cell-place = Row { $row }, column { $col }
cell-empty = empty
cell-move = move { $number }
cell-last = last move
cell-winning = winning line
cell-highlighted = highlighted
cell-preview = { $mark } would play here as move { $number }
cell-threat-win = { $mark } threatens to win here
cell-threat-fork = { $mark } threatens a fork here
cell-value = { $value ->
    [win] { $moves ->
        [0] Wins
        [1] Wins now
       *[other] Wins in { $moves }
      }
    [draw] Draw
   *[loss] Loses
  }
jump-to = { $kind ->
    [hint] Hint: { $cell }
    [better] Better: { $cell }
    [best] Best: { $cell }
   *[last] Last move: { $cell }
  }
tap-again = Tap it again to play there.
zoom = Zoom
zoom-in = Zoom in
zoom-out = Zoom out
values-legend = ✓ wins, = draws and ✗ loses. A number after ✓ counts the winner’s moves. A number alone is { Side-X }’s chance in percent after that move, by the computer’s estimate.
threats-legend = A filled diamond is where that side can win at once. A hollow one is where it can make two threats with one move.
time-left = Time left: { $player }

## Choosing a game and an opponent

game = Game
opponent = Opponent
the-computer = The computer
a-friend = A friend
auto-at-level = Your level: { $level }
ladder-start = 1: first games
ladder-end = 10: club player
preset-note = { $kind ->
    [renju] Five in a row, with forbidden moves for Black
    [caro] Five that are blocked at both ends do not win
    [swap2] Exactly five, with a fair opening
   *[freestyle] { $length } in a row on { $side }×{ $side }
  }
opponent-name = { $opponent ->
    [human] Friend here
    [link] Friend by link
   *[auto] Your level
  }
opponent-note = { $opponent ->
    [best] Perfect on small boards
    [program] Your own program
    [human] Take turns on this device
    [link] Send each move to another phone
   *[auto] Goes up when you win, and down when you lose
  }
custom-game = Custom game…
new-game = New game
rows = Rows
columns = Columns
line-length = In a row
rule = Rule
opening = Opening
clock = Clock
no-clock = None
clock-help = Minutes for the game + seconds added for each move, as in 5+3
clock-name = { $minutes } min, and { $seconds } s a move
first = Who starts
your-name = Your name
second-name = Their name
start = Start
line-too-long = A line that long does not fit on this board. It can have at most { $longest }.
rule-name = { $rule ->
    [standard] Standard
    [renju] Renju
    [caro] Caro
    [caro-exact] Caro, exactly five
   *[freestyle] Freestyle
  }
opening-name = { $opening ->
    [swap2] Swap2
   *[free] Free
  }
first-name = { $first ->
    [coin] Toss a coin
    [me] I do
    [computer] My opponent
   *[turns] By turns
  }

## The buttons under the board. Up to three share the width of a phone.

undo = Undo
hint = Hint
show-move = Show move
review = Review
play-again = Play again
next-level = Play { $opponent }
take-black = Take Black
take-white = Take White
add-two = Add two
play-on = Play on
back-to-game = Back to the game
back-to-puzzle = Back to the puzzle
send-move = Send move
previous-moment = Previous moment
next-moment = Next ({ $number } of { $total })
reviewing = Reviewing: { $percent }%
retry-mistakes = Retry mistakes
try-again = Try again
next = Next
skip = Skip
more-puzzles = More puzzles
all-lessons = All lessons
next-lesson = Next lesson
cancel = Cancel
to-start = First position
back = Previous move
forward = Next move
to-end = Latest position

## A game by link

move-message = Your turn!
move-copied = The link is copied. Paste it into a message to your friend.
copy-by-hand = Copy this link, and send it to your friend

## The cards beside the board

score = Score
draws = Draws
moves-title = Moves
undone = Undone:
or = or
other-line = Other line:
variations = Every variation
play-better = Try { $cell }
has-comment = with a comment
comment = Comment…
save = Save
graph = The move shown, on a graph of the chances
graph-title = { Side-X }’s chance
deeper = Look deeper
best-lines = Best lines
comment-on = { $number ->
    [0] Comment on the game
   *[other] Comment on move { $number }
  }

## The menu

more = More
language = Language
this-game = This game
redo = Redo
resign = Resign
game-puzzles = Puzzles from this game
reset-score = Reset the score
on-the-board = On the board
show-threats = Show threats
show-values = Show which moves win or lose
show-numbers = Number the moves
games-and-files = Games and files
settings = Settings
sound = Sound
confirm = Tap twice on small points
dark-theme = Dark theme
board-style = Board
notation = Cell names
board-style-name = { $style ->
    [slate] Stones on slate
    [paper] X and O on paper
   *[wood] Stones on wood
  }
notation-name = { $notation ->
    [numbers] Row and column
   *[letters] Letters, as in h8
  }

## Puzzles

puzzle-choice = Puzzles
puzzle-kind = Kind
theme = Theme
board-of-game = As in my game
rating = Rating { $rating }
daily-note = The same for everyone
daily-done = Solved. A new one comes tomorrow.
my-mistakes = My mistakes
mistakes-due = { $count } to try again today
mistakes-later = { $count ->
    [0] Review a game to find them
   *[other] { $count } for a later day
  }
streak = { $count ->
    [one] { $count } day in a row
   *[other] { $count } days in a row
  }
puzzle-kind-name = { $kind ->
    [defence] Defence
   *[attack] Attack
  }
theme-name = { $theme ->
    [win] Win in one
    [fork] Fork
    [forcing] Forcing moves
    [threats] Threats
    [quiet] Quiet move
    [forbidden] Forbidden point
   *[any] Any theme
  }

## Analysis and files

set-up = Set up
open = Open…
paste = Paste…
share = Share…
clear = Clear
to-move = To move
position-text = A position or a list of moves
load = Load
opening-file = Opening the file…
game-number = Game
previous-game = Previous game
next-game = Next game
game-unreadable = Game { $number } of { $total } cannot be opened.
read-as = Read as
rule-of-file = Its own rule
paste-game = Paste a game
paste-help = A list of moves, a link, or the text of a game file. A list opens on this board if it is five in a row, and otherwise on 15×15.
open-pasted = Open
game-link = The whole game
position-link = This position
move-list = The moves so far
copy = Copy
copied = It is copied.
selected = It is selected: copy it from there.
local-link = This address works only on this computer. What follows its # works on any copy of the site.
too-large-for-link = The game is too large for a link. Download it instead.
download = Download
picture = Picture
picture-title = { $x } against { $o }: { $board }.
omission = { $text }

## The kept games

my-games = My games
kept-in-browser = { $count } kept in this browser, the newest first
kept-on-computer = { $count } kept on this computer, the newest first
none-kept = No game is kept yet. Each one is kept from your first move.
storage-risk = This browser has not agreed to keep your games and progress. It may delete them when space is short, and Safari does after seven days without a visit. Export all saves a copy, and Import brings it back.
versus = { $x } – { $o }
study = A study
unreadable-game = A game that cannot be read
move-count = { moves }
won-by = { $player } won
resume = Resume
view-game = Open
delete = Delete
delete-for-good = Delete for good
keep = Keep
show-more = Show more
export-all = Export all
import = Import
import-rule = Import games that name no rule as
rule-not-chosen = Not chosen
importing = importing…
import-progress = Progress added.
import-nothing = Nothing new.
import-failed = Nothing could be imported.
and-more = And { $count } more.
import-added = { $count ->
    [one] { $count } game added.
   *[other] { $count } games added.
  }
import-updated = { $count ->
    [one] { $count } game brought up to date.
   *[other] { $count } games brought up to date.
  }
import-unchanged = { $count ->
    [one] { $count } game kept already.
   *[other] { $count } games kept already.
  }

## Progress

today = Today
no-streak = A game, a puzzle or a lesson today starts your streak.
progress = Your progress
no-progress = Finish a game or try a puzzle, and it shows here.
best-win = Highest level beaten without hints: { $level }
puzzle-rating = Puzzle rating: { $rating }
chart = The levels of your last { $count } games, from { $first } to { $last }
chart-legend = Each dot is a game, at your opponent’s level. Filled is a win, hollow a loss, and small a draw.
lesson-done = done
course = { $course ->
    [five] Five in a row
   *[three] Never lose at tic-tac-toe
  }

## Lessons. `lesson-ID-N` is the question of step N in crates/coach/src/lessons.json, and `-done` follows its solution.

lesson-win = Three in a row
lesson-win-1 = You are X. Three in a row wins. Tap the cell that completes your line.
lesson-win-1-done = Three across! A line can also go down, or from corner to corner.
lesson-win-2 = Now find the line that goes from corner to corner.
lesson-win-2-done = Before every move, look first whether you can win.
lesson-block = Block
lesson-block-1 = You are O. X has two in a row. Stop the third.
lesson-block-1-done = If you cannot win at once, look whether your opponent can.
lesson-block-2 = You are O. A gap in a line is just as dangerous. Block it.
lesson-block-2-done = Check all eight lines: three across, three down and two diagonals.
lesson-block-3 = You are X. O has two in a row, but look at your own marks first.
lesson-block-3-done = A win comes before a block.
lesson-fork = The fork
lesson-fork-1 = You are X. Make two lines of two with one move. That is a fork. Then win.
lesson-fork-1-done = O can block only one line, so a fork wins.
lesson-fork-2 = You are X, and have to block. See what else that move does, and then win.
lesson-fork-2-done = The block was a fork too.
lesson-corner = The first answer
lesson-corner-1 = You are O. X has taken the centre. Four answers are safe, and four lose.
lesson-corner-1-done = Against the centre, take a corner. A side loses to a fork.
lesson-corner-2 = You are O. X has taken a corner. Only one answer is safe.
lesson-corner-2-done = Against a corner, take the centre.
lesson-corner-3 = You are X. O did not take the centre. Make a threat that leads to a fork, and win.
lesson-corner-3-done = That is why a corner is a good first move: seven of the eight answers lose.
lesson-opposite = Opposite corners
lesson-opposite-1 = You are O. X has opposite corners, which is a trap. Find a safe move.
lesson-opposite-1-done = A side makes X block. After a corner, X’s block would be a fork.
lesson-opposite-2 = You are O. This time X has the centre and the far corner. Is a side still safe?
lesson-opposite-2-done = Here it takes a corner. Always ask where your opponent could make a fork.
lesson-hold = Five draws against perfect play
lesson-fours = Fives and fours
lesson-fours-1 = Five in a row wins: across, down or diagonally. Complete { Side-X }’s five.
lesson-fours-1-done = Stones go on the crossings, and never move.
lesson-fours-2 = A four is one stone short of five. Make one.
lesson-fours-2-done = A four has to be blocked at once. It may have a gap in it.
lesson-fours-3 = { Side-O } has a four with a gap. Block it.
lesson-fours-3-done = Diagonals and gaps are the easiest to overlook.
lesson-fours-4 = An open four has room for a five at both ends. Make one, and then win.
lesson-fours-4-done = Only one end can be blocked, so an open four wins.
lesson-threes = Open and split threes
lesson-threes-1 = An open three can become an open four. Make one, with three stones side by side.
lesson-threes-1-done = Your opponent has to answer it, or you get an open four.
lesson-threes-2 = A split three has one gap, and is just as strong. Make one.
lesson-threes-2-done = Filling the gap makes an open four.
lesson-threes-3 = { Side-O } has an open three. Stop it from becoming an open four.
lesson-threes-3-done = Block right next to it. A stone further away is too late.
lesson-threes-4 = { Side-O } has a split three. Stop it.
lesson-threes-4-done = You can block a split three in its gap, or at either end.
lesson-four-three = Four-three
lesson-four-three-1 = Make a four and an open three with one stone. Then win.
lesson-four-three-1-done = The four has to be blocked, and then the three becomes an open four.
lesson-four-three-2 = Find another four-three. One of its lines is a diagonal.
lesson-four-three-2-done = Look for the point where two of your lines cross.
lesson-four-three-3 = Make two open threes with one stone. Then win.
lesson-four-three-3-done = A double three wins too, unless your opponent has fours to answer with.
lesson-runs = Runs of fours
lesson-runs-1 = { Side-O } has an open three, so only fours are fast enough. Play one that prepares a four-three.
lesson-runs-1-done = Each four forces the answer, and gives you a new stone for free.
lesson-runs-2 = This run is longer. Let each four add a stone to your next line.
lesson-runs-2-done = Players call this VCF: victory by continuous fours.
lesson-defence = Defence
lesson-defence-1 = { Side-O } has no open three, but threatens a four-three. Find that point, and stop it.
lesson-defence-1-done = Spoil one of the two lines before they meet.
lesson-defence-2 = { Side-O } has an open three, and more stones nearby. Only one end is the right one to block.
lesson-defence-2-done = Block on the side where your opponent’s other stones are.
lesson-fouls = Renju’s forbidden points
lesson-fouls-1 = In renju, { Side-X } may not make two open threes with one stone. Tap the forbidden point.
lesson-fouls-1-done = That is a double three. In a game, a red cross marks such a point.
lesson-fouls-2 = { Side-X } may not make two fours with one stone either. Tap the forbidden point.
lesson-fouls-2-done = That is a double four. A four-three is allowed.
lesson-fouls-3 = Nor may { Side-X } make six or more in a row. Tap the forbidden point.
lesson-fouls-3-done = That is an overline. { Side-O } has no forbidden points.
lesson-fouls-4 = You are { Side-O }. Make a four that { Side-X } may not block, and then win.
lesson-fouls-4-done = { Side-O } can use a forbidden point as a trap.

## The analysis board’s tools, and finding a game in a file

cell-branch = a variation goes on here
speed = { $count } positions a second
stop-search = Stop
resume-search = Go on
rotate = Rotate
mirror = Mirror
label = Label
label-on = Label on { $cell }
label-help = Up to eight characters. Leave it empty to remove the label.
tap-to-label = Tap the point that you want to label.
promote-variation = Promote variation
delete-variation = Delete from here
delete-variation-help = This deletes the move shown and all that follows it, with their comments.
named-opening = Opening: { $name }
which-rule = Which rule?
which-rule-help = The record does not say which rule it was played by.
find-game = Find a game…
find-help = Player, opening, event or year
found-count = Games found: { $count } of { $total }

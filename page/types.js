// The shapes of what the host sends and takes. The view is defined in src/controller/view.

/**
 * @typedef {"x" | "o"} Mark
 * @typedef {{row: number, col: number}} Cell
 * @typedef {{rows: number, cols: number, line: number}} Shape
 * @typedef {Shape & {rule: string, opening: string}} Variant
 * @typedef {Variant & {name: string}} Preset
 * @typedef {Variant & {clock: string, name: string, opponent: string, secondName: string, first: string}} Choices
 * @typedef {{
 *   follow: boolean, place: string, maxSide: number, presets: Preset[], rulePresets: Preset[], levels: string[],
 *   ladder: string[], rules: {name: string, explanation: string | null}[], program: string | null,
 * }} Settings
 *
 * @typedef {{
 *   rows: number, cols: number, line: number, notation: "letters" | "numbers", rowNames: string[], colNames: string[],
 *   takesStones: boolean, positionKey: number, marks: (Cell & {mark: Mark})[], last: Cell | null,
 *   winning: Cell[], labels: (Cell & {kind: string, text: string, spoken: string})[],
 *   suggestion: (Cell & {isHint: boolean, spoken: string}) | null, highlights: Cell[], numbered: Cell[],
 * }} BoardView
 * @typedef {{id: number, cell: Cell | null, beside: Cell | null}} Spotlight
 * @typedef {{node: number, text: string}} Fork
 * @typedef {{millis: number, running: boolean}} Clock
 * @typedef {{
 *   node: number, number: number | null, mark: Mark, text: string, hasComment: boolean, verdict: string | null,
 *   remark: string | null, better: string | null, forks: Fork[],
 * }} ListedMove
 * @typedef {Record<
 *   "play" | "undo" | "redo" | "resign" | "hint" | "review" | "playOn" | "playAgain" | "resetScore" | "retry" | "back" |
 *   "forward" | "latest" | "otherLine" | "choose" | "add" | "nudge" | "reviewDeeper" | "mistakes" | "gamePuzzles" |
 *   "nextExercise" | "analyse" | "deepen", boolean
 * >} Controls
 * @typedef {{
 *   points: {node: number, chance: number | null, erring: Mark | null}[], progress: number | null, summary: string,
 * }} ReviewView
 * @typedef {{
 *   lines: {worth: string, value: string, moves: string[]}[], caption: string,
 *   tree: {depth: number, moves: ListedMove[]}[],
 * }} AnalysisView
 * @typedef {{title: string, tally: string, solved: boolean}} PracticeView
 * @typedef {{
 *   gameNumber: number, rules: string, board: BoardView, spotlight: Spotlight,
 *   seats: {mark: Mark, name: string, wins: number, toMove: boolean, clock: Clock | null}[], draws: number,
 *   status: string, statusMark: Mark | null, thinking: boolean, advice: string, refusal: string | null,
 *   alert: string | null, notice: string | null, announcements: {id: number, text: string}[],
 *   moves: ListedMove[], undone: Fork[], shown: number, comment: string,
 *   mode: "game" | "analysis" | "setUp" | "practice", review: ReviewView | null, analysis: AnalysisView | null,
 *   practice: PracticeView | null,
 *   viewing: boolean, showValues: boolean, showNumbers: boolean, can: Controls, choices: Choices, busy: boolean,
 * }} View
 *
 * @typedef {{command: string, [field: string]: unknown}} Command
 * @typedef {{record?: string | null, id?: string | null, bookmark?: object}} Tab
 * @typedef {{session: string, version: number, view: View, tab: Tab | null, games?: number}} Update
 * @typedef {{
 *   size: string, line: number, rule: string, x: string, o: string, moves: number, result: string | null,
 * }} Summary
 * @typedef {{id: string, age: string, standing: string, summary: Summary | null}} ListedGame
 * @typedef {{summary: string | null, problems: string[], notes: string[]}} ImportReport
 * @typedef {{game: string | null, problem: string | null, position: string, moves: string | null}} Links
 *
 * @typedef {object} Listener What a host tells the page.
 * @property {(view: View, session: string) => void} view The numbers in a view are those of its session.
 * @property {(connectionProblem: string) => void} connectionProblem With an empty text when it is over.
 * @property {(error: unknown) => void} problem
 * @property {(clause: string) => void} news
 *
 * @typedef {object} Host Where the controller runs and the games are kept. A refusal is a rejection.
 * @property {() => Promise<Settings>} settings
 * @property {() => Promise<void>} join Takes up where this tab left off, or else with a new game.
 * @property {() => Promise<View | undefined>} [follow] Watches a game in the terminal, and gives its last view.
 * @property {(command: Command | ((view: View) => Command)) => Promise<View>} send
 * @property {(file: Blob, number: number, given: string) => Promise<number>} open Gives the number of games in the
 *   file. `given` is for what the file leaves out, as in `15x15,renju`.
 * @property {(fragment: string) => Promise<unknown>} openLink
 * @property {() => Promise<Links>} links
 * @property {(format: string) => Promise<{text: string, omission: string | null}>} export
 * @property {() => Promise<Blob>} exportAll A zip file.
 * @property {(file: File) => Promise<ImportReport>} importFile Keeps the games of a zip or a game file.
 * @property {() => Promise<boolean>} [isPersistent] Whether the browser has agreed not to delete the games.
 * @property {(skip: number) => Promise<{total: number, games: ListedGame[]}>} games
 * @property {(action: "open" | "resume" | "delete", id: string) => Promise<unknown>} kept
 */

export {};

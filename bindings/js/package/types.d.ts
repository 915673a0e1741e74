/** Text in any format that the engine reads, rows or a flat list with 0 or null for a blank, or a report. */
export type Puzzle = string | ArrayLike<Entry | ArrayLike<Entry>> | Report | { puzzle: Puzzle; [field: string]: unknown };
type Entry = number | string | null;

export type Status =
  | "unique" | "multiple" | "solvable" | "complete" | "valid"
  | "unsolvable" | "conflict" | "mistake" | "unreadable" | "gave-up";
export type Difficulty = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Format = "line" | "grid" | "json" | "csv" | "sdk" | "pencil-marks" | "sukaku" | "iss" | "f-puzzles";
type OneOrMore<Item> = Item | readonly Item[];
type Range = number | readonly [lowest: number, highest: number];

/** A call has no answer. */
export class SudokuError extends Error {
  private constructor();
  /** `unreadable` also covers a request that cannot be met. */
  status: Status;
  /** What was found, if a puzzle was looked at. */
  report: ValidateReport | null;
}

export interface BoardOptions {
  /** Variant rules, such as `"diagonal"`. */
  rules?: OneOrMore<string>;
  /** Take a link by its typed rules, even if another must be in its prose or drawings. */
  typedRulesOnly?: boolean;
  /** The side, such as `16` or `"16x16"`. */
  size?: number | string;
  /** A box's rows and columns, such as `"3x2"`. */
  box?: string;
  /** The symbols of a board over 9x9. */
  alphabet?: "standard" | "hex" | "letters" | "numbers";
  /** Characters of your own for the digits, in order, such as `"BLUMENTOP"`. */
  symbols?: string;
}

export interface Options extends BoardOptions {
  /** The work allowed, as a multiple of the default. `Infinity` or `"none"` sets no limit. */
  budget?: number | "none";
  /** The time allowed, in seconds. */
  timeout?: number;
}

export interface WordOptions extends Options {
  /** `"en"`, `"de"`, `"es"`, or the text of a Fluent catalogue. */
  language?: string;
}

export interface LogicOptions extends WordOptions {
  method?: "scale" | "players";
  techniques?: OneOrMore<string>;
  maxRating?: number;
}

export interface HintOptions extends LogicOptions {
  /** The puzzle as it was set, so that wrong entries can be found. */
  givens?: Puzzle;
  /** 1 says where to look, 2 names the technique, and 3 gives the reason. */
  detail?: 1 | 2 | 3;
  /** Give only the step that matters now, after its routine, with the `marks` to write down. */
  next?: boolean;
  /** List every step that can be taken now. */
  all?: boolean;
  /** Add each cell's candidates. */
  candidates?: boolean;
  /** Take pencil marks as notes, and not as all that a cell can hold. */
  partialMarks?: boolean;
}

export interface ValidateOptions extends WordOptions {
  /** Make no search. */
  rulesOnly?: boolean;
  /** Ask whether every clue is needed. */
  minimal?: boolean;
  /** Check the solution that a record has beside its puzzle. */
  checkSolution?: boolean;
}

export interface SeedOptions {
  /** Names a run of puzzles or disguises, within one version. The default is a random one. */
  seed?: number | bigint | string;
  /** Which one of the run. */
  index?: number | bigint;
}

export interface GenerateOptions extends Options, SeedOptions {
  /** Several take turns. */
  difficulty?: OneOrMore<Difficulty | "any" | "debug">;
  symmetry?: string;
  clues?: Range;
  rating?: Range;
  effort?: Range;
  /** A typical player's time, for classic 9x9 only. */
  minutes?: Range;
  /** The only techniques that the solve may use. */
  techniques?: OneOrMore<string>;
  /** Techniques that it must use. */
  require?: OneOrMore<string>;
  /** Add the `position` and `candidates` at which the first of those comes next. */
  practice?: boolean;
  /** The clues' exact pattern, with `.` for a blank. */
  mask?: string;
  minimal?: boolean;
  /** A word that a row of the solution spells, and whose letters are the symbols. Several take turns. */
  word?: OneOrMore<string>;
}

export interface ReadOptions extends BoardOptions {
  inputFormat?: string;
  /** Is told of anything doubtful in the text. The default is `console.warn`. */
  onWarning?: (warning: string) => void;
}

/** The JSON record of a command. A field that does not apply is missing. Cells are named like `"r1c2"`. */
export interface Report {
  record: number;
  status: Status;
  /** The cells alone. To keep `box` and `rules` with them, pass a call the whole report. */
  puzzle: string;
  box?: string;
  rules?: string;
  /** The characters for the digits, if they are your own. */
  symbols?: string;
  /** The first and the last cell in which the solution spells them, such as `"r5c1-r5c9"`. */
  word?: string;
  position?: string;
  candidates?: string;
  meta?: Record<string, string>;
  conflicts?: { digit: number; house: string; cells: string[] }[];
  violations?: { rule: string; cells: string[]; message: string }[];
  error?: string;
}

export interface ReadReport extends Report {
  solution?: string;
}

export interface ReadErrorReport {
  record: number;
  status: Status;
  puzzle: null;
  file: string;
  line?: number;
  column?: number;
  error: string;
}

export interface ValidateReport extends ReadReport {
  "other-solution"?: string;
  minimal?: boolean;
  /** Rules of which any one can go. */
  "spare-rules"?: string[];
  clash?: Clash;
  mistakes?: Mistake[];
}

export interface HintReport extends Report {
  clash?: Clash;
  steps?: Step[];
  mistakes?: Mistake[];
  "marks-used"?: string[];
}

export interface ExplainReport extends ReadReport {
  steps: Step[];
  /** Where the steps got stuck. */
  reached?: string;
}

interface Grade {
  difficulty: Difficulty;
  /** Only a classic 9x9 has the three numbers of the scale. */
  rating?: number;
  pearl?: number;
  diamond?: number;
  technique?: string;
  effort?: number;
  minutes?: number;
}

export interface RateReport extends Report, Grade {
  exact: boolean;
}

export interface GenerateReport extends Report, Partial<Grade> {
  solution: string;
  clues: number;
  seed: string;
  index: number;
}

/** Rules and givens that cannot hold together. `least` is false if the budget cut that search short. */
export interface Clash {
  rules: string[];
  cells: string[];
  least?: false;
}

export interface Rule {
  name: string;
  /** As the option `rules` takes it. */
  text: string;
  /** Its total, gap or clue. */
  number?: number;
  cells: string[];
  /** Its cells in parts, such as a bulb and a shaft; or the houses that it adds. */
  groups: string[][];
}

export interface Technique {
  technique: string;
  /** The least of its steps. */
  rating: number;
  difficulty: Difficulty;
  patterns: string[];
  methods: ("scale" | "players")[];
}

export interface Mistake {
  cell: string;
  kind: string;
}

export interface Candidate {
  cell: string;
  digit: number;
}

export interface Claim extends Candidate {
  holds: boolean;
}

export interface Link {
  from: Claim[];
  to: Claim;
  house?: string;
  houses?: string[];
  cells?: string[];
  rule?: string;
  cages?: string[];
  step?: Partial<Step>;
}

/** Words as data: a key of the catalogues, and its arguments. */
export interface Message {
  key: string;
  args?: Record<string, Value>;
}

/** A list is an object whose one name, such as `and`, says how its items are joined. */
export type Value =
  | number | string | Message | { digit: number } | { cell: string } | { house: string } | { [join: string]: Value[] };

/** One deduction. Below full detail it has only the fields that give no more away. */
export interface Step {
  explanation: string;
  message: Message;
  "break-in"?: true;
  technique?: string;
  pattern?: string;
  rating?: number;
  /** Where there is no rating to tell it. */
  difficulty?: Difficulty;
  notation?: string;
  houses?: string[];
  cells?: string[];
  candidates?: Candidate[];
  groups?: { role: string; house?: string; rule?: string; cells: string[]; candidates: Candidate[] }[];
  chains?: { assumption: Claim; links: Link[] }[];
  placements?: Candidate[];
  eliminations?: Candidate[];
  rule?: string;
  total?: number;
  combinations?: number[][];
  cages?: string[];
  marks?: { cell: string; digits: number[] }[];
}

/** The puzzle's only solution or, with `first`, any one, as a line. A variant's line has its rules too. */
export function solve(puzzle: Puzzle, options?: Options & { first?: boolean }): string;

/** The number of solutions, or `limit` (by default a million) if there are at least that many. */
export function count(puzzle: Puzzle, options?: Options & { limit?: number }): number;

/** What is wrong with a puzzle, if anything. It throws only if it cannot tell. */
export function validate(puzzle: Puzzle, options?: ValidateOptions): ValidateReport;

/** The next steps from a position, or its conflicts or mistakes. */
export function hint(puzzle: Puzzle, options?: HintOptions): HintReport;

/** Every step of a solve or, with `brief`, those that matter, with each stretch of routine as one. */
export function explain(puzzle: Puzzle, options?: LogicOptions & { brief?: boolean }): ExplainReport;

/** How hard a puzzle is. */
export function rate(puzzle: Puzzle, options?: Options): RateReport;

/** A puzzle with exactly one solution. `rules` names variants, such as `"killer"`, and rules that it must have. */
export function generate(options?: GenerateOptions): GenerateReport;

/** The game after one of the `steps` of a hint or an explanation. Any call takes it in place of its puzzle. */
export function apply(puzzle: Puzzle, step: Step, options?: BoardOptions): ReadReport;

/** Rows of cells, each with the digits that it holds in some solution. */
export function candidates(puzzle: Puzzle, options?: Options): number[][][];

/** The rules in words: the basic one, and a sentence for each kind of variant rule. */
export function statement(puzzle: Puzzle, options?: WordOptions): string[];

/** A variant's rules as data. */
export function rules(puzzle: Puzzle, options?: BoardOptions): Rule[];

/** Every technique. */
export function techniques(): Technique[];

/** Starts `sudoku-core-wasm/unloaded` with `sudoku-core-wasm/engine.wasm`: its bytes, or a `WebAssembly.Module` of them. */
export function load(module: ArrayBuffer | ArrayBufferView | object): void;

/** The form that all disguises of a classic 9x9 board share, as a line. It is a key for finding repeats. */
export function canonical(puzzle: Puzzle): string;

/** A disguise of a puzzle. A report's solution, entries and marks move along with its clues. */
export function shuffle(puzzle: Puzzle, options?: SeedOptions): ReadReport;

/** Every record of a file's text, in any format. A bad one has no `puzzle`, and stops no other. */
export function read(text: string, options?: ReadOptions): (ReadReport | ReadErrorReport)[];

/** A puzzle, or a list of them, as text. Only JSON and CSV hold all that a record has. */
export function write(puzzles: Puzzle | readonly Puzzle[], format?: Format, options?: BoardOptions): string;

/** An SVG document of the puzzle, of its `answer`, or of a `step` in it. `title` names it to a screen reader. */
export function draw(puzzle: Puzzle, options?: Options & { answer?: boolean; step?: Step; title?: string }): string;

/** Cells in their order, such as `"r1c1 r1c2"`. */
type Cells = OneOrMore<string>;

/** The text of a rule that the digits of `cells` pass a test. It is asked at once about all digits up to `size`. */
export function predicate(cells: Cells, passes: (...digits: number[]) => unknown, options?: { size?: number }): string;

/** The same for each digit of `cells` and the next. */
export function neighbours(cells: Cells, passes: (a: number, b: number) => unknown, options?: { size?: number }): string;

/** The same for each digit of `cells` and every later one. */
export function everyPair(cells: Cells, passes: (a: number, b: number) => unknown, options?: { size?: number }): string;

/**
 * The text of a rule that the digits of `cells` lead from `start` to a state that is accepted. `step` gives the state
 * after one more digit, or null if that digit breaks the rule. A state is plain data.
 */
export function stepping<State>(
  cells: Cells,
  start: State,
  step: (state: State, digit: number) => State | null | undefined,
  accepts?: (state: State) => unknown,
  options?: { size?: number },
): string;

/** The same rules with a name, and a sentence that says what they ask, for hints and drawings. */
export function named(rules: OneOrMore<string>, name: string, sentence?: string): string;

export {};

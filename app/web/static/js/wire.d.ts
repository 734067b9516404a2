// The shapes of the JSON that the server and the browser exchange. Only the type checker reads this file.

declare namespace Wire {
  // Every game

  type Team = string;
  type Style = "cautious" | "balanced" | "bold";
  type Level = "easy" | "normal" | "expert";
  type Options = { policy: "refuse" | "penalise"; language: string; [name: string]: string | number | boolean | null };
  type Seat = { team: Team; role: string };
  /** The winner is "both" where partners win together. */
  type Outcome = { winner: Team | null; reason: string; score: number | null };
  type Refusal = { at: number; reason: string; allowable: boolean };
  type Verdict = { clues: string[]; refusals: Refusal[] };

  type Place = { team: Team; role: string; least: number; most: number };
  type Game = { name: string; title: string; variants: Facts[] };

  /** A variant, as the engine describes it. */
  interface Facts {
    game: string;
    game_title: string;
    /** The game and the variant together. */
    label: string;
    name: string;
    title: string;
    description: string;
    roles: string[];
    places: Place[];
    /** The house options that apply. Those with a range take a number, and the rest are switches. */
    options: string[];
    ranges: Record<string, [low: number, high: number]>;
    rounds: number;
    has_rivals: boolean;
    deck: "words" | "pictures";
  }

  /** What one seat may know of a game. A spectator's seat has no team. */
  interface View {
    /** The deck's notes on the cards that this seat sees. */
    about: Record<string, string>;
    game: string;
    variant: string;
    options: Options;
    seat: { team: Team | null; role: string };
    phase: string;
    can_challenge: boolean;
    outcome: Outcome | null;
  }

  type Chapter = { kind: "turn" | "round" | "tiebreak" | "sudden-death"; number: number | null };

  interface Step {
    team: Team | null;
    kind: string;
    chapter: Chapter;
    /** The name of whoever made the move, in a room. */
    person: string | null;
    by_bot: boolean;
    text: string;
    events: string[];
    reasons: string[];
  }

  /** A finished game, move by move. `named` marks each team's guesses in Decrypto's tiebreak. */
  type Story = { steps: Step[]; named?: Record<Team, { right: number; marks: boolean[] }> };

  // Games on a grid

  type Grid = { columns: number; rows: number };
  type ClueNumber = number | "unlimited";
  type Card = { word: string; identity: string | null; covered: boolean };
  type Revealed = { word: string; identity: string };
  /** What a picture card shows. */
  type Face = { emoji: string; things: string[] };
  type GridFacts = Facts & { grid: Grid; caps_guesses: boolean };
  type GridView = View & { cards: Card[]; history: object[] };

  interface Turn {
    team: Team;
    /** Null if time ran out first. */
    clue: string | null;
    number: ClueNumber;
    guesses: Revealed[];
    illegal: string | null;
    insisted: boolean;
    timed_out: boolean;
  }

  // Codenames

  /** A card that a spymaster covered without a guess. */
  type Covering = { team: Team; card: Revealed };

  interface CodenamesFacts extends GridFacts {
    key: { starting: number; second: number; bystanders: number; assassins: number };
    covers_each_turn: boolean;
    scored_by: "turns" | "opposing agents left" | null;
  }

  interface CodenamesView extends View {
    phase: "clue" | "appeal" | "guess" | "challenge" | "cover" | "over";
    team: Team;
    cards: Card[];
    remaining: Record<Team, number>;
    history: (Turn | Covering)[];
    guesses_left: number | null;
    appeal: { clue: string; number: ClueNumber; reason: string } | null;
  }

  // Duet

  type DuetFacts = GridFacts & { agents: number; tokens: number };
  /** A guess by `team`, and what the card was on its partner's side. */
  type Touch = Revealed & { team: Team };
  /** `identity` is on the seat's own side. `closed_to` has guessed the card, and met a bystander. */
  type DuetCard = Card & { found_by: Team | null; closed_to: Team[] };

  interface DuetView extends View {
    phase: "clue" | "guess" | "challenge" | "sudden-death" | "over";
    /** Null while either may give the first clue. */
    giver: Team | null;
    cards: DuetCard[];
    history: (Omit<Turn, "guesses"> & { guesses: Touch[] })[];
    /** Those of sudden death. */
    last_guesses: Touch[];
    tokens: number;
    tokens_at_start: number;
    mistakes_left: number | null;
    agents_left: number;
    passed: Team[];
    /** Whose side has no agent left. */
    finished: Team[];
    sudden_death: boolean;
    /** Both sides, once the game is over. */
    key: Record<Team, string[]>;
  }

  // Decrypto

  type Code = number[];
  type Tokens = { interceptions: number; miscommunications: number };

  interface DecryptoFacts extends Facts {
    lone_interceptor: boolean;
    first_intercepted_round: number;
    tokens_add_up: boolean;
    codes_repeat: boolean;
  }

  /** A code or a guess that the seat may not know yet is null. */
  interface Transmission {
    team: Team;
    round: number;
    clues: string[];
    code: Code | null;
    interceptable: boolean;
    decoded: Code | null;
    intercepted: Code | null;
    illegal: string | null;
    insisted: boolean;
    timed_out: boolean;
  }

  type Filed = Transmission & { code: Code; decoded: Code };

  interface DecryptoView extends View {
    phase: "encrypt" | "guess" | "challenge" | "tiebreak" | "over";
    round: number;
    rounds: number;
    keywords: Record<Team, string[]>;
    code: Code | null;
    written: string[] | null;
    current: Transmission | null;
    history: Filed[];
    tokens: Record<Team, Tokens>;
    keyword_guesses: Record<Team, string[]>;
  }

  // Rooms

  type Member = { id: number; name: string; present: boolean };
  /** With both a person and a bot, the bot is standing in. */
  type Chair = {
    id: number;
    team: Team;
    role: string;
    person: number | null;
    bot: Style | null;
    level: Level | null;
    /** The server's own agent that plays this bot, and all those that could. */
    agent?: string;
    agents: string[];
  };
  type Notice = { id: number; game: number; text: string; secret_seat: boolean };
  type Advice = {
    clue?: string;
    number?: ClueNumber;
    passes?: boolean;
    guesses?: string[];
    code?: Code;
    keywords?: string[];
    unknown?: string[];
  };
  type Messages = {
    language: string;
    /** The languages that the pages come in. */
    offered: string[];
    /** Those that cards can be in, each with its own name. */
    names: Record<string, string>;
    /** The server's language for cards, if it has one. */
    cards: string | null;
    pages: Record<string, string>;
    server: Record<string, string>;
  };
  type Invitation = { link: string; this_computer_only?: boolean; others?: string[] };
  /** For each of the clues, the words of it that the bot does not know. */
  type Unread = { clues: string[]; words: string[][] };

  /** How one of a room's games ended. People go by their members' ids. */
  interface Result {
    number: number;
    variant: string;
    winner: Team | null;
    score: number | null;
    players: number[];
    winners: number[];
  }

  interface RoomSummary {
    room: string;
    variant: string;
    stage: "lobby" | "playing" | "over";
    your_move: boolean;
    others: string[];
  }

  interface Settings {
    game: string;
    variant: string;
    options: Options;
    deck: "standard" | "own" | "mixed";
    timer: number;
    pace: "relaxed" | "normal" | "quick";
  }

  /** What a room's state has while it holds a game. */
  interface Play<V extends View = View> {
    view: V;
    /** By card, for those that are pictures. */
    faces: Record<string, Face>;
    /** Names the decision at hand. A move is sent with it. */
    at: string;
    your_move: Seat | null;
    bound_to: number | null;
    encryptors: Record<Team, number>;
    awaited_chairs: number[];
    advice: Advice | null;
    pointing: [member: number, card: number][];
    /** In seconds since 1970, by the server's clock. */
    deadline: number | null;
    /** A bot holds its move until a person moves, or asks it to. */
    bot_waits: boolean;
    story: Story | null;
  }

  /** What a study's link leads to. */
  interface Welcome {
    title: string;
    consent: string;
    instructions: string | null;
    full: boolean;
    joined: { room: string; token: string } | null;
  }

  /** With neither `scale` nor `choices`, it takes free text. */
  interface Question {
    name: string;
    text: string;
    scale: number | null;
    ends: [low: string, high: string] | null;
    choices: string[] | null;
    required: boolean;
  }

  interface StudyProgress {
    stage: "ready" | "playing" | "questions" | "done" | "withdrawn" | "closed";
    games: number;
    role: string;
    questions?: Question[];
    longest_answer?: number;
    code?: string;
    debrief?: string | null;
  }

  interface RoomState extends Partial<Play> {
    type: "state";
    study?: StudyProgress;
    you: number | null;
    host: number | null;
    /** How many games have been dealt. */
    game: number;
    settings: Settings;
    own_word_count: number;
    /** For the host, in the lobby. */
    own_words?: string[];
    own_edits?: number;
    unread_words?: UnreadWords | null;
    members: Member[];
    places: Place[];
    chairs: Chair[];
    /** The members whom a change of variant has left without a chair. */
    unseated: number[];
    notices: Notice[];
    past: Result[];
  }

  /** Why the host's latest words were refused, and the choices that would settle it. */
  interface UnreadWords {
    reason: string;
    option: "column" | "pack" | null;
    choices: [value: string, about: string][];
  }

  interface DeckPreview {
    cards: string[];
    about: Record<string, string>;
    unknown: string[];
    remarks: string[];
    /** Set if the cards are plainly in another language than the game's. */
    language: { code: string; name: string } | null;
    /** Whether they are plainly in one that the server does not have. */
    lacking_language: boolean;
    /** The cards and notes as a plain list. */
    text: string;
  }

  type FromRoom =
    | RoomState
    | ({ type: "verdict" } & Verdict)
    | ({ type: "unread" } & Unread)
    | { type: "time"; now: number }
    | { type: "done"; id: string }
    | { type: "refused"; id: string; reason: string };

  type ToRoom = { type: string; [field: string]: unknown };

  // Practice

  type PracticeSettings = { level: string; variant: string; reverse: boolean; language: string };
  type PracticeLevel = { name: string; about: string; about_reverse: string };
  type PracticeChoices = {
    levels: PracticeLevel[];
    goals: { variant: string; reverse: boolean; text: string }[];
  };
  type PracticeVerdict = Verdict & { unread: string[][] };
  type Finding = { tone: "good" | "bad" | "plain"; title: string; lines: string[] };
  type Stretch = Record<
    "first" | "last" | "won" | "rounds" | "open_rounds" | "intercepted" | "miscommunicated",
    number
  >;
  type Reading = { guess: Code; right: boolean; on_code: number | null; unknown: string[] };
  type RoundReport = { round: number; code: Code; clues: string[]; teammate: Reading; interceptor: Reading | null };
  type Belief = { word: string; p: number | null; right: boolean };
  type SlotBelief = { round: number; clue: string; likeliest: Belief[]; on_keyword: number | null };
  type DebriefSlot = { slot: number; keyword: string; beliefs: SlotBelief[] };

  interface Practice {
    level: string;
    reverse: boolean;
    view: DecryptoView;
    reports: RoundReport[];
    goal: string;
    language: string;
    /** A daily deal's date. */
    day: string | null;
    // The rest come at the end.
    story: Story | null;
    ending_told: string | null;
    result: { won: boolean } | null;
    shared: string | null;
  }

  interface Progress {
    kinds: { level: string; variant: string; reverse: boolean; stretches: Stretch[]; total: Stretch }[];
    left_out: number;
    next: { step: "up" | "stay" | "down" | "other seat"; level: string; variant: string; reverse: boolean } | null;
    next_told: string | null;
  }

  interface Debrief {
    reverse: boolean;
    rounds: RoundReport[];
    slots: DebriefSlot[];
    leak: { round: number; slot: number } | null;
    turning_points: Finding[];
    advice: Finding[];
    bot_in_your_seat: (Reading | null)[];
  }

  // Real cards

  type Side = "own" | "opponent" | "bystander" | "assassin";
  type ClueAnswer = { clue: string; number: ClueNumber; reasons: string[] };
  type CodeAnswer = { code: Code; why?: string; unknown?: string[] };
  type PastRound = { code: Code; clues: string[] };

  interface CodenamesStep {
    table: {
      role: "spymaster" | "guesser";
      /** Absent in what was stored before there were editions. */
      variant?: string;
      cards: { word: string; was?: Side; covered: boolean }[];
      history: { team: Side; clue: string; number: ClueNumber; guesses: { was: Side }[] }[];
      guessing: boolean;
      plan: string[];
    };
    remaining: { own: number; opponent: number } | null;
    verdict: "won" | "lost" | "assassin" | null;
    /** Whose turn it is. Absent in older stored steps. */
    mover?: Sender;
    over: boolean;
    unknown: string[];
    meant: ClueAnswer[];
    /** Set by the page: the grid's empty places, in order. */
    gaps?: number[];
    /** Set by the page, once the players have asked to see the key. */
    revealed?: boolean;
  }

  interface DuetStep {
    /** It holds the bot's side, and only goes back to the server. */
    table: object;
    /** The person's, with their own side only if the server dealt it. */
    view: DuetView & { waiting: Seat[] };
    /** The bot's guess, until it is told what the card was. */
    touching: string | null;
    may_finish: boolean;
    unknown: string[];
    /** Once the game is over. */
    secrets: { sides: DuetView["key"]; meant: ClueAnswer[] } | null;
    /** Set by the page, once the players have asked to see the secrets. */
    revealed?: boolean;
  }

  interface DecryptoStep {
    table: { keywords?: string[]; ours: PastRound[]; theirs: PastRound[] };
    tokens: { own: Tokens; opponent: Tokens };
    verdict: "won" | "lost" | "tiebreak" | null;
    // The page adds the rest. With no `stage`, the next code's clues are due.
    order?: CodeOrder;
    /** A team's name stands for its guess. */
    stage?: Sender | "reveal" | "tokens";
    sent?: Underway;
    advice?: CodeAnswer;
    revealed?: boolean;
  }

  /** What each card is, where a pasted list said so. */
  type Notes = Record<string, string>;
  type Sender = "own" | "opponent";
  /** Whose code comes first in a round. */
  type CodeOrder = Sender | "only theirs";
  /** What is known of the code in play. Before the reveal, only the bot's has a `code`. */
  type Underway = { sender: Sender; round: number; clues: string[]; code?: Code; decoded?: Code; intercepted?: Code };

  /** `words` are for completion, likeliest first. */
  type SetupAids = { camera: boolean; words: string[] };
  /** A board's words or a key's colours, row by row. */
  type Scan = { words?: (string | null)[]; key?: (string | null)[]; doubtful: number[] };
}

// What a folder in games/ gives the rest of the client, and what it gets.

export interface Types {
  board: { step: number; phase: string; awaited: number[]; outcome: Outcome | null };
  secrets: unknown;
  reveal: unknown;
  move: object;
  fact: { type: string };
  options: unknown;
}

export interface Outcome {
  winner: string;
  reason: string;
  winners: number[];
}

/** A claim, and the one that would have been honest. That is null if its maker had seen nothing. */
export interface Judgement<T extends Types = Types> {
  seat: number;
  claim: T["fact"];
  honest: boolean;
  truth: T["fact"] | null;
}

/** A game as one screen may see it. A spectator, the TV and a replay have no seat. */
export interface Scene<T extends Types = Types> {
  names: string[];
  options: T["options"];
  lineup: Record<string, number>;
  board: T["board"];
  log: T["fact"][];
  reveal: T["reveal"] | null;
  /** Every claim of the game, once it is over and in a replay. */
  judged: Judgement<T>[];
  /** For each fact of the log that tells of a stand-in's move, the seats that it played. */
  stoodIn: Map<T["fact"], number[]>;
  /** At an ending, the seats that a stand-in played in secret after a public fact. A replay's log has those moves. */
  stoodInSecretly?: { since: T["fact"]; seats: number[] }[];
  seat: number | null;
  secrets: T["secrets"] | null;
  moves: T["move"][];
  claims: T["move"][];
  awaited: boolean;
  /** In a pause there are no moves or claims. */
  paused?: boolean;
}

/** A move is first chosen and then confirmed. */
export interface Turn<T extends Types = Types> {
  chosen: T["move"] | null;
  /** The seat whose tap chose it. With nothing chosen, one that is closed for a secret reason. */
  tapped: number | null;
  /** The chosen move is confirmed, and the server has not yet answered. */
  sending: boolean;
  paused: boolean;
  choose(move: T["move"] | null, tapped?: number): void;
  play(move: T["move"]): void;
  showCard(): void;
  showPrivateChat(): void;
  unreadWhispers: number;
  /**
   * Open a sheet that keeps up with the game, and has a `chosen` of its own. A move played from it
   * closes it. A `secret` one also closes when the page is hidden or the phase ends.
   */
  open(
    title: string,
    body: (scene: Scene<T>, turn: Turn<T>) => unknown,
    options?: { secret?: boolean },
  ): void;
}

/** A word beside a player's name. */
export interface Tag {
  text: string;
  icon?: string;
  tone?: string;
  /** Only the icon shows on a small screen. */
  minor?: boolean;
}

/** A fact in words. A secret one shows only on the role card and in replays. */
export interface Line {
  text: string;
  icon: string;
  tone?: string;
  /** Markup that follows the text. */
  more?: unknown;
  /** It is marked as unverified and, at the end, as true or a lie. */
  claim?: boolean;
  secret?: boolean;
  heading?: boolean;
  /** Which heading it belongs under, from 1, if that is not the latest. */
  chapter?: number;
  /** For the history, and not news: the seats already show it. */
  aside?: boolean;
}

/** A player whom a result befell, with the role if that is now public. */
export interface Subject {
  seat: number;
  role?: string | null;
  fallen?: boolean;
}

/** Those who voted one way. */
export interface Camp {
  label: string;
  seats: number[];
}

/** How to stage a public fact. Its sentence, and by default its icon and tone, are its Line's. */
export interface Result {
  /** A word or two. Without one, it becomes the headline but has no moment. */
  title?: string;
  icon?: string;
  tone?: string;
  sound?: "notice" | "rise" | "fall" | "knell" | "shot" | "fanfare";
  subjects?: Subject[];
  camps?: Camp[];
  /** It comes of the result before it, so the two share the headline. */
  follows?: boolean;
  /** Someone may have learned a secret, so everyone is told to look at their card. */
  card?: boolean;
  /** What the narrator says before its sentence. */
  lead?: string;
}

/** A phase for the narrator, whose scene is always a spectator's. */
export interface Narrative {
  /** What it says as the phase opens. By default that is the status; "" is silence. */
  text?: string;
  /** A sound that covers taps for as long as the phase lasts. */
  night?: "forest" | "city";
}

/** What game.js exports as `game`. Whatever it leaves out comes from room/plain.js. */
export interface Game<T extends Types = Types> {
  board(scene: Scene<T>): unknown;
  /** What the table is doing, in public words. */
  status(scene: Scene<T>): string;
  seat(scene: Scene<T>, seat: number): { out: boolean; tags: Tag[] };
  /** The move that a tap on this seat chooses. */
  target(scene: Scene<T>, seat: number): T["move"] | undefined;
  /**
   * Why a tap on this seat chooses nothing, for a player who is asked to choose. It shows as a large
   * notice, so give "" if the reason is a secret, and put that in small print by `Turn.tapped`.
   */
  closed(scene: Scene<T>, seat: number): string | undefined;
  /** What this player can do now, if anything. */
  action(scene: Scene<T>, turn: Turn<T>): { title?: string; body: unknown } | null;
  /** `side` is for a player who has left the side of their role. */
  card(scene: Scene<T>, turn: Turn<T>): { role: string; knowledge: unknown; side?: string };
  roles(scene: Scene<T>): string[];
  tell(fact: T["fact"], scene: Scene<T>): Line | Line[] | null;
  /** Null for a fact that is no result, such as a claim. */
  result(fact: T["fact"], scene: Scene<T>): Result | null;
  narrate(scene: Scene<T>): Narrative;
  history(scene: Scene<T>, story: unknown): unknown;
  /** How the game was won, for the ending. */
  recap(scene: Scene<T>): unknown;
  /** What a claim is about and what it says, to set a lie beside the truth. */
  claim(fact: T["fact"], scene: Scene<T>): { topic: string; content: unknown };
  /** Whatever was hidden besides the roles. */
  hidden(scene: Scene<T>): unknown;
  /** The chat channels beyond the table's, which a glance must not give away. */
  whispers: boolean;
  /** How many such channels anyone might have now, by public facts. All are shown that many boxes. */
  privateBoxes(scene: Scene<T>): number;
  /** The options are null in a lobby whose set-up is not valid. */
  portrait(role: string, options: T["options"] | null): unknown;
  /** For a role whose side the schema of the options does not give. */
  side(role: string): string;
  /** Chooses the messages `THEME:KEY` and the file `poster-THEME.svg`, where they exist. */
  theme(options: T["options"] | null): string;
  /** Options that the summary shows even at their defaults. */
  headlines: string[];
}

/** A stack of shapes in cut paper: for each, a class from styles/art.css and a path. */
export type Layers = [paint: string, path: string][];

// Written by scripts/web_types.py from the server's types. Do not edit.

export interface MafiaOptions {
  roles: Record<string, number>;
  first_phase: "day" | "night";
  peaceful_night: boolean;
  mafia_win: "outnumber" | "parity";
  killer_waits: boolean;
  hold_fire: boolean;
  reveal: "nothing" | "role" | "side" | "verdict";
  claims: boolean;
  private_talk_in_replays: boolean;
  quiet_days: number;
  anonymous_ballot: boolean;
  ties: "lot" | "nobody" | "runoff";
  abstain: "counted" | "off" | "uncounted";
  self_vote: boolean;
  intro_seconds: number;
  night_seconds: number;
  anonymous_seconds: number;
  discussion_seconds: number;
  open_seconds: number;
  last_shot_seconds: number;
  theme: "mafia" | "werewolf";
  stepwise: boolean;
}

export type Options = MafiaOptions;

export interface Outcome {
  winner: string;
  reason: string;
  winners: Array<number>;
}

export interface Death {
  seat: number;
  day: number;
  cause: "grief" | "night" | "shot" | "vote";
  side: string | null;
  role: string | null;
}

export interface Identity {
  seat: number;
  role: string;
}

export interface Cast {
  voter: number;
  target: number | null;
  weight: number;
}

export interface RoleClaimed {
  type: "role_claimed";
  day: number;
  seat: number;
  role: string;
}

export interface ResultClaimed {
  type: "result_claimed";
  day: number;
  seat: number;
  target: number;
  mafia: boolean;
}

export interface MafiaBoard {
  step: number;
  phase: "discussion" | "intro" | "last_shot" | "late_night" | "night" | "over" | "anonymous_ballot" | "detective_ballot" | "mafia_ballot" | "open_ballot" | "runoff";
  awaited: Array<number>;
  outcome: Outcome | null;
  options: MafiaOptions;
  lineup: Record<string, number>;
  sides: Record<string, string>;
  day: number;
  night: boolean;
  living: Array<number>;
  deaths: Array<Death>;
  unmasked: Array<Identity>;
  accused: Array<number>;
  tied: Array<number>;
  voted: Array<number>;
  votes: Array<Cast>;
  claims: Array<RoleClaimed | ResultClaimed>;
  drawn: Array<number>;
  claim_limit: number;
}

export type Board = MafiaBoard;

export interface Choice {
  seat: number;
  action: string;
  target: number | null;
}

export interface Detected {
  type: "detected";
  day: number;
  target: number | null;
  mafia: boolean;
}

export interface Tracked {
  type: "tracked";
  day: number;
  target: number;
  visited: Array<number>;
}

export interface Blocked {
  type: "blocked";
  day: number;
  action: string;
  target: number;
}

export interface VictimShown {
  type: "victim_shown";
  day: number;
  seat: number;
  target: number | null;
}

export interface MafiaSecrets {
  role: string;
  side: string;
  team: string | null;
  teammates: Array<Identity>;
  tonight: Array<string>;
  choices: Array<Choice>;
  team_choices: Array<Choice>;
  results: Array<Detected | Tracked | Blocked | VictimShown>;
  lover: number | null;
  spent: Array<string>;
}

export type Secrets = MafiaSecrets;

export interface Visit {
  day: number;
  action: string;
  seat: number;
  target: number;
  blocked: boolean;
  drawn: boolean;
}

export interface MafiaReveal {
  roles: Array<string>;
  visits: Array<Visit>;
  lovers: Array<number>;
  turned: Array<number>;
}

export type Reveal = MafiaReveal;

export interface Ready {
  type: "ready";
}

export interface Vote {
  type: "vote";
  target: number | null;
}

export interface Act {
  type: "act";
  action: string;
  target: number | null;
}

export interface Done {
  type: "done";
}

export interface ClaimRole {
  type: "claim_role";
  role: string;
}

export interface ClaimResult {
  type: "claim_result";
  target: number;
  mafia: boolean;
}

export type Move = Ready | Vote | Act | Done | ClaimRole | ClaimResult;

export interface RoleDealt {
  type: "role_dealt";
  seat: number;
  role: string;
  team: Array<Identity>;
}

export interface NightFell {
  type: "night_fell";
  day: number;
}

export interface Acted {
  type: "acted";
  seat: number;
  action: string;
  target: number | null;
}

export interface BallotOpened {
  type: "ballot_opened";
  ballot: "anonymous_ballot" | "detective_ballot" | "mafia_ballot" | "open_ballot" | "runoff";
  candidates: Array<number>;
}

export interface Voted {
  type: "voted";
  ballot: "anonymous_ballot" | "detective_ballot" | "mafia_ballot" | "open_ballot" | "runoff";
  voter: number;
  target: number | null;
}

export interface VotesCleared {
  type: "votes_cleared";
  ballot: "anonymous_ballot" | "detective_ballot" | "mafia_ballot" | "open_ballot" | "runoff";
  voters: Array<number>;
}

export interface TieDrawn {
  type: "tie_drawn";
  day: number;
  action: string;
  tied: Array<number>;
  target: number;
}

export interface FellInLove {
  type: "fell_in_love";
  seat: number;
  lover: number;
}

export interface Turned {
  type: "turned";
  seat: number;
  team: Array<Identity>;
}

export interface Dawn {
  type: "dawn";
  deaths: Array<Death>;
  moved_on: boolean;
}

export interface Accused {
  type: "accused";
  seats: Array<number>;
  drawn: Array<number>;
  absent: Array<number>;
}

export interface Eliminated {
  type: "eliminated";
  death: Death | null;
  votes: Array<Cast>;
  drawn_from: Array<number>;
  absent: Array<number>;
  spared: number | null;
}

export interface Grieved {
  type: "grieved";
  death: Death;
}

export interface Unmasked {
  type: "unmasked";
  seat: number;
  role: string;
}

export interface Shot {
  type: "shot";
  shooter: number;
  death: Death;
}

export interface HeldFire {
  type: "held_fire";
  seat: number;
  moved_on: boolean;
}

export interface Ended {
  type: "ended";
  outcome: Outcome;
  roles: Array<string>;
  lovers: Array<number>;
  turned: Array<number>;
}

export type Fact = RoleDealt | NightFell | Acted | BallotOpened | Voted | VotesCleared | Detected | Tracked | Blocked | VictimShown | TieDrawn | FellInLove | Turned | Dawn | Accused | Eliminated | Grieved | Unmasked | Shot | HeldFire | RoleClaimed | ResultClaimed | Ended;

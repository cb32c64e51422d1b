// Written by scripts/web_types.py from the server's types. Do not edit.

export interface Options {
  liberal_policies: number;
  fascist_policies: number;
  fascist_start: number;
  power_1: "execution" | "investigation" | "none" | "peek" | "printed" | "special_election";
  power_2: "execution" | "investigation" | "none" | "peek" | "printed" | "special_election";
  power_3: "execution" | "investigation" | "none" | "peek" | "printed" | "special_election";
  power_4: "execution" | "investigation" | "none" | "peek" | "printed" | "special_election";
  power_5: "execution" | "investigation" | "none" | "peek" | "printed" | "special_election";
  hitler_threshold: number;
  veto_threshold: number;
  hitler_knows: "always" | "never" | "small_tables";
  tracker_reset: "elected" | "enacted";
  history: boolean;
  claims: boolean;
  silent_sessions: boolean;
  nomination_seconds: number;
  vote_seconds: number;
  session_seconds: number;
  power_seconds: number;
  theme?: "original" | "woodland";
}

export interface Outcome {
  winner: string;
  reason: string;
  winners: Array<number>;
}

export interface TermLimit {
  seat: number;
  reason: "last_chancellor" | "last_president";
}

export interface Investigation {
  president: number;
  target: number;
}

export interface Board {
  step: number;
  phase: string;
  awaited: Array<number>;
  outcome: Outcome | null;
  options: Options;
  round: number;
  liberal: number;
  liberal_goal: number;
  fascist: number;
  fascist_goal: number;
  powers: Array<"execution" | "investigation" | "peek" | "special_election" | null>;
  tracker: number;
  tracker_limit: number;
  deck: number;
  discarded: number;
  president: number;
  chancellor: number | null;
  special_election: boolean;
  living: Array<number>;
  term_limits: Array<TermLimit>;
  few_alive: boolean;
  voted: Array<number>;
  cleared: Array<number>;
  investigations: Array<Investigation>;
}

export interface Finding {
  target: number;
  party: "fascist" | "liberal";
}

export interface Secrets {
  role: "fascist" | "hitler" | "liberal";
  party: "fascist" | "liberal";
  insight: "fascist" | "hitler_alone" | "hitler_house_rule" | "hitler_small_table" | "liberal";
  known: Array<"fascist" | "hitler" | "liberal" | null>;
  hand: Array<"fascist" | "liberal">;
  ballot: boolean | null;
  findings: Array<Finding>;
  peek: Array<"fascist" | "liberal">;
}

export interface Reveal {
  roles: Array<"fascist" | "hitler" | "liberal">;
  deck: Array<"fascist" | "liberal">;
  hand: Array<"fascist" | "liberal">;
  discards: Array<"fascist" | "liberal">;
}

export interface Nominate {
  type: "nominate";
  target: number;
}

export interface Investigate {
  type: "investigate";
  target: number;
}

export interface CallSpecialElection {
  type: "call_special_election";
  target: number;
}

export interface Execute {
  type: "execute";
  target: number;
}

export interface Vote {
  type: "vote";
  ja: boolean;
}

export interface Discard {
  type: "discard";
  index: number;
}

export interface AskVeto {
  type: "ask_veto";
}

export interface AnswerVeto {
  type: "answer_veto";
  agree: boolean;
}

export interface ClaimHand {
  type: "claim_hand";
  round: number;
  cards: Array<"fascist" | "liberal">;
}

export interface ClaimPeek {
  type: "claim_peek";
  round: number;
  cards: Array<"fascist" | "liberal">;
}

export interface ClaimParty {
  type: "claim_party";
  round: number;
  target: number;
  party: "fascist" | "liberal";
}

export type Move = Nominate | Investigate | CallSpecialElection | Execute | Vote | Discard | AskVeto | AnswerVeto | ClaimHand | ClaimPeek | ClaimParty;

export interface RoleDealt {
  type: "role_dealt";
  seat: number;
  role: "fascist" | "hitler" | "liberal";
  known: Array<"fascist" | "hitler" | "liberal" | null>;
}

export interface Counted {
  type: "counted";
  deck: number;
  discarded: number;
  liberal: number;
  fascist: number;
}

export interface NominationOpened {
  type: "nomination_opened";
  round: number;
  president: number;
  barred: Array<number>;
}

export interface VoteOpened {
  type: "vote_opened";
  president: number;
  chancellor: number;
  moved_on?: boolean;
}

export interface BallotCast {
  type: "ballot_cast";
  ja: boolean;
}

export interface BallotsRevealed {
  type: "ballots_revealed";
  president: number;
  chancellor: number;
  ballots: Array<boolean | null>;
  elected: boolean;
  absent?: Array<number>;
}

export interface GovernmentFailed {
  type: "government_failed";
  times: number;
  veto: boolean;
}

export interface PolicyForced {
  type: "policy_forced";
  policy: "fascist" | "liberal";
}

export interface PresidentDiscarding {
  type: "president_discarding";
  president: number;
}

export interface ChancellorDiscarding {
  type: "chancellor_discarding";
  chancellor: number;
  moved_on?: boolean;
}

export interface HandDealt {
  type: "hand_dealt";
  cards: Array<"fascist" | "liberal">;
}

export interface Discarded {
  type: "discarded";
  policy: "fascist" | "liberal";
  moved_on?: boolean;
}

export interface Enacted {
  type: "enacted";
  president: number;
  chancellor: number;
  policy: "fascist" | "liberal";
  moved_on?: boolean;
}

export interface VetoAsked {
  type: "veto_asked";
  president: number;
  chancellor: number;
}

export interface VetoAgreed {
  type: "veto_agreed";
  president: number;
  chancellor: number;
}

export interface VetoRefused {
  type: "veto_refused";
  president: number;
  chancellor: number;
  moved_on?: boolean;
}

export interface Reshuffled {
  type: "reshuffled";
}

export interface PowerDue {
  type: "power_due";
  president: number;
  power: "execution" | "investigation" | "peek" | "special_election";
}

export interface Peeked {
  type: "peeked";
  cards: Array<"fascist" | "liberal">;
}

export interface Investigated {
  type: "investigated";
  president: number;
  target: number;
  moved_on?: boolean;
}

export interface PartySeen {
  type: "party_seen";
  target: number;
  party: "fascist" | "liberal";
}

export interface SpecialElectionCalled {
  type: "special_election_called";
  president: number;
  target: number;
  moved_on?: boolean;
}

export interface Executed {
  type: "executed";
  president: number;
  target: number;
  moved_on?: boolean;
}

export interface HandClaimed {
  type: "hand_claimed";
  seat: number;
  round: number;
  cards: Array<"fascist" | "liberal">;
}

export interface PeekClaimed {
  type: "peek_claimed";
  seat: number;
  round: number;
  cards: Array<"fascist" | "liberal">;
}

export interface PartyClaimed {
  type: "party_claimed";
  seat: number;
  round: number;
  target: number;
  party: "fascist" | "liberal";
}

export interface Ended {
  type: "ended";
  winner: "fascist" | "liberal";
  reason: "fascist_policies" | "hitler_elected" | "hitler_executed" | "liberal_policies";
  roles: Array<"fascist" | "hitler" | "liberal">;
}

export type Fact = RoleDealt | Counted | NominationOpened | VoteOpened | BallotCast | BallotsRevealed | GovernmentFailed | PolicyForced | PresidentDiscarding | ChancellorDiscarding | HandDealt | Discarded | Enacted | VetoAsked | VetoAgreed | VetoRefused | Reshuffled | PowerDue | Peeked | Investigated | PartySeen | SpecialElectionCalled | Executed | HandClaimed | PeekClaimed | PartyClaimed | Ended;

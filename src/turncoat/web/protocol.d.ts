// Written by scripts/web_types.py from the server's types. Do not edit.

export type Protocol = 1;

export interface Setup {
  preset: string | null;
  changes: Record<string, any>;
}

export interface Create {
  type: "create";
  game: string;
  name?: string;
  setup?: Setup;
  bots?: number;
  screen?: boolean;
  key?: string | null;
  id?: number | null;
  deal?: number | null;
  protocol?: number;
  browser?: string | null;
}

export interface Join {
  type: "join";
  room: string;
  name: string;
  key?: string | null;
  id?: number | null;
  deal?: number | null;
  protocol?: number;
  browser?: string | null;
}

export interface Resume {
  type: "resume";
  room: string;
  token: string;
  id?: number | null;
  deal?: number | null;
  protocol?: number;
  browser?: string | null;
}

export interface Watch {
  type: "watch";
  room: string;
  key?: string | null;
  token?: string;
  name?: string;
  tv?: boolean;
  id?: number | null;
  deal?: number | null;
  protocol?: number;
  browser?: string | null;
}

export interface Ping {
  type: "ping";
  id?: number | null;
  deal?: number | null;
}

export interface Act {
  type: "act";
  step: number;
  move: Record<string, any>;
  id?: number | null;
  deal?: number | null;
}

export interface Phrase {
  key: string;
  seats: Array<number>;
}

export interface Say {
  type: "say";
  text?: string;
  channel?: string;
  phrase?: Phrase | null;
  id?: number | null;
  deal?: number | null;
}

export interface Here {
  type: "here";
  id?: number | null;
  deal?: number | null;
}

export interface Leave {
  type: "leave";
  id?: number | null;
  deal?: number | null;
}

export interface Rename {
  type: "rename";
  name: string;
  id?: number | null;
  deal?: number | null;
}

export interface MoveDevice {
  type: "move_device";
  id?: number | null;
  deal?: number | null;
}

export interface Start {
  type: "start";
  id?: number | null;
  deal?: number | null;
}

export interface Configure {
  type: "configure";
  setup: Setup;
  game?: string | null;
  id?: number | null;
  deal?: number | null;
}

export interface Arrange {
  type: "arrange";
  order: Array<number>;
  id?: number | null;
  deal?: number | null;
}

export interface Lock {
  type: "lock";
  locked: boolean;
  id?: number | null;
  deal?: number | null;
}

export interface Pause {
  type: "pause";
  paused: boolean;
  id?: number | null;
  deal?: number | null;
}

export interface MoveOn {
  type: "move_on";
  step: number;
  id?: number | null;
  deal?: number | null;
}

export interface End {
  type: "end";
  id?: number | null;
  deal?: number | null;
}

export interface AddBot {
  type: "add_bot";
  kind?: string | null;
  id?: number | null;
  deal?: number | null;
}

export interface Remove {
  type: "remove";
  player: number;
  id?: number | null;
  deal?: number | null;
}

export interface LetBack {
  type: "let_back";
  player: number;
  id?: number | null;
  deal?: number | null;
}

export interface Mute {
  type: "mute";
  player: number;
  muted: boolean;
  id?: number | null;
  deal?: number | null;
}

export interface RemoveSpectator {
  type: "remove_spectator";
  spectator: number;
  id?: number | null;
  deal?: number | null;
}

export interface CallVote {
  type: "call_vote";
  kind: "host" | "remove" | "stand_in";
  player: number;
  id?: number | null;
  deal?: number | null;
}

export interface MakeHost {
  type: "make_host";
  player: number;
  id?: number | null;
  deal?: number | null;
}

export interface StandIn {
  type: "stand_in";
  player: number;
  id?: number | null;
  deal?: number | null;
}

export interface AskSeat {
  type: "ask_seat";
  player: number;
  name: string;
  key?: string | null;
  id?: number | null;
  deal?: number | null;
}

export interface AnswerHandover {
  type: "answer_handover";
  agree: boolean;
  player?: number | null;
  id?: number | null;
  deal?: number | null;
}

export type AnyCommand = Create | Join | Resume | Watch | Ping | Act | Say | Here | Leave | Rename | MoveDevice | Start | Configure | Arrange | Lock | Pause | MoveOn | End | AddBot | Remove | LetBack | Mute | RemoveSpectator | CallVote | MakeHost | StandIn | AskSeat | AnswerHandover;

export interface Seated {
  type: "seated";
  room: string;
  player: number;
  token: string;
}

export interface PlayerView {
  id: number;
  name: string;
  here: boolean;
  bot: boolean;
  stand_in: boolean;
  wins: number;
  kind: string | null;
  muted: boolean;
}

export interface Problem {
  code: string;
  text: string;
  values: Record<string, number | string>;
}

export interface HandoverView {
  player: number;
  newcomer: string | null;
  agreed: Array<number>;
  refused: Array<number>;
  needed: number;
  seconds: number | null;
  kind: "host" | "newcomer" | "remove" | "return" | "stand_in";
  name: string;
  heir: string | null;
  voters: Array<number>;
  result: "cancelled" | "carried" | "interrupted" | "lapsed" | "overtaken" | "refused" | "withdrawn" | null;
}

export interface BotView {
  name: string;
  endpoint?: string | null;
}

export interface LastGame {
  game: string;
  players: Array<string>;
  roles: Array<string>;
}

export interface BarredView {
  id: number;
  name: string;
}

export interface RoomView {
  name: string;
  game: string;
  link: string;
  local_only: boolean;
  stage: "lobby" | "over" | "playing";
  players: Array<PlayerView>;
  host: number | null;
  locked: boolean;
  paused: boolean;
  setup: Setup;
  options: any;
  lineup: Record<string, number>;
  problem: Problem | null;
  handover: HandoverView | null;
  games: number;
  replay: string | null;
  away_host: number | null;
  last_handover: HandoverView | null;
  bots: Array<BotView>;
  seats: number;
  last_game: LastGame | null;
  deal: number;
  closed: "already_seated" | "asked_too_soon" | "bad_name" | "bad_setup" | "bad_token" | "barred" | "cannot_speak" | "cannot_vote" | "game_started" | "handover_under_way" | "illegal_move" | "malformed" | "muted" | "name_taken" | "no_game" | "no_handover" | "no_such_player" | "not_host" | "not_seated" | "paused" | "player_is_here" | "room_full" | "room_locked" | "room_not_found" | "server_full" | "too_fast" | "too_few_voters" | "too_late" | "too_long" | "too_many_rooms" | "try_later" | "unknown_bot" | "unknown_game" | "unknown_protocol" | null;
  idle: Array<number>;
  side_wins: Record<string, number>;
  barred: Array<BarredView>;
}

export interface You {
  player: number | null;
  seat: number | null;
  asking: boolean;
  screen?: boolean;
}

export interface SpectatorView {
  id: number;
  name: string;
  tv: boolean;
}

export interface Prompt {
  awaited: boolean;
  moves: any;
  claims: any;
  channels: Array<string>;
}

export interface Timer {
  seconds: number;
  limit: number;
}

export interface StoodIn {
  fact: number;
  seats: Array<number>;
}

export interface StoodInSecretly {
  since: any;
  seats: Array<number>;
}

export interface Speech {
  text: string;
  channel?: string;
  phrase?: Phrase | null;
}

export interface Said {
  seat: number | null;
  name: string;
  speech: Speech;
  step?: number;
  after?: number | null;
}

export interface Update {
  type: "update";
  reset?: boolean;
  room?: RoomView;
  you?: You;
  spectators?: Array<SpectatorView>;
  board?: any;
  secrets?: any;
  prompt?: Prompt;
  timer?: Timer | null;
  reveal?: any;
  judged?: any;
  log?: any;
  stood_in?: Array<StoodIn>;
  stood_in_secretly?: Array<StoodInSecretly>;
  chat?: Array<Said>;
}

export interface Refusal {
  type: "refusal";
  reason: "already_seated" | "asked_too_soon" | "bad_name" | "bad_setup" | "bad_token" | "barred" | "cannot_speak" | "cannot_vote" | "game_started" | "handover_under_way" | "illegal_move" | "malformed" | "muted" | "name_taken" | "no_game" | "no_handover" | "no_such_player" | "not_host" | "not_seated" | "paused" | "player_is_here" | "room_full" | "room_locked" | "room_not_found" | "server_full" | "too_fast" | "too_few_voters" | "too_late" | "too_long" | "too_many_rooms" | "try_later" | "unknown_bot" | "unknown_game" | "unknown_protocol";
  command: string | null;
  problem: Problem | null;
}

export interface Receipt {
  type: "receipt";
  id: number;
}

export interface Transfer {
  type: "transfer";
  link: string;
  qr: string;
}

export interface Stalled {
  type: "stalled";
}

export interface Gone {
  type: "gone";
  reason: "closed" | "displaced" | "left" | "removed";
}

export interface Pong {
  type: "pong";
}

export type AnyMessage = Seated | Update | Refusal | Receipt | Transfer | Stalled | Gone | Pong;

"""Keeps the rooms in memory going: their news, deadlines, bots' turns and what is stored."""

import asyncio
from collections.abc import Callable
from functools import partial
from math import inf

from msgspec import json

from turncoat.bots.bot import Answer
from turncoat.rooms import deadlines, snapshot, stand_ins
from turncoat.rooms.stand_ins import BotTask, SeatCall
from turncoat.server.live import calendar
from turncoat.server.live.bot_pool import BotPool, Job
from turncoat.server.live.outbox import Batch, Outbox
from turncoat.server.live.ownership import Ownership
from turncoat.server.live.table import LiveTable
from turncoat.storage.store import Replay, Store, Write


class TableRunner:
    """`holds` says whether a table is still in memory, and `fault` drops one whose code raised."""

    def __init__(
        self,
        store: Store,
        ownership: Ownership,
        replay_days: int,
        model_calls: int,
        holds: Callable[[LiveTable], bool],
        fault: Callable[[LiveTable, Exception], None],
        hold_clocks: Callable[[float], None],
    ) -> None:
        self.replay_days, self.holds, self.fault = replay_days, holds, fault
        self.outbox = Outbox(store, ownership, self._collect, hold_clocks)
        self.bot_pool = BotPool(model_calls)
        self.loop = asyncio.get_running_loop()

    def _collect(self, table: LiveTable, batch: Batch) -> None:
        if not self.holds(table):
            return
        try:
            self._attend(table, self.loop.time())
            if table.room.unsaved:
                self._save(table, batch)
        except Exception as error:
            self.fault(table, error)

    def _attend(self, table: LiveTable, now: float) -> None:
        """Publish the news, do what is due, and set the alarm for what is not yet."""
        due = min(table.publish(now), deadlines.due(table.room))
        if due <= now:
            for call in deadlines.tick(table.room, now):
                job = Job(partial(self._bot_task, table, call), partial(self._hear, table, call))
                self.bot_pool.submit(table.asker, call, job)
            due = min(table.publish(now), deadlines.due(table.room))
        if due < table.alarm_time:  # One that rings too early does no harm.
            if table.alarm is not None:
                table.alarm.cancel()
            table.alarm, table.alarm_time = self.loop.call_at(due, self._ring, table), due

    def _ring(self, table: LiveTable) -> None:
        table.alarm, table.alarm_time = None, inf
        self.outbox.touch(table)

    def _bot_task(self, table: LiveTable, call: SeatCall) -> BotTask | None:
        try:
            if task := stand_ins.task_for(table.room, call, self.loop.time()):
                return task
        except Exception as error:
            self.fault(table, error)
        if call.deal_number == table.room.deal_number:
            self.outbox.touch(table)  # The seat can be called again, so the alarm needs setting.
        return None

    def _hear(self, table: LiveTable, call: SeatCall, task: BotTask, answer: Answer | None) -> None:
        if self.holds(table):
            try:
                stand_ins.hear(table.room, call, task, answer, self.loop.time())
            except Exception as error:
                self.fault(table, error)
            self.outbox.touch(table)

    def _save(self, table: LiveTable, batch: Batch) -> None:
        room, today = table.room, calendar.latest()
        batch.moves += room.history.unstored_plays()
        table.revision += 1
        table.expires = today + deadlines.lifetime(room)
        write = Write(table.key, table.revision, table.expires, *snapshot.save(room))
        batch.writes.append(write)
        if table.bill is not None:
            table.bill.add(write.chunk or b"", write.afresh)
        while room.replays:
            id, recording = room.replays.popitem()
            expires = today + self.replay_days * deadlines.DAY
            batch.replays.append(Replay(id, expires, json.encode(recording)))

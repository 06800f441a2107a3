-- Beside its own game of each kind, a channel can hold numbered tables, a tournament's games, duels and planned nights.
ALTER TABLE game ADD COLUMN occasion TEXT NOT NULL DEFAULT 'open';
ALTER TABLE game ADD COLUMN table_number INTEGER NOT NULL DEFAULT 0;

DROP INDEX game_running;
CREATE UNIQUE INDEX game_running ON game (channel_id, kind)
    WHERE ended_at IS NULL AND occasion = 'open' AND table_number = 0;
CREATE INDEX game_running_in_channel ON game (channel_id, kind) WHERE ended_at IS NULL;

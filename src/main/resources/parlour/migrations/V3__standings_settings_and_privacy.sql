-- What admins have chosen. A server with no row has the usual value.
CREATE TABLE server_setting (
    guild_id BIGINT NOT NULL,
    name     TEXT   NOT NULL,
    value    TEXT   NOT NULL,
    PRIMARY KEY (guild_id, name)
);

INSERT INTO server_setting SELECT guild_id, 'time-zone', zone FROM daily_calendar WHERE zone <> 'UTC';
ALTER TABLE daily_calendar DROP COLUMN zone;

-- The chance of winning that the seat began with, in a game that has odds.
ALTER TABLE result ADD COLUMN chance REAL NOT NULL DEFAULT 0;

-- The next four tables are running totals of the results, so that no question about standings reads a result.

-- Ranked games only. The kind '' is all games together.
CREATE TABLE standing (
    guild_id  BIGINT  NOT NULL,
    kind      TEXT    NOT NULL,
    period    TEXT    NOT NULL,
    member_id BIGINT  NOT NULL,
    -- The local date on which the period began, in days since 1970. A later one starts the row afresh.
    since     INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    games     INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    PRIMARY KEY (member_id, guild_id, kind, period)
) WITHOUT ROWID;

-- It holds every column, so that skipping to a late page reads nothing else.
CREATE INDEX standing_order ON standing (guild_id, kind, period, since, points DESC, games, member_id, wins);

-- Every game, ranked or not.
CREATE TABLE career (
    guild_id  BIGINT  NOT NULL,
    member_id BIGINT  NOT NULL,
    kind      TEXT    NOT NULL,
    role      TEXT    NOT NULL,
    won       BOOLEAN NOT NULL,
    score     INTEGER NOT NULL,
    games     INTEGER NOT NULL,
    chance    REAL    NOT NULL,
    PRIMARY KEY (member_id, guild_id, kind, role, won, score)
) WITHOUT ROWID;

CREATE INDEX career_server ON career (guild_id);

CREATE TABLE streak (
    guild_id  BIGINT  NOT NULL,
    member_id BIGINT  NOT NULL,
    kind      TEXT    NOT NULL,
    wins      INTEGER NOT NULL,
    best      INTEGER NOT NULL,
    PRIMARY KEY (member_id, guild_id, kind)
) WITHOUT ROWID;

CREATE INDEX streak_server ON streak (guild_id);

-- The last local date on which a game with this maker and this winner counted.
CREATE TABLE pairing (
    guild_id  BIGINT  NOT NULL,
    kind      TEXT    NOT NULL,
    maker_id  BIGINT  NOT NULL,
    winner_id BIGINT  NOT NULL,
    day       INTEGER NOT NULL,
    PRIMARY KEY (guild_id, kind, maker_id, winner_id)
) WITHOUT ROWID;

CREATE INDEX pairing_maker ON pairing (maker_id);
CREATE INDEX pairing_winner ON pairing (winner_id);

-- Finished games that the totals lack. The next start adds them.
CREATE TABLE uncounted (
    game_id BIGINT NOT NULL PRIMARY KEY
);

INSERT INTO uncounted SELECT DISTINCT game_id FROM result;

-- The servers that removed the bot, and since when that is known.
CREATE TABLE removal (
    guild_id   BIGINT NOT NULL PRIMARY KEY,
    removed_at BIGINT NOT NULL
);

CREATE INDEX game_server ON game (guild_id);
CREATE INDEX daily_attempt_member ON daily_attempt (member_id);

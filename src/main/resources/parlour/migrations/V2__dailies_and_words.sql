CREATE TABLE server_word (
    guild_id BIGINT  NOT NULL,
    word     TEXT    NOT NULL,
    allowed  BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, word)
);

-- A server numbers its own days, so that a change of time zone neither skips nor repeats one.
CREATE TABLE daily_calendar (
    guild_id BIGINT  NOT NULL PRIMARY KEY,
    zone     TEXT    NOT NULL,
    day      INTEGER NOT NULL,
    ends_at  BIGINT  NOT NULL
);

CREATE TABLE daily_puzzle (
    guild_id BIGINT  NOT NULL,
    kind     TEXT    NOT NULL,
    day      INTEGER NOT NULL,
    puzzle   TEXT    NOT NULL,
    PRIMARY KEY (guild_id, kind, day)
);

-- Each attempt is a game of its own, with no board.
CREATE TABLE daily_attempt (
    guild_id  BIGINT  NOT NULL,
    kind      TEXT    NOT NULL,
    member_id BIGINT  NOT NULL,
    day       INTEGER NOT NULL,
    game_id   BIGINT  NOT NULL UNIQUE,
    PRIMARY KEY (guild_id, kind, member_id, day)
);

CREATE INDEX daily_attempt_day ON daily_attempt (guild_id, kind, day);

CREATE TABLE daily_post (
    guild_id      BIGINT  NOT NULL PRIMARY KEY,
    -- 0 while posting is off.
    channel_id    BIGINT  NOT NULL,
    hour          INTEGER NOT NULL,
    due_at        BIGINT  NOT NULL,
    posted_at     BIGINT  NOT NULL DEFAULT 0,
    -- Set from just before a post is sent until it is known to have arrived.
    sending_since BIGINT  NOT NULL DEFAULT 0
);

CREATE INDEX daily_post_due ON daily_post (due_at) WHERE channel_id <> 0;

CREATE INDEX game_running_in_server ON game (guild_id, kind) WHERE ended_at IS NULL;

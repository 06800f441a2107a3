-- Ids are Discord snowflakes; a game takes the id of the interaction that started it.
-- Times are milliseconds since 1970, UTC.

CREATE TABLE game (
    id                  BIGINT  NOT NULL PRIMARY KEY,
    kind                TEXT    NOT NULL,
    guild_id            BIGINT  NOT NULL,
    channel_id          BIGINT  NOT NULL,
    parent_id           BIGINT  NOT NULL,
    started_at          BIGINT  NOT NULL,
    ended_at            BIGINT,
    facts               INTEGER NOT NULL,
    -- Rises with every change that the board should show.
    revision            INTEGER NOT NULL,

    deadline            BIGINT  NOT NULL,
    wake_at             BIGINT  NOT NULL,
    reminded            BOOLEAN NOT NULL,
    paused              BOOLEAN NOT NULL,

    -- What the channel shows; 0 stands for nothing.
    board_id            BIGINT  NOT NULL DEFAULT 0,
    shown_revision      INTEGER NOT NULL DEFAULT 0,
    reminder_id         BIGINT  NOT NULL DEFAULT 0,
    reminder_turn       INTEGER NOT NULL DEFAULT 0
);

CREATE UNIQUE INDEX game_running ON game (channel_id, kind) WHERE ended_at IS NULL;
CREATE INDEX game_wake ON game (wake_at) WHERE ended_at IS NULL;
CREATE INDEX game_unshown ON game (guild_id) WHERE shown_revision < revision;

CREATE TABLE fact (
    game_id  BIGINT  NOT NULL REFERENCES game (id),
    number   INTEGER NOT NULL,
    made_at  BIGINT  NOT NULL,
    name     TEXT    NOT NULL,
    body     TEXT    NOT NULL,
    PRIMARY KEY (game_id, number)
);

-- Facts name seats, and only this says who sits in them. A computer's seat has 0.
CREATE TABLE seat (
    game_id   BIGINT  NOT NULL REFERENCES game (id),
    number    INTEGER NOT NULL,
    member_id BIGINT  NOT NULL,
    PRIMARY KEY (game_id, number)
);

CREATE INDEX seat_member ON seat (member_id);

CREATE TABLE result (
    game_id BIGINT  NOT NULL,
    seat    INTEGER NOT NULL,
    role    TEXT    NOT NULL,
    place   INTEGER NOT NULL,
    score   INTEGER NOT NULL,
    credit  INTEGER NOT NULL,
    ranked  BOOLEAN NOT NULL,
    PRIMARY KEY (game_id, seat),
    FOREIGN KEY (game_id, seat) REFERENCES seat (game_id, number)
);

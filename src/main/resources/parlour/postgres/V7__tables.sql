-- The tables of SQLite's format 7, whose migrations say what each column is for.

CREATE TABLE game (
    id             BIGINT  NOT NULL,
    kind           TEXT    NOT NULL,
    guild_id       BIGINT  NOT NULL,
    channel_id     BIGINT  NOT NULL,
    parent_id      BIGINT  NOT NULL,
    started_at     BIGINT  NOT NULL,
    ended_at       BIGINT,
    facts          INTEGER NOT NULL,
    revision       INTEGER NOT NULL,
    deadline       BIGINT  NOT NULL,
    wake_at        BIGINT  NOT NULL,
    reminded       BOOLEAN NOT NULL,
    paused         BOOLEAN NOT NULL,
    board_id       BIGINT  NOT NULL DEFAULT 0,
    shown_revision INTEGER NOT NULL DEFAULT 0,
    reminder_id    BIGINT  NOT NULL DEFAULT 0,
    reminder_turn  INTEGER NOT NULL DEFAULT 0,
    set_aside_at   BIGINT,
    occasion       TEXT    NOT NULL DEFAULT 'open',
    table_number   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (id)
);
CREATE INDEX game_wake ON game (wake_at) WHERE ended_at IS NULL;
CREATE INDEX game_unshown ON game (guild_id) WHERE shown_revision < revision;
CREATE INDEX game_running_in_server ON game (guild_id, kind) WHERE ended_at IS NULL;
CREATE INDEX game_set_aside ON game (kind) WHERE set_aside_at IS NOT NULL;
CREATE INDEX game_server ON game (guild_id, ended_at);
CREATE UNIQUE INDEX game_running ON game (channel_id, kind)
    WHERE ended_at IS NULL AND occasion = 'open' AND table_number = 0;
CREATE INDEX game_running_in_channel ON game (channel_id, kind) WHERE ended_at IS NULL;

CREATE TABLE seat (
    game_id   BIGINT  NOT NULL,
    number    INTEGER NOT NULL,
    member_id BIGINT  NOT NULL,
    PRIMARY KEY (game_id, number),
    FOREIGN KEY (game_id) REFERENCES game (id)
);
CREATE INDEX seat_member ON seat (member_id);

CREATE TABLE fact (
    game_id BIGINT  NOT NULL,
    number  INTEGER NOT NULL,
    made_at BIGINT  NOT NULL,
    name    TEXT    NOT NULL,
    body    TEXT    NOT NULL,
    PRIMARY KEY (game_id, number),
    FOREIGN KEY (game_id) REFERENCES game (id)
);

CREATE TABLE result (
    game_id BIGINT  NOT NULL,
    seat    INTEGER NOT NULL,
    role    TEXT    NOT NULL,
    place   INTEGER NOT NULL,
    score   INTEGER NOT NULL,
    credit  INTEGER NOT NULL,
    ranked  BOOLEAN NOT NULL,
    chance  DOUBLE PRECISION NOT NULL DEFAULT 0,
    paid    INTEGER,
    unpaid  TEXT    NOT NULL DEFAULT '',
    PRIMARY KEY (game_id, seat),
    FOREIGN KEY (game_id, seat) REFERENCES seat (game_id, number)
);

CREATE TABLE server_word (
    guild_id BIGINT  NOT NULL,
    word     TEXT    NOT NULL,
    allowed  BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, word)
);

CREATE TABLE daily_calendar (
    guild_id BIGINT  NOT NULL,
    day      INTEGER NOT NULL,
    ends_at  BIGINT  NOT NULL,
    PRIMARY KEY (guild_id)
);

CREATE TABLE daily_puzzle (
    guild_id BIGINT  NOT NULL,
    kind     TEXT    NOT NULL,
    day      INTEGER NOT NULL,
    puzzle   TEXT    NOT NULL,
    PRIMARY KEY (guild_id, kind, day)
);

CREATE TABLE daily_attempt (
    guild_id  BIGINT  NOT NULL,
    kind      TEXT    NOT NULL,
    member_id BIGINT  NOT NULL,
    day       INTEGER NOT NULL,
    game_id   BIGINT  NOT NULL,
    PRIMARY KEY (guild_id, kind, member_id, day),
    UNIQUE (game_id)
);
CREATE INDEX daily_attempt_day ON daily_attempt (guild_id, kind, day);
CREATE INDEX daily_attempt_member ON daily_attempt (member_id);

CREATE TABLE daily_post (
    guild_id      BIGINT  NOT NULL,
    channel_id    BIGINT  NOT NULL,
    hour          INTEGER NOT NULL,
    due_at        BIGINT  NOT NULL,
    posted_at     BIGINT  NOT NULL DEFAULT 0,
    sending_since BIGINT  NOT NULL DEFAULT 0,
    failed_at     BIGINT  NOT NULL DEFAULT 0,
    failure       TEXT    NOT NULL DEFAULT '',
    is_off        BOOLEAN NOT NULL DEFAULT FALSE,
    role_id       BIGINT  NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id)
);
CREATE INDEX daily_post_due ON daily_post (due_at) WHERE channel_id <> 0 AND NOT is_off;

CREATE TABLE server_setting (
    guild_id BIGINT  NOT NULL,
    name     TEXT    NOT NULL,
    value    TEXT    NOT NULL,
    PRIMARY KEY (guild_id, name)
);

CREATE TABLE career (
    guild_id  BIGINT  NOT NULL,
    member_id BIGINT  NOT NULL,
    kind      TEXT    NOT NULL,
    role      TEXT    NOT NULL,
    won       BOOLEAN NOT NULL,
    score     INTEGER NOT NULL,
    games     INTEGER NOT NULL,
    chance    DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (member_id, guild_id, kind, role, won, score)
);
CREATE INDEX career_server ON career (guild_id);

CREATE TABLE streak (
    guild_id  BIGINT  NOT NULL,
    member_id BIGINT  NOT NULL,
    kind      TEXT    NOT NULL,
    wins      INTEGER NOT NULL,
    best      INTEGER NOT NULL,
    PRIMARY KEY (member_id, guild_id, kind)
);
CREATE INDEX streak_server ON streak (guild_id);

CREATE TABLE pairing (
    guild_id  BIGINT  NOT NULL,
    kind      TEXT    NOT NULL,
    maker_id  BIGINT  NOT NULL,
    winner_id BIGINT  NOT NULL,
    day       INTEGER NOT NULL,
    PRIMARY KEY (guild_id, kind, maker_id, winner_id)
);
CREATE INDEX pairing_maker ON pairing (maker_id);
CREATE INDEX pairing_winner ON pairing (winner_id);

CREATE TABLE uncounted (
    game_id      BIGINT  NOT NULL,
    is_in_totals BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (game_id)
);

CREATE TABLE removal (
    guild_id   BIGINT  NOT NULL,
    removed_at BIGINT  NOT NULL,
    PRIMARY KEY (guild_id)
);

CREATE TABLE member_name (
    guild_id  BIGINT  NOT NULL,
    member_id BIGINT  NOT NULL,
    name      TEXT    NOT NULL,
    PRIMARY KEY (guild_id, member_id)
);
CREATE INDEX member_name_member ON member_name (member_id);

CREATE TABLE standing (
    guild_id  BIGINT  NOT NULL,
    kind      TEXT    NOT NULL,
    period    TEXT    NOT NULL,
    member_id BIGINT  NOT NULL,
    since     INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    games     INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    PRIMARY KEY (member_id, guild_id, kind, period, since)
);
CREATE INDEX standing_order ON standing (guild_id, kind, period, since, points DESC, games, member_id, wins);

CREATE TABLE bout (
    guild_id  BIGINT  NOT NULL,
    member_id BIGINT  NOT NULL,
    day       INTEGER NOT NULL,
    game_id   BIGINT  NOT NULL,
    position  INTEGER NOT NULL,
    PRIMARY KEY (member_id, guild_id, day, game_id)
);
CREATE INDEX bout_server ON bout (guild_id);

CREATE TABLE title (
    guild_id  BIGINT  NOT NULL,
    member_id BIGINT  NOT NULL,
    month     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, month, member_id)
);
CREATE INDEX title_member ON title (member_id);

CREATE TABLE rematch (
    game_id       BIGINT  NOT NULL,
    first_game_id BIGINT  NOT NULL,
    PRIMARY KEY (game_id)
);
CREATE INDEX rematch_series ON rematch (first_game_id);

CREATE TABLE ban (
    guild_id     BIGINT  NOT NULL,
    member_id    BIGINT  NOT NULL,
    moderator_id BIGINT  NOT NULL,
    ends_at      BIGINT,
    PRIMARY KEY (guild_id, member_id)
);

CREATE TABLE trace (
    guild_id BIGINT  NOT NULL,
    purpose  TEXT    NOT NULL,
    game_id  BIGINT  NOT NULL,
    hash     TEXT    NOT NULL,
    ends_at  BIGINT,
    PRIMARY KEY (guild_id, purpose, game_id, hash)
);

CREATE TABLE puzzle_list (
    game_id  BIGINT  NOT NULL,
    guild_id BIGINT  NOT NULL,
    words    TEXT    NOT NULL,
    PRIMARY KEY (game_id)
);
CREATE INDEX puzzle_list_server ON puzzle_list (guild_id);

CREATE TABLE daily_message (
    guild_id   BIGINT  NOT NULL,
    channel_id BIGINT  NOT NULL,
    message_id BIGINT  NOT NULL DEFAULT 0,
    day        INTEGER NOT NULL DEFAULT 0,
    local_date INTEGER NOT NULL DEFAULT 0,
    has_news   BOOLEAN NOT NULL DEFAULT FALSE,
    revision   INTEGER NOT NULL DEFAULT 0,
    edited_at  BIGINT  NOT NULL DEFAULT 0,
    edit_at    BIGINT,
    PRIMARY KEY (guild_id)
);
CREATE INDEX daily_message_due ON daily_message (edit_at) WHERE edit_at IS NOT NULL;

-- The last three are about processes, and SQLite has no need of them.

-- Who owns a shard, or did until it died. The row of an owner's first shard has the number of its last transaction.
CREATE TABLE shard (
    id    INTEGER NOT NULL PRIMARY KEY,
    owner TEXT    NOT NULL,
    batch BIGINT  NOT NULL DEFAULT 0
);

-- What a process has changed in a server that it does not own, until the owner has read it. A key is never a member's id.
CREATE TABLE notice (
    id    BIGINT  GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    shard INTEGER NOT NULL,
    topic TEXT    NOT NULL,
    key   BIGINT  NOT NULL
);
CREATE INDEX notice_shard ON notice (shard);

-- The queues for Discord's limits. They are worth no flush to disk.
CREATE UNLOGGED TABLE turn (
    queue    TEXT   NOT NULL PRIMARY KEY,
    empty_at BIGINT NOT NULL
);

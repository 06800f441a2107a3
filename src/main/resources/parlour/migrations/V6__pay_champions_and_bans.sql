-- What the leaderboards paid for a result, or NULL if nothing. Then unpaid can say why, if the game's own rules do not.
ALTER TABLE result ADD COLUMN paid INTEGER;
ALTER TABLE result ADD COLUMN unpaid TEXT NOT NULL DEFAULT '';

-- A member now has a row for the last week and month too. Older ones are deleted as they play.
CREATE TABLE new_standing (
    guild_id  BIGINT  NOT NULL,
    kind      TEXT    NOT NULL,
    period    TEXT    NOT NULL,
    member_id BIGINT  NOT NULL,
    since     INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    games     INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    PRIMARY KEY (member_id, guild_id, kind, period, since)
) WITHOUT ROWID;

INSERT INTO new_standing SELECT * FROM standing;
DROP TABLE standing;
ALTER TABLE new_standing RENAME TO standing;
CREATE INDEX standing_order ON standing (guild_id, kind, period, since, points DESC, games, member_id, wins);

-- These games are in the totals, but a later week or month may have replaced theirs. The next start puts that back.
ALTER TABLE uncounted ADD COLUMN is_in_totals BOOLEAN NOT NULL DEFAULT FALSE;

INSERT INTO uncounted
SELECT id, TRUE FROM game
WHERE ended_at > (SELECT max(ended_at) FROM game) - 63 * 86400000
    AND id NOT IN (SELECT game_id FROM uncounted)
    AND EXISTS (SELECT 1 FROM result WHERE game_id = id AND ranked);

-- Each member's ranked games on the last local day that they played, to count how often they beat one opponent.
CREATE TABLE bout (
    guild_id  BIGINT  NOT NULL,
    member_id BIGINT  NOT NULL,
    day       INTEGER NOT NULL,
    game_id   BIGINT  NOT NULL,
    -- Lower is better. It is -1 for the only ranked player of a game.
    position  INTEGER NOT NULL,
    PRIMARY KEY (member_id, guild_id, day, game_id)
) WITHOUT ROWID;

CREATE INDEX bout_server ON bout (guild_id);

-- The champions of a month, which is given by its first day.
CREATE TABLE title (
    guild_id  BIGINT  NOT NULL,
    member_id BIGINT  NOT NULL,
    month     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, month, member_id)
);

CREATE INDEX title_member ON title (member_id);

-- A rematch, and the first game of its series.
CREATE TABLE rematch (
    game_id       BIGINT NOT NULL PRIMARY KEY,
    first_game_id BIGINT NOT NULL
);

CREATE INDEX rematch_series ON rematch (first_game_id);

CREATE TABLE ban (
    guild_id     BIGINT NOT NULL,
    member_id    BIGINT NOT NULL,
    moderator_id BIGINT NOT NULL,
    -- NULL if it lasts until it is lifted.
    ends_at      BIGINT,
    PRIMARY KEY (guild_id, member_id)
);

-- What has to outlast an erasure. It names the member only by a keyed hash.
CREATE TABLE trace (
    guild_id BIGINT NOT NULL,
    purpose  TEXT   NOT NULL,
    -- The running game that it is for, or 0.
    game_id  BIGINT NOT NULL,
    hash     TEXT   NOT NULL,
    ends_at  BIGINT,
    PRIMARY KEY (guild_id, purpose, game_id, hash)
);

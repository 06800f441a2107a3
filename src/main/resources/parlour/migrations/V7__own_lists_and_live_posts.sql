-- The dictionary that a host attached to a puzzle, a word a line. It is deleted when the puzzle closes.
CREATE TABLE puzzle_list (
    game_id  BIGINT NOT NULL PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    words    TEXT   NOT NULL
);
CREATE INDEX puzzle_list_server ON puzzle_list (guild_id);

-- A post that is off keeps its channel. Its role is 0 if it pings none.
ALTER TABLE daily_post ADD COLUMN is_off BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE daily_post ADD COLUMN role_id BIGINT NOT NULL DEFAULT 0;
DROP INDEX daily_post_due;
CREATE INDEX daily_post_due ON daily_post (due_at) WHERE channel_id <> 0 AND NOT is_off;

-- Each server's newest daily post, which is edited as members solve its puzzles.
CREATE TABLE daily_message (
    guild_id   BIGINT  NOT NULL PRIMARY KEY,
    channel_id BIGINT  NOT NULL,
    -- 0 if it is not known, or has been deleted.
    message_id BIGINT  NOT NULL DEFAULT 0,
    -- The server's number of its day, and its local date in days since 1970.
    day        INTEGER NOT NULL DEFAULT 0,
    local_date INTEGER NOT NULL DEFAULT 0,
    has_news   BOOLEAN NOT NULL DEFAULT FALSE,
    -- Rises with every change that the post should show.
    revision   INTEGER NOT NULL DEFAULT 0,
    edited_at  BIGINT  NOT NULL DEFAULT 0,
    -- When it is next to be edited, or NULL while it is true.
    edit_at    BIGINT
);
CREATE INDEX daily_message_due ON daily_message (edit_at) WHERE edit_at IS NOT NULL;
INSERT INTO daily_message (guild_id, channel_id)
SELECT guild_id, channel_id FROM daily_post WHERE channel_id <> 0 AND posted_at <> 0;

-- What members who have played are called in each server, as of their last interaction there.
CREATE TABLE member_name (
    guild_id  BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    name      TEXT   NOT NULL,
    PRIMARY KEY (guild_id, member_id)
);

CREATE INDEX member_name_member ON member_name (member_id);

-- When the last try at the post failed, or 0, and Discord's answer. That is empty if a permission was seen to be missing.
ALTER TABLE daily_post ADD COLUMN failed_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE daily_post ADD COLUMN failure TEXT NOT NULL DEFAULT '';

-- When the game's facts were found to be unreadable. It then counts as ended, and its rows are kept.
ALTER TABLE game ADD COLUMN set_aside_at BIGINT;

CREATE INDEX game_set_aside ON game (kind) WHERE set_aside_at IS NOT NULL;

-- Also finds the games that have just ended in a server.
DROP INDEX game_server;
CREATE INDEX game_server ON game (guild_id, ended_at);

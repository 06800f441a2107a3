-- The seat whose member made the fact. It is NULL for a timer's or the bot's, and for those from before this format.
ALTER TABLE fact ADD COLUMN mover INTEGER;

-- Practice games get an occasion of their own, by which they are found and deleted.
UPDATE game SET occasion = 'practice'
WHERE parent_id = 0
  AND EXISTS (SELECT 1 FROM fact WHERE game_id = game.id AND number = 1 AND body LIKE '%:"practice"%');
CREATE INDEX game_practice ON game (ended_at) WHERE occasion = 'practice';

-- What was left waiting for a game that was set aside: a puzzle's list goes, and a duel runs out.
DELETE FROM puzzle_list WHERE EXISTS (SELECT 1 FROM game WHERE id = game_id AND ended_at IS NOT NULL);
UPDATE game SET deadline = started_at, wake_at = 0
WHERE kind = 'duel' AND ended_at IS NULL
  AND EXISTS (SELECT 1 FROM fact, game damaged
              WHERE fact.game_id = game.id AND fact.name = 'accepted'
                AND damaged.set_aside_at IS NOT NULL AND fact.body = '{"game":' || damaged.id || '}');

package parlour.discord.actions;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import org.apache.commons.lang3.StringUtils;
import parlour.discord.routing.Access;
import parlour.discord.routing.Handler;
import parlour.discord.routing.Question;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.engine.Games;
import parlour.engine.Occasion;
import parlour.engine.StoredGame;
import parlour.rules.Decision;
import parlour.rules.Rules;
import parlour.rules.Seat;
import parlour.rules.State;
import parlour.text.Language;

/** Finds the game that a typed move is meant for, and asks whenever that is in doubt. It starts no game. */
final class GamePicker<S extends State> {
    private static final String PICK = "pick";

    /** The kind under which an arena is stored. It is also the key of its puzzles' occasion. */
    private static final String ARENA = Occasion.ARENA.key();

    /** For this long after a channel's game has ended, a move typed there may have been meant for it. */
    private static final Duration LATE = Duration.ofMinutes(10);

    private final GameActions<S> actions;
    private final Rules<S> rules;
    private final Games storedGames;
    private final BiFunction<S, Seat, Decision<?>> mayMove;
    private final BiFunction<S, Language, String> nameOf;

    /** The moves that wait for an answer, by the id of their command. After a restart they have to be typed again. */
    private final Cache<Long, Handler<StoredGame<S>>> waiting = Caffeine.newBuilder()
            .maximumSize(5_000)
            .expireAfterWrite(Duration.ofMinutes(15))
            .executor(Runnable::run)
            .build();

    GamePicker(
            GameActions<S> actions,
            Rules<S> rules,
            Games storedGames,
            BiFunction<S, Seat, Decision<?>> mayMove,
            BiFunction<S, Language, String> nameOf) {
        this.actions = actions;
        this.rules = rules;
        this.storedGames = storedGames;
        this.mayMove = mayMove;
        this.nameOf = nameOf;
    }

    void route(Routes routes, String command, Function<SlashCommandInteractionEvent, Handler<StoredGame<S>>> move) {
        routes.slash(
                command,
                (event, responder) -> Access.guildOf(responder)
                        .then(guild -> pick(guild, move.apply(event), responder).map(done -> true)));
        routes.button(
                rules.kind(),
                PICK,
                Handler.once((id, responder) -> actions.find(id)
                        .then(game -> Decision.require(
                                        Optional.ofNullable(waiting.asMap().remove(id.detail())), "game.type-again")
                                .then(held -> held.handle(game, responder).map(done -> true)))));
    }

    private Decision<?> pick(long guild, Handler<StoredGame<S>> move, Responder responder) {
        long member = responder.member();
        long channel = responder.interaction().getChannelIdLong();
        List<StoredGame<S>> here = actions.allRunning(responder).stream()
                .filter(game -> !game.isClosedTo(member))
                .toList();
        List<StoredGame<S>> own = actions.runningWith(member).stream()
                .filter(game -> !game.place().hasBoard() && game.place().guild() == guild)
                .toList();
        List<StoredGame<S>> open = Stream.concat(
                        here.stream()
                                .filter(game -> mayMove.apply(game.state(), game.seatFor(member))
                                        .whyNot()
                                        .isEmpty()),
                        own.stream())
                .toList();
        Optional<StoredGame<S>> inTheArena =
                own.stream().filter(game -> isInAnArenaHere(game, responder)).findFirst();
        if (inTheArena.isPresent() && open.size() == own.size()) {
            return move.handle(inTheArena.get(), responder);
        }
        boolean late =
                actions.allRunning(responder).isEmpty() && storedGames.endedWithin(rules.kind(), guild, channel, LATE);
        boolean arenaIsOn = storedGames.isRunning(ARENA, channel);
        if (open.isEmpty() && here.isEmpty() && arenaIsOn) {
            return Decision.refuse("arena.press-play");
        }
        boolean mayBeForAnArena = !own.isEmpty() && (arenaIsOn || storedGames.endedWithin(ARENA, guild, channel, LATE));
        if (open.isEmpty()) {
            return late
                    ? Decision.refuse(rules.kind() + ".just-ended")
                    : actions.running(responder).fold(game -> move.handle(game, responder), Decision.Refused::new);
        }
        // A private game gets the move without a question only if no channel game or arena could be meant.
        if (open.size() == 1 && (own.isEmpty() || (here.isEmpty() && !late && !mayBeForAnArena))) {
            return move.handle(open.get(0), responder);
        }
        ask(late, open.stream(), move, responder);
        return Decision.accept(true);
    }

    private void ask(boolean late, Stream<StoredGame<S>> games, Handler<StoredGame<S>> move, Responder responder) {
        Language language = responder.language();
        long command = responder.interaction().getIdLong();
        waiting.put(command, move);
        Question.ask(
                responder,
                late
                        ? language.say(rules.kind() + ".just-ended") + "\n" + language.say("game.use-elsewhere")
                        : language.say("game.which"),
                games.map(game -> Button.primary(
                                responder.frame(game).id(PICK, command),
                                StringUtils.defaultIfEmpty(
                                        responder.frame(game).label(), nameOf.apply(game.state(), language))))
                        .toList());
    }

    private boolean isInAnArenaHere(StoredGame<S> puzzle, Responder responder) {
        return puzzle.place().occasion() == Occasion.ARENA
                && storedGames
                        .find(puzzle.place().channel())
                        .filter(arena -> arena.place().channel()
                                == responder.interaction().getChannelIdLong())
                        .isPresent();
    }
}

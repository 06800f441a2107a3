package parlour.supersix.chat;

import static parlour.supersix.rules.SuperSixRules.KIND;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import parlour.discord.Accent;
import parlour.discord.Card;
import parlour.discord.Desk;
import parlour.discord.Feature;
import parlour.discord.Frame;
import parlour.discord.Handler;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Seat;
import parlour.supersix.rules.Level;
import parlour.supersix.rules.Lobby;
import parlour.supersix.rules.Match;
import parlour.supersix.rules.Variant;
import parlour.table.Table;

/** {@code Add computer}: a private choice of level, which stays open until the game starts. */
final class ComputerSeats implements Feature {
    private static final String REMOVE = "remove-computer";

    private final Desk<Match> desk;

    /** By game, the interactions that opened its pickers. Only their tokens can delete those, for 15 minutes. */
    private final Cache<Long, Queue<Responder>> pickers = Caffeine.newBuilder()
            .maximumSize(2_000)
            .expireAfterAccess(Duration.ofMinutes(14))
            .executor(Runnable::run)
            .build();

    ComputerSeats(Desk<Match> desk) {
        this.desk = desk;
    }

    /** Takes away the game's pickers, once it is no longer a lobby. */
    void tidyUp(Table<Match> game) {
        if (!(game.state() instanceof Lobby)) {
            Optional.ofNullable(pickers.asMap().remove(game.id())).ifPresent(all -> all.forEach(Responder::dismiss));
        }
    }

    @Override
    public void addTo(Routes routes) {
        routes.button(
                KIND,
                MatchBoard.ADD_COMPUTER,
                Handler.once((id, responder) -> desk.find(id)
                        .then(game -> desk.ask(
                                        game,
                                        responder,
                                        (match, by) -> match.asLobby().then(lobby -> lobby.mayArrange(by)))
                                .ifAccepted(lobby -> {
                                    offer(game, responder);
                                    pickers.get(game.id(), key -> new ConcurrentLinkedQueue<>())
                                            .add(responder);
                                }))));
        for (Level level : Level.values()) {
            arrange(routes, level.key(), (lobby, by) -> lobby.addComputer(by, level));
        }
        arrange(routes, REMOVE, Lobby::removeComputer);
    }

    /** A picker that outlived its lobby, through a restart, goes when it is pressed. */
    private void arrange(Routes routes, String action, BiFunction<Lobby, Seat, Decision<Fact<Match>>> change) {
        routes.button(
                KIND,
                action,
                (id, responder) -> desk.find(id)
                        .then(game -> game.state() instanceof Lobby
                                ? desk.play(
                                                id,
                                                responder,
                                                (match, by) -> match.asLobby().then(lobby -> change.apply(lobby, by)))
                                        .ifAccepted(table -> offer(table, responder))
                                : Decision.accept(game).ifAccepted(started -> responder.dismiss())));
    }

    private static void offer(Table<Match> game, Responder responder) {
        Frame frame = responder.frame(game);
        int computers = game.state().lobby().computers().size();
        responder.inPlace(new Card()
                .text(frame.say(
                        game.state().terms().variant() == Variant.LUCK
                                ? "supersix.levels.luck"
                                : "supersix.levels.choose",
                        computers))
                .buttons(Arrays.stream(Level.values())
                        .map(level -> frame.button(ButtonStyle.PRIMARY, level.key()))
                        .toList())
                .buttons(computers == 0 ? List.of() : List.of(frame.button(ButtonStyle.SECONDARY, REMOVE)))
                .message(Accent.WAITING));
    }
}

package parlour.games.mastermind.chat;

import static parlour.games.mastermind.rules.MastermindRules.KIND;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.actions.GameActions;
import parlour.discord.routing.BotPermissions;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Handler;
import parlour.discord.routing.Names;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.engine.StoredGame;
import parlour.games.mastermind.rules.Mastermind;
import parlour.games.mastermind.rules.Race;
import parlour.games.mastermind.rules.Sheet;
import parlour.games.mastermind.solver.Verdict;
import parlour.rules.Decision;
import parlour.rules.Seat;

/** Opens the private review of a finished game, turns its pages, and explains its rows. */
final class Reviews implements Feature {
    private final GameActions<Mastermind> actions;

    /** Saves judging the guesses again for each page and each reader. */
    private final Cache<List<Object>, List<Verdict>> verdicts = Caffeine.newBuilder()
            .maximumSize(500)
            .expireAfterAccess(Duration.ofMinutes(30))
            .executor(Runnable::run)
            .build();

    Reviews(GameActions<Mastermind> actions) {
        this.actions = actions;
    }

    @Override
    public void addTo(Routes routes) {
        routes.keepQuick(KIND, Action.REVIEW_PAGE);
        routes.slowButton(
                KIND,
                Action.REVIEW,
                Handler.once((id, responder) -> actions.find(id).then(game -> {
                    Seat own = game.seatFor(responder.member());
                    List<Seat> boards = ReviewCard.boardsOf(game.state());
                    return Decision.require(
                                    boards.stream()
                                            .filter(own::equals)
                                            .findFirst()
                                            .or(() -> boards.stream().findFirst()),
                                    "mastermind.review.nothing")
                            .then(seat -> show(game, new ReviewCard.Spot(seat, 0), responder, responder::privately));
                })));
        routes.slowButton(
                KIND,
                Action.REVIEW_PAGE,
                (id, responder) -> actions.find(id)
                        .then(game -> show(game, ReviewCard.Spot.of(id.detail()), responder, responder::inPlace)));
        routes.button(
                KIND,
                Action.EXPLAIN,
                (id, responder) -> actions.find(id).then(game -> {
                    ReviewCard.Spot spot = ReviewCard.Spot.of(id.detail());
                    return sheet(game, spot)
                            .ifAccepted(sheet -> responder.privately(Explanation.draw(
                                    sheet, spot.row(), game.state().revealed().orElseThrow(), responder.language())));
                }));
    }

    private Decision<Sheet> show(
            StoredGame<Mastermind> game,
            ReviewCard.Spot spot,
            Responder responder,
            Consumer<MessageCreateData> answer) {
        return sheet(game, spot).ifAccepted(sheet -> {
            List<Verdict> judged = verdicts.get(
                    List.of(sheet.shape(), sheet.clues()), key -> Verdict.on(sheet.shape(), sheet.clues()));
            ReviewCard card = new ReviewCard(sheet, judged, spot, responder.frame(game));
            Map<Long, String> names = game.state() instanceof Race
                    ? Names.of(
                            responder,
                            ReviewCard.offered(game.state()).stream()
                                    .map(game::member)
                                    .toList())
                    : Map.of();
            Function<Seat, String> nameOf = seat ->
                    names.getOrDefault(game.member(seat), responder.language().say("mastermind.review.racer"));
            answer.accept(card.draw(
                    game.state(), game.seatFor(responder.member()), nameOf, BotPermissions.mayAttach(responder)));
        });
    }

    private static Decision<Sheet> sheet(StoredGame<Mastermind> game, ReviewCard.Spot spot) {
        return Decision.require(
                game.state()
                        .sheetOf(spot.seat())
                        .filter(sheet -> game.state().isOver()
                                && spot.row() < sheet.rows().size()),
                "mastermind.review.nothing");
    }
}

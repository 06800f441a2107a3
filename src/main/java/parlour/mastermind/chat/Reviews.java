package parlour.mastermind.chat;

import static parlour.mastermind.rules.MastermindRules.KIND;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.Access;
import parlour.discord.Desk;
import parlour.discord.Feature;
import parlour.discord.Handler;
import parlour.discord.Names;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Decision;
import parlour.game.Seat;
import parlour.mastermind.rules.Mastermind;
import parlour.mastermind.rules.Race;
import parlour.mastermind.rules.Sheet;
import parlour.mastermind.solver.Verdict;
import parlour.table.Table;

/** Opens the private review of a finished game, turns its pages, and explains its rows. */
final class Reviews implements Feature {
    private final Desk<Mastermind> desk;

    /** Saves judging the guesses again for each page and each reader. */
    private final Cache<List<Object>, List<Verdict>> verdicts = Caffeine.newBuilder()
            .maximumSize(500)
            .expireAfterAccess(Duration.ofMinutes(30))
            .executor(Runnable::run)
            .build();

    Reviews(Desk<Mastermind> desk) {
        this.desk = desk;
    }

    @Override
    public void addTo(Routes routes) {
        routes.slowButton(
                KIND,
                Action.REVIEW,
                Handler.once((id, responder) -> desk.find(id).then(game -> {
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
                (id, responder) -> desk.find(id)
                        .then(game -> show(game, ReviewCard.Spot.of(id.detail()), responder, responder::inPlace)));
        routes.button(
                KIND,
                Action.EXPLAIN,
                (id, responder) -> desk.find(id).then(game -> {
                    ReviewCard.Spot spot = ReviewCard.Spot.of(id.detail());
                    return sheet(game, spot)
                            .ifAccepted(sheet -> responder.privately(Explanation.draw(
                                    sheet, spot.row(), game.state().revealed().orElseThrow(), responder.language())));
                }));
    }

    private Decision<Sheet> show(
            Table<Mastermind> game, ReviewCard.Spot spot, Responder responder, Consumer<MessageCreateData> answer) {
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
            answer.accept(card.draw(game.state(), nameOf, Access.mayAttach(responder)));
        });
    }

    private static Decision<Sheet> sheet(Table<Mastermind> game, ReviewCard.Spot spot) {
        return Decision.require(
                game.state()
                        .sheetOf(spot.seat())
                        .filter(sheet -> game.state().isOver()
                                && spot.row() < sheet.rows().size()),
                "mastermind.review.nothing");
    }
}

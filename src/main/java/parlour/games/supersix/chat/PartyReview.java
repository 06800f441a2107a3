package parlour.games.supersix.chat;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.filedisplay.FileDisplay;
import net.dv8tion.jda.api.utils.FileUpload;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.apache.commons.lang3.StringUtils;
import parlour.discord.actions.GameActions;
import parlour.discord.routing.BotPermissions;
import parlour.discord.routing.Responder;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.discord.ui.Labels;
import parlour.engine.StoredGame;
import parlour.games.supersix.party.Party;
import parlour.games.supersix.party.PartyEvent;
import parlour.picture.LineChart;
import parlour.picture.Pictures;
import parlour.rules.Decision;
import parlour.rules.Fact;
import parlour.rules.Seat;
import parlour.text.Csv;
import parlour.text.Plain;

/** The private review of a finished party: a chart of the hands, the reader's own choices, and every throw as CSV. */
final class PartyReview {
    private static final int LEADERS_CHARTED = 4;
    private static final int LONGEST_LEGEND = 10;

    /** The party just after each throw. */
    private final List<Party> history = new ArrayList<>();

    private final Party end;
    private final Frame frame;

    private PartyReview(StoredGame<Party> game, List<Fact<Party>> facts, Frame frame) {
        this.end = game.state();
        this.frame = frame;
        Party party = game.rules().blank();
        for (Fact<Party> fact : facts) {
            party = fact.applyTo(party);
            if (fact instanceof PartyEvent.Threw) {
                history.add(party);
            }
        }
    }

    static Decision<?> show(GameActions<Party> actions, StoredGame<Party> game, Responder reader) {
        if (!game.state().isOver() || game.state().last().isEmpty()) {
            return Decision.refuse("supersix.review.nothing");
        }
        return Decision.accept(new PartyReview(game, actions.facts(game), reader.frame(game))
                        .draw(game.seatFor(reader.member()), BotPermissions.mayAttach(reader)))
                .ifAccepted(reader::privately);
    }

    private MessageCreateData draw(Seat reader, boolean withFiles) {
        List<Seat> charted = Stream.concat(
                        end.order().stream().limit(LEADERS_CHARTED),
                        Stream.of(reader).filter(end.hands()::containsKey))
                .distinct()
                .toList();
        Card card =
                new Card().section(frame.say("supersix.review.title"), frame.say("party.board.throws", history.size()));
        if (withFiles) {
            Labels labels = new Labels(frame.language());
            card.picture(
                            Pictures.attempt(() -> chart(charted, labels)),
                            "hands",
                            frame.say(
                                    "party.review.chart.alt",
                                    charted.stream().map(this::nameOf).collect(joining(", "))))
                    .text(labels.legend());
        }
        card.section(judged(reader));
        return (withFiles ? card.add(FileDisplay.fromFile(FileUpload.fromData(Csv.file(csv()), "party.csv"))) : card)
                .message(Accent.RUNNING);
    }

    private String nameOf(Seat seat) {
        return end.table().isMember(seat)
                ? frame.plainName(seat).orElseGet(() -> frame.say("supersix.review.player", seat.number() + 1))
                : new PartyBoard(end, frame).computerName(seat);
    }

    /** Charts the sticks of each seat, throw by throw. A latecomer's line shows a full hand until they join. */
    private byte[] chart(List<Seat> seats, Labels labels) {
        LineChart chart = new LineChart(frame.say("party.review.chart.across"), frame.say("party.review.chart.up"));
        int full = end.table().terms().sticks();
        for (Seat seat : seats) {
            DoubleStream sticks = history.stream()
                    .mapToDouble(party ->
                            party.hands().containsKey(seat) ? party.handOf(seat).sticks() : full);
            chart.line(
                    end.placeOf(seat) + " " + Plain.shorten(labels.of(nameOf(seat)), LONGEST_LEGEND),
                    DoubleStream.concat(DoubleStream.of(full), sticks).toArray());
        }
        return chart.png();
    }

    /**
     * Sums up the reader's skill and luck: how often they made the best choice, and how many sticks they shed against
     * how many were to be expected.
     */
    private String judged(Seat reader) {
        int tosses = 0;
        int best = 0;
        int shed = 0;
        double expected = 0;
        for (Party party : history) {
            Party.Throw last = party.last().orElseThrow();
            for (PartyEvent.Toss toss : last.tosses().stream()
                    .filter(it -> it.seat().equals(reader))
                    .toList()) {
                int held = party.handOf(reader).sticks() + toss.shed();
                IntToDoubleFunction worth = dice -> last.lid().expectedShed(dice, held);
                tosses++;
                best += worth.applyAsDouble(toss.dice().size())
                                >= worth.applyAsDouble(last.lid().bestFor(held))
                        ? 1
                        : 0;
                shed += toss.shed();
                expected += worth.applyAsDouble(toss.dice().size());
            }
        }
        return tosses == 0 ? "" : frame.say("party.review.own", best, tosses, shed, expected);
    }

    private String csv() {
        Stream<List<?>> rows = history.stream().flatMap(party -> {
            Party.Throw last = party.last().orElseThrow();
            return last.tosses().stream()
                    .map(toss -> List.of(
                            last.number(),
                            Csv.asText(nameOf(toss.seat())),
                            StringUtils.join(last.lid().full(), " "),
                            StringUtils.join(toss.dice(), " "),
                            toss.shed(),
                            party.handOf(toss.seat()).sticks()));
        });
        return Csv.of(
                Stream.concat(Stream.of(List.of("throw", "player", "full holes", "dice", "shed", "sticks")), rows));
    }
}

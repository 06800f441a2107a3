package parlour.night.chat;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import parlour.discord.Accent;
import parlour.discord.Card;
import parlour.discord.Frame;
import parlour.discord.Game;
import parlour.discord.Markup;
import parlour.night.rules.Guest;
import parlour.night.rules.Night;
import parlour.picture.Pictures;
import parlour.picture.internal.Podium;

/** Draws a game night: its scoreboard and its games, or at the end its podium. */
record NightBoard(Night night, Frame frame) {
    static final String START = "start";

    private static final int MOST_PICTURED = 6;
    private static final int GUESTS_NAMED = 15;
    private static final int PODIUM = 3;

    Container draw(List<Game> games) {
        Card card = new Card().section(night.isOver() ? winners() : "", frame.say("night.board.title"), progress());
        if (night.isOver()) {
            return podium(card);
        }
        return card.section(Stream.concat(named().map(this::line), Stream.of(others())))
                .section(
                        night.nextMaker()
                                .map(seat -> frame.say("night.board.next-maker", frame.mention(seat)))
                                .orElse(""),
                        frame.say("night.board.pick"))
                .buttons(games.stream()
                        .map(game -> Button.primary(frame.id(game.kind(), 0), frame.say(game.kind() + ".label")))
                        .toList())
                .buttons(frame.howToPlay())
                .text(frame.say("night.board.scale", frame.countdown()))
                .in(Accent.RUNNING);
    }

    private String progress() {
        if (night.isOver()) {
            return frame.say("night.board.over", night.games());
        }
        return night.last()
                .map(last -> frame.say("night.board.after", night.games(), frame.say(last.kind() + ".label")))
                .orElseGet(() -> frame.say("night.board.welcome"));
    }

    private String winners() {
        List<String> names = named().filter(guest -> guest.points() > 0 && night.placeOf(guest) == 1)
                .map(guest -> frame.name(guest.seat()))
                .toList();
        return names.isEmpty() ? "" : frame.say("night.board.wins", String.join(", ", names), names.size());
    }

    private Container podium(Card card) {
        Predicate<Guest> onPodium = guest -> guest.points() > 0 && night.placeOf(guest) <= PODIUM;
        addPicture(card, named().filter(onPodium).limit(MOST_PICTURED).toList());
        return card.section(named().filter(onPodium)
                        .map(guest -> frame.say(
                                "night.board.podium",
                                Markup.rank(night.placeOf(guest)),
                                frame.name(guest.seat()),
                                guest.points(),
                                guest.wins(),
                                guest.games())))
                .section(Stream.concat(named().filter(onPodium.negate()).map(this::line), Stream.of(others())))
                .buttons(frame.button(ButtonStyle.PRIMARY, START), frame.otherGames())
                .in(night.scoreboard().isEmpty() ? Accent.CLOSED : Accent.WON);
    }

    private void addPicture(Card card, List<Guest> best) {
        List<Podium.Step> steps = best.stream()
                .map(guest -> new Podium.Step(
                        night.placeOf(guest),
                        frame.plainName(guest.seat()).orElse("?"),
                        frame.say("night.board.points", guest.points())))
                .toList();
        if (!steps.isEmpty() && frame.mayAttach()) {
            card.picture(
                    Pictures.attempt(() -> Podium.png(steps)),
                    "podium",
                    frame.say(
                            "night.board.podium.alt",
                            steps.stream()
                                    .map(step -> step.place() + ". " + step.name() + ", " + step.score())
                                    .collect(joining("; "))));
        }
    }

    private Stream<Guest> named() {
        return night.scoreboard().stream().limit(GUESTS_NAMED);
    }

    private String others() {
        return Markup.andMore(night.scoreboard().size() - GUESTS_NAMED, frame.language());
    }

    /** While the night is on, it ends with what the last game added. */
    private String line(Guest guest) {
        return frame.say("standings.line", "`" + night.placeOf(guest) + "`", frame.name(guest.seat()), guest.points())
                + night.last().stream()
                        .flatMap(last -> last.awards().stream())
                        .filter(award -> award.seat().equals(guest.seat()) && !night.isOver())
                        .map(award -> " (+" + award.points() + ")")
                        .collect(joining());
    }
}

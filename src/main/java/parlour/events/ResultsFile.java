package parlour.events;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.filedisplay.FileDisplay;
import net.dv8tion.jda.api.utils.FileUpload;
import parlour.discord.routing.BotPermissions;
import parlour.discord.routing.Responder;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.LargeFile;
import parlour.rules.Decision;
import parlour.text.Csv;
import parlour.text.Plain;

/** The spreadsheet behind {@code Export}, with one row for each member and game. */
public final class ResultsFile {
    private static final List<String> HEADER =
            List.of("date", "event", "round", "game", "member_id", "name", "team", "place", "points");

    /**
     * What one game paid one member.
     *
     * @param round 0 for a game that is not part of an event
     * @param member below zero if they have erased their data
     * @param place 0 if an earlier release did not store it
     */
    public record Row(
            LocalDate date,
            String event,
            int round,
            String game,
            long member,
            Optional<String> name,
            String team,
            int place,
            int points) {
        /** The row's cells. A member's id is marked as text, since a spreadsheet would round its 19 digits. */
        private List<Object> cells() {
            boolean isErased = member < 0;
            return List.of(
                    date,
                    text(event),
                    round == 0 ? "" : round,
                    game,
                    isErased ? "" : text(Long.toString(member)),
                    isErased ? "" : text(name.orElse("")),
                    text(team),
                    place == 0 ? "" : place,
                    points);
        }

        private static String text(String typed) {
            return Csv.asText(Plain.line(typed));
        }
    }

    private ResultsFile() {}

    /** Writes the rows as a CSV file, or refuses if that is too large for Discord. */
    public static Decision<FileUpload> of(Stream<Row> rows) {
        Stream<List<?>> lines = Stream.concat(Stream.of(HEADER), rows.map(Row::cells));
        return Decision.require(
                LargeFile.of("results.csv", file -> Csv.write(lines, file)),
                "results.too-large",
                LargeFile.MOST_MEBIBYTES);
    }

    /** Makes the file, if the bot may attach one here, and gives it to the member in private. */
    public static Decision<?> send(Supplier<Decision<FileUpload>> making, Responder responder) {
        return BotPermissions.toAttach(responder)
                .then(allowed -> making.get())
                .ifAccepted(file -> responder.privately(new Card()
                        .text(responder.language().say("results.here"))
                        .add(FileDisplay.fromFile(file))
                        .message(Accent.RUNNING)));
    }
}
